#include "backdrop.h"

#include "areas.h"
#include "signs.h"

enum { HALF_TILE_PX = TILE_PX / 2 };

static enum maze_cell cell_at(const struct maze *maze, int col, int row)
{
    return maze->cells[clamp_int(row, 0, BOARD_ROWS - 1)][clamp_int(col, 0, BOARD_COLS - 1)];
}

static struct corner_set solid_corners(const struct maze *maze)
{
    struct corner_set corners = {0};
    for (int row = 0; row <= BOARD_ROWS; row++)
        for (int col = 0; col <= BOARD_COLS; col++)
            if (cell_at(maze, col, row) == MAZE_WALL && cell_at(maze, col - 1, row) == MAZE_WALL
                && cell_at(maze, col, row - 1) == MAZE_WALL && cell_at(maze, col - 1, row - 1) == MAZE_WALL)
                corners.rows[row] |= 1U << col;
    return corners;
}

/* The squares about some corners in a row, cut to the board. */
static struct rectangle area_of_corners(int col, int count, int row)
{
    const int left = max_int(col * TILE_PX - HALF_TILE_PX, 0);
    const int top = BOARD_TOP_PX + max_int(row * TILE_PX - HALF_TILE_PX, 0);
    return (struct rectangle){left, top, min_int((col + count) * TILE_PX - HALF_TILE_PX, SCREEN_WIDTH) - left,
                              min_int(BOARD_TOP_PX + row * TILE_PX + HALF_TILE_PX, BOARD_END_PX) - top};
}

static uint32_t changed_in_run(const struct backdrop *backdrop, const struct screen *screen, int row,
                               int first, int count)
{
    enum { LEAST_PIXELS = 4 };
    if (area_is_identical(&backdrop->screen, screen, area_of_corners(first, count, row)))
        return 0;
    uint32_t changed = 0;
    for (int col = first; col < first + count; col++)
        if (area_count_changes(&backdrop->screen, screen, area_of_corners(col, 1, row)) >= LEAST_PIXELS)
            changed |= 1U << col;
    return changed;
}

static struct corner_set changed_corners(const struct backdrop *backdrop, const struct screen *screen)
{
    struct corner_set changed = {0};
    for (int row = 0; row <= BOARD_ROWS; row++)
        for (uint32_t cols = backdrop->solid.rows[row]; cols != 0;) {
            const int first = __builtin_ctz(cols), count = __builtin_ctz(~(cols >> first));
            changed.rows[row] |= changed_in_run(backdrop, screen, row, first, count);
            cols &= ~0U << (first + count);
        }
    return changed;
}

static int count_corners(const struct corner_set *corners)
{
    int count = 0;
    for (int row = 0; row <= BOARD_ROWS; row++)
        count += __builtin_popcount(corners->rows[row]);
    return count;
}

bool backdrop_is_intact(const struct backdrop *backdrop, const struct screen *screen)
{
    enum { MOST_GRAZED = 2 }; /* by sprites that cut corners */
    const struct corner_set changed = changed_corners(backdrop, screen);
    return backdrop->is_known && count_corners(&changed) <= MOST_GRAZED;
}

bool backdrop_edge_is_touched(const struct backdrop *backdrop, const struct screen *screen,
                              enum direction edge)
{
    enum { LEAST_CORNERS = 3, MOST_SHARE = 4 };
    const struct corner_set changed = changed_corners(backdrop, screen);
    return __builtin_popcount(changed.rows[edge == DIR_UP ? 0 : BOARD_ROWS]) >= LEAST_CORNERS
           && count_corners(&changed) * MOST_SHARE < count_corners(&backdrop->solid);
}

bool backdrop_walls_remain(const struct backdrop *backdrop, const struct screen *screen)
{
    enum { LEAST_CORNERS = 4 };
    int kept = 0;
    for (int row = 0; row <= BOARD_ROWS; row++)
        for (uint32_t cols = backdrop->solid.rows[row]; cols != 0 && kept < LEAST_CORNERS; cols &= cols - 1)
            kept += area_keeps_drawing(&backdrop->screen, screen,
                                       area_of_corners(__builtin_ctz(cols), 1, row), backdrop->background);
    return kept >= LEAST_CORNERS;
}

bool backdrop_margins_remain(const struct backdrop *backdrop, const struct screen *screen)
{
    enum { LEAST_TILES = 3 };
    int kept = 0;
    for (int row = FIRST_ROW; row < END_ROW; row = row == -1 ? BOARD_ROWS : row + 1)
        for (int col = 0; col < BOARD_COLS; col++)
            kept +=
                area_keeps_drawing(&backdrop->screen, screen, area_of_tile(col, row), backdrop->background);
    return kept >= LEAST_TILES;
}

