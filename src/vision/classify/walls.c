#include "walls.h"

enum {
    ALL_COLS = (1 << BOARD_COLS) - 1,
    HOUSE_COLS = (2 << HOUSE_RIGHT_COL) - (1 << HOUSE_LEFT_COL),
    DOOR_COLS = 3 << DOOR_LEFT_COL,
    LEAST_FLOOR_TILES = 60,
    LEAST_TILES_A_FLAW = 10,
};

/* Each takes a bit or some bits from both tiles of a strip's row, and gives a bit for each tile. */
static uint32_t tiles_with(unsigned pixels, unsigned bits)
{
    return (uint32_t)((pixels & bits) != 0) | (uint32_t)((pixels >> TILE_PX & bits) != 0) << 1;
}

struct tile_set walls_drawn(const struct plane *lit)
{
    enum { MIDDLE = 0x3c, LEFT_EDGE = 0x01, RIGHT_EDGE = 0x80 };
    struct tile_set walls = {0};
    uint32_t above = 0;
    for (int row = 0; row < BOARD_ROWS; row++) {
        uint32_t left = 0, right = 0, top = 0, bottom = 0;
        for (int strip = 0; strip < SCREEN_STRIPS; strip++) {
            const uint16_t *rows = &lit->strips[strip + PLANE_MARGIN_STRIPS][BOARD_TOP_PX + row * TILE_PX];
            const unsigned middle = rows[2] | rows[3] | rows[4] | rows[5];
            left |= tiles_with(middle & middle >> 1, LEFT_EDGE) << 2 * strip;
            right |= tiles_with(middle & middle << 1, RIGHT_EDGE) << 2 * strip;
            top |= tiles_with(rows[0] & rows[1], MIDDLE) << 2 * strip;
            bottom |= tiles_with(rows[6] & rows[7], MIDDLE) << 2 * strip;
        }
        const uint32_t across = right & left >> 1, down = above & top;
        walls.rows[row] = across | across << 1 | down;
        if (row > 0)
            walls.rows[row - 1] |= down;
        above = bottom;
    }
    return walls;
}

bool walls_may_be_maze(const struct tile_set *walls)
{
    enum { SIDES = 1 << HOUSE_LEFT_COL | 1 << HOUSE_RIGHT_COL, MOST_MISSING = 2 };
    int missing = __builtin_popcount(HOUSE_COLS & ~walls->rows[HOUSE_BOTTOM_ROW]);
    for (int row = HOUSE_TOP_ROW; row < HOUSE_BOTTOM_ROW; row++)
        missing += __builtin_popcount(SIDES & ~walls->rows[row]);
    return missing <= MOST_MISSING && tile_set_count(walls) <= BOARD_COLS * BOARD_ROWS - LEAST_FLOOR_TILES;
}

static uint32_t with_sides(uint32_t cols)
{
    return (cols | cols << 1 | cols >> 1) & ALL_COLS;
}

static uint32_t above_and_below(const struct tile_set *set, int row)
{
    return (row > 0 ? set->rows[row - 1] : 0) | (row + 1 < BOARD_ROWS ? set->rows[row + 1] : 0);
}

struct tile_set walls_beside(const struct tile_set *floor)
{
    struct tile_set walls;
    for (int row = 0; row < BOARD_ROWS; row++)
        walls.rows[row] = (with_sides(floor->rows[row]) | above_and_below(floor, row)) & ~floor->rows[row];
    walls.rows[HOUSE_TOP_ROW] &= ~(uint32_t)DOOR_COLS;
    return walls;
}

struct tile_set floor_of_maze(const struct maze *maze)
{
    struct tile_set floor = {0};
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < BOARD_COLS; col++)
            if (maze->cells[row][col] == MAZE_FLOOR)
                tile_set_add(&floor, tile_at(col, row));
    return floor;
}

static bool is_house_row(int row)
{
    return row >= HOUSE_TOP_ROW && row <= HOUSE_BOTTOM_ROW;
}

/* The corridors above and below the house are taken as given, since messages are written on them. */
static struct tile_set reach_from_start(const struct tile_set *walls)
{
    enum { MESSAGE_COLS = HOUSE_COLS | HOUSE_COLS << 1 | HOUSE_COLS >> 1 };
    struct tile_set floor = {.rows = {[HOUSE_TOP_ROW - 1] = MESSAGE_COLS,
                                      [HOUSE_BOTTOM_ROW + 1] = MESSAGE_COLS,
                                      [PLAYER_START_ROW] = DOOR_COLS}};
    for (bool grew = true; grew;) {
        grew = false;
        for (int row = 0; row < BOARD_ROWS; row++) {
            const uint32_t closed = walls->rows[row] | (is_house_row(row) ? HOUSE_COLS : 0);
            const uint32_t reached = (with_sides(floor.rows[row]) | above_and_below(&floor, row)) & ~closed;
            grew |= (reached & ~floor.rows[row]) != 0;
            floor.rows[row] |= reached;
        }
    }
    return floor;
}

static int count_open_squares(const struct tile_set *floor)
{
    int squares = 0;
    for (int row = 1; row < BOARD_ROWS; row++) {
        const uint32_t both = floor->rows[row] & floor->rows[row - 1];
        squares += __builtin_popcount(both & both >> 1);
    }
    return squares;
}

int maze_flaws(const struct maze *maze)
{
    const struct tile_set floor = floor_of_maze(maze);
    int flaws = count_open_squares(&floor);
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < BOARD_COLS; col++) {
            const struct tile tile = tile_at(col, row);
            flaws += tile_set_has(&floor, tile) && __builtin_popcount(maze_exits(maze, tile)) < 2;
        }
    return flaws;
}

static enum maze_cell cell_off_floor(int col, int row)
{
    if (row == HOUSE_TOP_ROW && (DOOR_COLS >> col & 1) != 0)
        return MAZE_DOOR;
    return row > HOUSE_TOP_ROW && row < HOUSE_BOTTOM_ROW && col > HOUSE_LEFT_COL && col < HOUSE_RIGHT_COL
               ? MAZE_HOUSE
               : MAZE_WALL;
}

bool maze_from_walls(struct maze *maze, const struct tile_set *walls)
{
    const struct tile_set floor = reach_from_start(walls);
    *maze = (struct maze){0};
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < BOARD_COLS; col++)
            maze->cells[row][col] =
                (uint8_t)(tile_set_has(&floor, tile_at(col, row)) ? MAZE_FLOOR : cell_off_floor(col, row));
    maze_connect(maze);
    const int tiles = tile_set_count(&floor);
    return tiles >= LEAST_FLOOR_TILES && maze_flaws(maze) * LEAST_TILES_A_FLAW <= tiles;
}

struct tile_set tile_set_without(const struct tile_set *set, const struct tile_set *others)
{
    struct tile_set rest;
    for (int row = 0; row < BOARD_ROWS; row++)
        rest.rows[row] = set->rows[row] & ~others->rows[row];
    return rest;
}
