#include "mspacbot/board/board.h"

/* Waiting ghosts bob up to y 136. */
enum { DOORWAY_BOTTOM_Y = 133 };

static const struct nearest NOTHING_NEAR = {.distance = FAR_AWAY};

bool ghost_meeting_tile(const struct board_ghost *ghost, struct tile *tile)
{
    *tile = ghost->in_house ? tile_of_point(DOOR_X, DOOR_Y) : ghost->actor.tile;
    return !ghost->in_house || ghost->actor.y <= DOORWAY_BOTTOM_Y;
}

static void keep_nearer(struct nearest *nearest, const struct board *board, struct tile from,
                        struct tile tile)
{
    const int distance = distance_between(board->distances, from, tile);
    if (distance < nearest->distance && distance != DISTANCE_UNREACHABLE)
        *nearest = (struct nearest){distance, tile};
}

struct nearest board_nearest_in(const struct board *board, const struct tile_set *set, struct tile from)
{
    struct nearest nearest = NOTHING_NEAR;
    for (int row = 0; row < BOARD_ROWS; row++)
        for (uint32_t cols = set->rows[row]; cols; cols &= cols - 1)
            keep_nearer(&nearest, board, from, tile_at(__builtin_ctz(cols), row));
    return nearest;
}

static void mark_dots(struct board *board, const struct tile_set *dots, enum board_cell cell)
{
    for (int row = 0; row < BOARD_ROWS; row++)
        for (uint32_t cols = dots->rows[row] & ((1U << BOARD_COLS) - 1); cols; cols &= cols - 1)
            board->cells[row][__builtin_ctz(cols)] = (uint8_t)cell;
}

static void fill_cells(struct board *board)
{
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < BOARD_COLS; col++)
            board->cells[row][col] = board->maze.cells[row][col] == MAZE_WALL ? CELL_WALL : CELL_EMPTY;
    mark_dots(board, &board->pills, CELL_PILL);
    mark_dots(board, &board->power_pills, CELL_POWER_PILL);
    for (int name = GHOSTS - 1; name >= 0; name--) {
        const struct board_ghost *ghost = &board->ghosts[name];
        if (!tile_is_on_board(ghost->actor.tile))
            continue;
        uint8_t *cell = &board->cells[ghost->actor.tile.row][ghost->actor.tile.col];
        if (ghost_is_dangerous(ghost))
            *cell = (uint8_t)(CELL_BLINKY + name);
        else if (ghost_is_edible(ghost) && *cell < CELL_BLINKY)
            *cell = CELL_EDIBLE;
    }
}

static void find_nearest_things(struct board *board)
{
    board->nearest_pill = board->nearest_power_pill = NOTHING_NEAR;
    board->nearest_ghost = board->nearest_edible = NOTHING_NEAR;
    if (!board->player.present)
        return;
    const struct tile her = board->player.tile;
    board->nearest_pill = board_nearest_in(board, &board->pills, her);
    board->nearest_power_pill = board_nearest_in(board, &board->power_pills, her);
    for (int name = 0; name < GHOSTS; name++) {
        const struct board_ghost *ghost = &board->ghosts[name];
        struct tile tile;
        if (!ghost_meeting_tile(ghost, &tile))
            continue;
        if (ghost_is_dangerous(ghost))
            keep_nearer(&board->nearest_ghost, board, her, tile);
        else if (ghost_is_edible(ghost))
            keep_nearer(&board->nearest_edible, board, her, tile);
    }
}

void board_survey(struct board *board)
{
    board->pill_count = tile_set_count(&board->pills);
    board->power_pill_count = tile_set_count(&board->power_pills);
    board->edible_count = 0;
    for (int name = 0; name < GHOSTS; name++)
        board->edible_count += ghost_is_edible(&board->ghosts[name]);
    fill_cells(board);
    find_nearest_things(board);
}
