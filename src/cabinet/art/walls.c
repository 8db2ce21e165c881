/* Walls for any maze, from a fixed set of tiles.
 * A tile's corner is solid if none of the four tiles round it is floor, and a wall is the squares centred
 * on the solid corners. It is hollow where it faces the outside or the inside of the house. */
#include <stdlib.h>

#include "cutting.h"

enum { TOP_LEFT = 1, TOP_RIGHT = 2, BOTTOM_LEFT = 4, BOTTOM_RIGHT = 8 };
enum { ABOVE = 1 << DIR_UP, LEFT = 1 << DIR_LEFT, BELOW = 1 << DIR_DOWN, RIGHT = 1 << DIR_RIGHT };
enum { ROUNDING_PX = 2, THIN_MARGIN_PX = 1 };

/* With no solid corner a wall is only one tile thick, and `sides` are those at which it goes on. */
struct wall_kind {
    unsigned corners, sides;
};

/* The sides of the square from `low` to `high` that the point lies beyond. */
static unsigned sides_beyond(int x, int y, int low, int high)
{
    return (y < low ? ABOVE : 0U) | (x < low ? LEFT : 0U) | (y > high ? BELOW : 0U) | (x > high ? RIGHT : 0U);
}

static bool in_square_wall(struct wall_kind kind, int x, int y)
{
    if (kind.corners == 0) {
        const unsigned beyond = sides_beyond(x, y, THIN_MARGIN_PX, TILE_PX - 1 - THIN_MARGIN_PX);
        return (beyond & (beyond - 1)) == 0 && (beyond & ~kind.sides) == 0;
    }
    const int corner = (x >= TILE_PX / 2) + 2 * (y >= TILE_PX / 2);
    return (kind.corners >> corner & 1U) != 0 && (sides_beyond(x, y, 0, TILE_PX - 1) & kind.sides) == 0;
}

/* A vote among the neighbours rounds the corners and leaves straight edges alone. */
static bool in_wall(struct wall_kind kind, int x, int y)
{
    int votes = 0;
    for (int dy = -ROUNDING_PX; dy <= ROUNDING_PX; dy++)
        for (int dx = -ROUNDING_PX; dx <= ROUNDING_PX; dx++)
            votes += in_square_wall(kind, x + dx, y + dy) ? 1 : -1;
    return votes > 0;
}

static uint8_t draw_wall(struct art *art, struct wall_kind kind)
{
    bool inside[TILE_PX + 2][TILE_PX + 2];
    for (int y = 0; y < TILE_PX + 2; y++)
        for (int x = 0; x < TILE_PX + 2; x++)
            inside[y][x] = in_wall(kind, x - 1, y - 1);
    struct tile_shape shape = {0};
    for (int y = 1; y <= TILE_PX; y++)
        for (int x = 1; x <= TILE_PX; x++) {
            const bool deep = inside[y - 1][x] && inside[y + 1][x] && inside[y][x - 1] && inside[y][x + 1];
            if (inside[y][x])
                shape.pens[y - 1][x - 1] = deep ? PEN_FILL : PEN_OUTLINE;
        }
    return (uint8_t)art_wall_code(art, &shape);
}

/* Leaves out what no maze with a closed top and bottom has, to save tile codes. */
static bool can_occur(struct wall_kind kind)
{
    const unsigned solid = (kind.sides & ABOVE ? TOP_LEFT | TOP_RIGHT : 0U)
                           | (kind.sides & BELOW ? BOTTOM_LEFT | BOTTOM_RIGHT : 0U);
    return (kind.corners & solid) == solid && (kind.sides & kind.sides >> 2) == 0;
}

void art_draw_walls(struct art *art)
{
    for (unsigned sides = 0; sides < BIT_SETS_OF_4; sides++) {
        art->thin_walls[sides] = draw_wall(art, (struct wall_kind){0, sides});
        for (unsigned corners = 1; corners < BIT_SETS_OF_4; corners++) {
            const struct wall_kind kind = {corners, sides};
            art->thick_walls[corners][sides] =
                can_occur(kind) ? draw_wall(art, kind) : art->thick_walls[corners][0];
        }
    }
}

static unsigned solid_corners(const struct maze *maze, struct tile tile)
{
    unsigned corners = 0;
    for (int corner = 0; corner < 4; corner++) {
        const int col = tile.col + (corner & 1 ? 1 : -1);
        const int row = tile.row + (corner & 2 ? 1 : -1);
        if (!maze_is_floor(maze, tile_at(col, tile.row)) && !maze_is_floor(maze, tile_at(tile.col, row))
            && !maze_is_floor(maze, tile_at(col, row)))
            corners |= 1U << corner;
    }
    return corners;
}

static unsigned hollow_sides(const struct tile_set *hollow, struct tile tile)
{
    unsigned sides = 0;
    for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
        const struct tile next = tile_step(tile, way);
        if (!tile_is_on_board(next) || tile_set_has(hollow, next))
            sides |= 1U << way;
    }
    return sides;
}

/* The house, its door, and the walls that touch no floor and reach the edge of the board. */
static struct tile_set find_hollow(const struct maze *maze)
{
    struct tile_set hollow = {0};
    for (bool grew = true; grew;) {
        grew = false;
        for (int i = 0; i < BOARD_ROWS * BOARD_COLS; i++) {
            const struct tile tile = tile_at(i % BOARD_COLS, i / BOARD_COLS);
            const enum maze_cell cell = maze->cells[tile.row][tile.col];
            if (cell == MAZE_FLOOR || tile_set_has(&hollow, tile))
                continue;
            if (cell != MAZE_WALL
                || (solid_corners(maze, tile) == BIT_SETS_OF_4 - 1 && hollow_sides(&hollow, tile))) {
                tile_set_add(&hollow, tile);
                grew = true;
            }
        }
    }
    return hollow;
}

static uint8_t wall_code(const struct art *art, const struct maze *maze, const struct tile_set *hollow,
                         struct tile tile)
{
    const unsigned corners = solid_corners(maze, tile);
    if (corners == 0)
        return art->thin_walls[~maze_exits(maze, tile) % BIT_SETS_OF_4];
    unsigned sides = hollow_sides(hollow, tile);
    /* A straight wall runs off the screen with no end drawn. */
    const bool straight = corners == (TOP_LEFT | TOP_RIGHT) || corners == (BOTTOM_LEFT | BOTTOM_RIGHT);
    if (straight && (tile.col == 0 || tile.col == BOARD_COLS - 1))
        sides &= ABOVE | BELOW;
    return art->thick_walls[corners][sides];
}

void art_lay_walls(const struct art *art, const struct maze *maze, struct wall_layout *layout)
{
    if (art->has_arcade_walls && maze->number != 0) {
        *layout = art->arcade_walls[maze->number - 1];
        return;
    }
    const struct tile_set hollow = find_hollow(maze);
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < BOARD_COLS; col++) {
            const struct tile tile = tile_at(col, row);
            const bool wall = maze->cells[row][col] == MAZE_WALL && !tile_set_has(&hollow, tile);
            layout->codes[row][col] = wall ? wall_code(art, maze, &hollow, tile)
                                      : maze->cells[row][col] == MAZE_DOOR ? TILE_DOOR
                                                                           : TILE_BLANK;
        }
}
