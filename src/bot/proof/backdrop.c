#include "backdrop.h"

#include "areas.h"
#include "signs.h"

enum { HALF_TILE_PX = TILE_PX / 2, HUDDLE_TILES = 5 };
/* Lit pixels in a wall's tile, of which the wall itself is half. */
enum { THICK_PIXELS = 38, BULGING_PIXELS = 44, FILLED_PIXELS = 56 };

static enum maze_cell cell_at(const struct maze *maze, int col, int row)
{
    return maze->cells[clamp_int(row, 0, BOARD_ROWS - 1)][clamp_int(col, 0, BOARD_COLS - 1)];
}

static bool is_solid(const struct maze *maze, int col, int row)
{
    int walls = 0, floors = 0;
    for (int i = 0; i < 4; i++) {
        const enum maze_cell cell = cell_at(maze, col - i % 2, row - i / 2);
        walls += cell == MAZE_WALL;
        floors += cell == MAZE_FLOOR;
    }
    return walls >= 2 && floors == 0;
}

static struct corner_set solid_corners(const struct maze *maze)
{
    struct corner_set corners = {0};
    for (int row = 0; row <= BOARD_ROWS; row++)
        for (int col = 0; col <= BOARD_COLS; col++)
            corners.rows[row] |= (uint32_t)is_solid(maze, col, row) << col;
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

/* The house's walls are half as thick as the others, and ghosts come right up to them. */
static struct rectangle wall_about(int col, int row)
{
    struct rectangle area = area_of_corners(col, 1, row);
    if (col <= HOUSE_LEFT_COL || col > HOUSE_RIGHT_COL || row <= HOUSE_TOP_ROW || row > HOUSE_BOTTOM_ROW)
        return area;
    if (row == HOUSE_TOP_ROW + 1 || row == HOUSE_BOTTOM_ROW)
        return (struct rectangle){area.x, area.y + (row == HOUSE_BOTTOM_ROW) * HALF_TILE_PX, TILE_PX,
                                  HALF_TILE_PX};
    return (struct rectangle){area.x + (col == HOUSE_RIGHT_COL) * HALF_TILE_PX, area.y, HALF_TILE_PX,
                              TILE_PX};
}

static uint32_t changed_in_run(const struct backdrop *backdrop, const struct screen *screen, int row,
                               int first, int count)
{
    enum { LEAST_PIXELS = 4 };
    if (area_is_identical(&backdrop->screen, screen, area_of_corners(first, count, row)))
        return 0;
    uint32_t changed = 0;
    for (int col = first; col < first + count; col++)
        if (area_count_changes(&backdrop->screen, screen, wall_about(col, row), NOISE_GAP) >= LEAST_PIXELS)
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

/* A flash, a pause or another maze changes more. */
static bool is_local(const struct backdrop *backdrop, const struct corner_set *changed)
{
    return count_corners(changed) * 3 < count_corners(&backdrop->solid);
}

bool backdrop_edge_is_touched(const struct backdrop *backdrop, const struct screen *screen,
                              enum direction edge)
{
    enum { LEAST_CORNERS = 3 };
    const struct corner_set changed = changed_corners(backdrop, screen);
    return __builtin_popcount(changed.rows[edge == DIR_UP ? 0 : BOARD_ROWS]) >= LEAST_CORNERS
           && is_local(backdrop, &changed);
}

bool backdrop_walls_remain(const struct backdrop *backdrop, const struct screen *screen)
{
    enum { LEAST_CORNERS = 4 };
    int kept = 0;
    for (int row = 0; row <= BOARD_ROWS; row++)
        for (uint32_t cols = backdrop->solid.rows[row]; cols != 0 && kept < LEAST_CORNERS; cols &= cols - 1)
            kept += area_keeps_drawing(&backdrop->screen, screen, wall_about(__builtin_ctz(cols), row),
                                       backdrop->background);
    return kept >= LEAST_CORNERS;
}

static bool is_beside_floor(const struct maze *maze, int col, int row)
{
    bool beside = false;
    for (enum direction side = DIR_UP; side != DIR_NONE; side++)
        beside |= cell_at(maze, col + direction_dx(side), row + direction_dy(side)) == MAZE_FLOOR;
    return beside && cell_at(maze, col, row) == MAZE_WALL;
}

/* Something dark takes a wall's outline away, and something light the half of its tile that is corridor. */
static struct tile_set find_spoilt_walls(const struct reading *reading, int least_lit_pixels)
{
    struct tile_set spoilt = reading->support.missing_walls;
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < BOARD_COLS; col++)
            if (is_beside_floor(reading->sighting.maze, col, row)
                && area_count_lit(reading->screen, area_of_tile(col, row), reading->background)
                       >= least_lit_pixels)
                tile_set_add(&spoilt, tile_at(col, row));
    return spoilt;
}

/* Those that neither a sprite nor text can account for. */
static struct tile_set find_odd_walls(const struct reading *reading)
{
    const struct tile_set near_sprites = tiles_near_sprites(&reading->sighting);
    struct tile_set odd = find_spoilt_walls(reading, FILLED_PIXELS);
    for (int row = 0; row < BOARD_ROWS; row++)
        odd.rows[row] &= ~near_sprites.rows[row];
    return odd;
}

void backdrop_take(struct backdrop *backdrop, const struct reading *reading)
{
    backdrop->is_known = true;
    backdrop->screen = *reading->screen;
    backdrop->background = reading->background;
    backdrop->maze = *reading->sighting.maze;
    backdrop->maze_flaws = reading->support.maze_flaws;
    backdrop->odd_walls = find_spoilt_walls(reading, THICK_PIXELS);
    backdrop->solid = solid_corners(&backdrop->maze);
}

/* Text that is drawn over a wall darkens none of it, and leaves some of it as it was. */
static int count_replaced(const struct backdrop *backdrop, const struct screen *screen,
                          const struct corner_set *changed)
{
    enum { LEAST_DARKENED_PIXELS = 4, MOST_KEPT_PIXELS = 2 };
    int corners = 0;
    for (int row = 0; row <= BOARD_ROWS; row++)
        for (uint32_t cols = changed->rows[row]; cols != 0; cols &= cols - 1) {
            const struct rectangle wall = wall_about(__builtin_ctz(cols), row);
            corners += area_count_darkened(&backdrop->screen, screen, wall, backdrop->background)
                           >= LEAST_DARKENED_PIXELS
                       || wall.width * wall.height
                                  - area_count_changes(&backdrop->screen, screen, wall, SAME_COLOUR_GAP)
                              <= MOST_KEPT_PIXELS;
        }
    return corners;
}

static int count_newly_odd(const struct backdrop *backdrop, struct tile_set odd,
                           const struct corner_set *changed)
{
    for (int row = 0; row < BOARD_ROWS; row++) {
        const uint32_t corners = changed->rows[row] | changed->rows[row + 1];
        odd.rows[row] &= (corners | corners >> 1) & ~backdrop->odd_walls.rows[row];
    }
    return tile_set_count(&odd);
}

/* Walls that have been replaced by sound ones were hidden before, not now. */
static bool hides_known_walls(const struct backdrop *backdrop, const struct reading *reading,
                              const struct corner_set *changed)
{
    enum { LEAST_ODD_TILES = 2, LEAST_REPLACED_CORNERS = 4 };
    if (!is_local(backdrop, changed))
        return count_newly_odd(backdrop, find_odd_walls(reading), changed) >= LEAST_ODD_TILES;
    return count_replaced(backdrop, reading->screen, changed) >= LEAST_REPLACED_CORNERS
           && count_newly_odd(backdrop, find_spoilt_walls(reading, BULGING_PIXELS), changed) > 0;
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

static int count_tinted(const struct reading *reading, int col, int row)
{
    return area_count_unlike(reading->screen, area_of_tile(col, row), reading->background, SAME_COLOUR_GAP);
}

/* A game's own way of drawing may make odd walls too, but here and there, or along an edge, or by leaving
 * them out with nothing in their place. */
static bool odd_walls_huddle(const struct reading *reading)
{
    enum { LEAST_TILES = 4, LEAST_DRAWN_TILES = 2 };
    const struct tile_set odd = find_odd_walls(reading);
    struct tile_set inner = {0}, drawn = {0};
    for (int row = 1; row < BOARD_ROWS - 1; row++)
        for (int col = 1; col < BOARD_COLS - 1; col++) {
            const struct tile tile = tile_at(col, row);
            if (!tile_set_has(&odd, tile))
                continue;
            tile_set_add(&inner, tile);
            if (count_tinted(reading, tile.col, tile.row) > 0)
                tile_set_add(&drawn, tile);
        }
    return densest(&inner, HUDDLE_TILES, HUDDLE_TILES) >= LEAST_TILES
           && densest(&drawn, HUDDLE_TILES, HUDDLE_TILES) >= LEAST_DRAWN_TILES;
}

static bool has_slab(const struct reading *reading)
{
    enum { LONG_TILES = 8, SHORT_TILES = 4 };
    struct tile_set filled = {0};
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < BOARD_COLS; col++)
            if (count_tinted(reading, col, row) >= THICK_PIXELS)
                tile_set_add(&filled, tile_at(col, row));
    return max_int(densest(&filled, LONG_TILES, SHORT_TILES), densest(&filled, SHORT_TILES, LONG_TILES))
           == LONG_TILES * SHORT_TILES;
}

static bool has_clutter(const struct reading *reading)
{
    enum { LEAST_TILES = 3 };
    struct tile_set clutter = tiles_near_sprites(&reading->sighting);
    clutter.rows[HOUSE_TOP_ROW - 1] = clutter.rows[HOUSE_BOTTOM_ROW + 1] = ~0U; /* messages */
    for (int row = 0; row < BOARD_ROWS; row++)
        clutter.rows[row] = reading->sighting.covered.rows[row] & ~clutter.rows[row];
    return densest(&clutter, HUDDLE_TILES, HUDDLE_TILES) >= LEAST_TILES;
}

/* A cover can make a flawed maze of what it leaves. It lies in that like a block larger than any wall, or
 * like things on the floor that are neither dots nor sprites. */
static bool is_shaped_by_cover(const struct reading *reading)
{
    if (reading->support.maze_flaws > 0)
        return has_slab(reading) || has_clutter(reading);
    return tile_set_count(&reading->support.missing_walls) > 1 && has_clutter(reading);
}

static bool has_other_floor(const struct maze *maze, const struct maze *known)
{
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < BOARD_COLS; col++)
            if (maze->cells[row][col] == MAZE_FLOOR && known->cells[row][col] != MAZE_FLOOR)
                return true;
    return false;
}

static bool is_spoilt_copy(const struct backdrop *backdrop, const struct reading *reading)
{
    const struct maze *maze = reading->sighting.maze;
    return maze->number == 0
           && (reading->support.maze_flaws > backdrop->maze_flaws || !has_other_floor(maze, &backdrop->maze));
}

bool backdrop_finds_cover(const struct backdrop *backdrop, const struct reading *reading, bool may_change)
{
    const struct corner_set changed = changed_corners(backdrop, reading->screen);
    if (backdrop->is_known && maze_same_walls(&backdrop->maze, reading->sighting.maze))
        return hides_known_walls(backdrop, reading, &changed);
    return odd_walls_huddle(reading) || is_shaped_by_cover(reading)
           || (!may_change && is_local(backdrop, &changed) && is_spoilt_copy(backdrop, reading));
}
