#include "shape.h"

#include <stddef.h>

static bool is_near_house(struct tile tile, int margin)
{
    return tile.col >= HOUSE_LEFT_COL - margin && tile.col <= HOUSE_RIGHT_COL + margin
           && tile.row >= HOUSE_TOP_ROW - margin && tile.row <= HOUSE_BOTTOM_ROW + margin;
}

static bool is_in_middle_cols(struct tile tile)
{
    return tile.col == DOOR_LEFT_COL || tile.col == DOOR_LEFT_COL + 1;
}

bool shape_is_in_house(struct tile tile)
{
    return is_near_house(tile, 0);
}

enum maze_cell shape_house_cell(struct tile tile)
{
    if (is_near_house(tile, -1))
        return MAZE_HOUSE;
    return tile.row == HOUSE_TOP_ROW && is_in_middle_cols(tile) ? MAZE_DOOR : MAZE_WALL;
}

bool shape_must_be_floor(struct tile tile)
{
    return (is_near_house(tile, 1) && !shape_is_in_house(tile))
           || (tile.row == PLAYER_START_ROW && is_in_middle_cols(tile));
}

static enum maze_cell cell_at(const struct maze *maze, struct tile tile)
{
    return maze->cells[tile.row][tile_wrapped_col(tile)];
}

struct tile_set shape_region(const struct maze *maze, struct tile start)
{
    struct tile_set region = {0};
    struct tile waiting[BOARD_ROWS * WRAP_COLS];
    int count = 0;
    waiting[count++] = start;
    tile_set_add(&region, start);
    while (count > 0) {
        const struct tile tile = waiting[--count];
        for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
            const struct tile next = tile_step(tile, way);
            if (next.row < 0 || next.row >= BOARD_ROWS || tile_set_has(&region, next)
                || cell_at(maze, next) != cell_at(maze, start))
                continue;
            tile_set_add(&region, next);
            waiting[count++] = next;
        }
    }
    return region;
}

static const char *placing_fault(const struct maze *maze, struct tile tile)
{
    const enum maze_cell cell = cell_at(maze, tile);
    if (shape_is_in_house(tile))
        return cell == shape_house_cell(tile) ? nullptr : "the house must be as in 'mspacbot maze'";
    if (cell == MAZE_DOOR || cell == MAZE_HOUSE)
        return "the door and the inside of the house must be where 'mspacbot maze' has them";
    if (cell == MAZE_WALL && shape_must_be_floor(tile))
        return tile.row == PLAYER_START_ROW ? "she starts here, so this must be floor"
                                            : "a corridor must run round the house, so this must be floor";
    return nullptr;
}

static const char *corridor_fault(const struct maze *maze, struct tile tile)
{
    if (!maze_is_floor(maze, tile))
        return nullptr;
    if (tile.row == 0 || tile.row == BOARD_ROWS - 1)
        return "the top and bottom rows must be wall";
    if ((tile.col == 0 || tile.col == BOARD_COLS - 1) && !maze_is_floor(maze, tile_at(-1, tile.row)))
        return "a tunnel must be open at both ends of its row";
    if (__builtin_popcount(maze_exits(maze, tile)) < 2)
        return "this is a dead end, and ghosts cannot turn back; open it or wall it up";
    if (maze_is_open(maze, tile, DIR_RIGHT) && maze_is_open(maze, tile, DIR_DOWN)
        && maze_is_open(maze, tile_step(tile, DIR_RIGHT), DIR_DOWN))
        return "corridors must be one tile wide";
    return nullptr;
}

const char *shape_fault(const struct maze *maze, struct tile *place)
{
    const char *(*const checks[])(const struct maze *, struct tile) = {placing_fault, corridor_fault,
                                                                       nullptr};
    for (int check = 0; checks[check]; check++)
        for (int i = 0; i < BOARD_ROWS * BOARD_COLS; i++) {
            *place = tile_at(i % BOARD_COLS, i / BOARD_COLS);
            const char *fault = checks[check](maze, *place);
            if (fault)
                return fault;
        }
    return nullptr;
}