static bool is_beside_floor(const struct maze *maze, int col, int row)
{
    return cell_at(maze, col, row) == MAZE_WALL
           && (cell_at(maze, col - 1, row) == MAZE_FLOOR || cell_at(maze, col + 1, row) == MAZE_FLOOR
               || cell_at(maze, col, row - 1) == MAZE_FLOOR || cell_at(maze, col, row + 1) == MAZE_FLOOR);
}

/* Something dark takes a wall's outline away, and something light the strip of corridor in its tile. */
static struct tile_set find_odd_walls(const struct reading *reading)
{
    enum { FILLED_PIXELS = 58 };
    const struct tile_set near_sprites = tiles_near_sprites(&reading->sighting);
    struct tile_set odd = reading->support.missing_walls;
    for (int row = 0; row < BOARD_ROWS; row++) {
        for (int col = 0; col < BOARD_COLS; col++)
            if (is_beside_floor(reading->sighting.maze, col, row)
                && area_count_lit(reading->screen, area_of_tile(col, row), reading->background)
                       >= FILLED_PIXELS)
                tile_set_add(&odd, tile_at(col, row));
        odd.rows[row] &= ~near_sprites.rows[row];
    }
    return odd;
}

void backdrop_take(struct backdrop *backdrop, const struct reading *reading)
{
    backdrop->is_known = true;
    backdrop->screen = *reading->screen;
    backdrop->background = reading->background;
    backdrop->maze = *reading->sighting.maze;
    backdrop->maze_flaws = reading->support.maze_flaws;
    backdrop->odd_walls = find_odd_walls(reading);
    backdrop->solid = solid_corners(&backdrop->maze);
}

static bool walls_have_turned_odd(const struct backdrop *backdrop, const struct reading *reading)
{
    enum { LEAST_TILES = 2 };
    const struct corner_set changed = changed_corners(backdrop, reading->screen);
    struct tile_set odd = find_odd_walls(reading);
    for (int row = 0; row < BOARD_ROWS; row++) {
        const uint32_t corners = changed.rows[row] | changed.rows[row + 1];
        odd.rows[row] &= (corners | corners >> 1) & ~backdrop->odd_walls.rows[row];
    }
    return tile_set_count(&odd) >= LEAST_TILES;
}

/* The most of them in any box of so many tiles. */
static int densest(const struct tile_set *tiles, int width, int height)
{
    int most = 0;
    for (int top = 0; top + height <= BOARD_ROWS; top++)
        for (int left = 0; left + width <= BOARD_COLS; left++) {
            int count = 0;
            for (int row = top; row < top + height; row++)
                count += __builtin_popcount(tiles->rows[row] >> left & ((1U << width) - 1));
            most = max_int(most, count);
        }
    return most;
}

/* A game's own way of drawing may make odd walls, but here and there, or along one of its edges. */
static bool odd_walls_huddle(const struct reading *reading)
{
    enum { SIDE_TILES = 5, LEAST_TILES = 7 };
    const struct tile_set odd = find_odd_walls(reading);
    return densest(&odd, SIDE_TILES, SIDE_TILES) >= LEAST_TILES;
}

/* A large cover makes a flawed maze of what it leaves, and lies in it like a block larger than any wall. */
static bool has_slab(const struct reading *reading)
{
    enum { LONG_TILES = 8, SHORT_TILES = 4, FILLED_PIXELS = 40 };
    struct tile_set filled = {0};
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < BOARD_COLS; col++)
            if (area_count_unlike(reading->screen, area_of_tile(col, row), reading->background,
                                  SAME_COLOUR_GAP)
                >= FILLED_PIXELS)
                tile_set_add(&filled, tile_at(col, row));
    return max_int(densest(&filled, LONG_TILES, SHORT_TILES), densest(&filled, SHORT_TILES, LONG_TILES))
           == LONG_TILES * SHORT_TILES;
}

static int count_floor(const struct maze *maze)
{
    int count = 0;
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < BOARD_COLS; col++)
            count += maze->cells[row][col] == MAZE_FLOOR;
    return count;
}

static bool is_spoilt_copy(const struct backdrop *backdrop, const struct reading *reading)
{
    const struct maze *maze = reading->sighting.maze;
    return maze->number == 0 && backdrop_walls_remain(backdrop, reading->screen)
           && (reading->support.maze_flaws > backdrop->maze_flaws
               || count_floor(maze) < count_floor(&backdrop->maze));
}

bool backdrop_finds_cover(const struct backdrop *backdrop, const struct reading *reading, bool may_change)
{
    if (backdrop->is_known && maze_same_walls(&backdrop->maze, reading->sighting.maze))
        return walls_have_turned_odd(backdrop, reading);
    return odd_walls_huddle(reading) || (reading->support.maze_flaws > 0 && has_slab(reading))
           || (!may_change && is_spoilt_copy(backdrop, reading));
}
