#include "field.h"

#include "mspacbot/base/numbers.h"

enum { SHORTEST_PATH_TILES = 2, AMPLE_BLUE_FRAMES = 180 };

static void lay_dots(struct field *field, const struct board *board, const struct field_weights *weights)
{
    const struct distances *distances = board->distances;
    for (int cell = 0; cell < distances->floor_count; cell++) {
        const struct tile tile = distances->floor[cell];
        const int value =
            tile_set_has(&board->pills, tile) * weights->pill_value
            + tile_set_has(&board->power_pills, tile) * weights->power_pill_value
            + (board->fruit.present && tile_equal(board->fruit.tile, tile)) * weights->fruit_value;
        const int distance = distance_between(distances, board->player.tile, tile);
        field->values[cell] =
            (float)(value * weights->half_value_tiles) / (float)(weights->half_value_tiles + distance);
        field->costs[cell] = STEP_COST;
    }
}

/* The ghost's shortest way to her. The farther off it is, the less of that counts. */
static void find_worst_path(struct route *path, const struct board *board,
                            const struct field_weights *weights, const struct board_ghost *ghost)
{
    route_extend(path, board->distances, board->player.tile, ghost->actor.heading);
    const int tiles =
        max_int(weights->path_tiles - path->steps / weights->path_shortening_tiles, SHORTEST_PATH_TILES);
    path->steps = min_int(path->steps, tiles - 1);
}

static void lay_ghost(struct field *field, const struct board *board, const struct field_weights *weights,
                      int name)
{
    const struct board_ghost *ghost = &board->ghosts[name];
    struct route *path = &field->worst_paths[name];
    struct tile tile;
    const bool in_maze = ghost_meeting_tile(ghost, &tile);
    route_start(path, tile);
    if (!in_maze || !(ghost_is_dangerous(ghost) || ghost_is_edible(ghost)))
        return;
    find_worst_path(path, board, weights, ghost);
    const float blue_share = (float)min_int(board->edible_frames_left, AMPLE_BLUE_FRAMES) / AMPLE_BLUE_FRAMES;
    for (int step = 0; step <= path->steps; step++) {
        const int cell = distances_index(board->distances, path->tiles[step]);
        const float share = 1 - (float)step / (float)(path->steps + 1);
        if (ghost_is_edible(ghost)) {
            field->values[cell] += share * blue_share * (float)weights->edible_value;
            field->costs[cell] =
                max_int(field->costs[cell] - (int)(share * blue_share * STEP_COST), LEAST_STEP_COST);
        } else {
            field->values[cell] -= share * (float)weights->ghost_loss;
            field->costs[cell] += (int)(share * (float)weights->ghost_cost);
        }
    }
}

void field_init(struct field *field, const struct board *board, const struct field_weights *weights)
{
    lay_dots(field, board, weights);
    for (int name = 0; name < GHOSTS; name++)
        lay_ghost(field, board, weights, name);
}

float field_route_value(const struct field *field, const struct board *board, const struct route *route)
{
    float value = 0;
    for (int step = 1; step <= route->steps; step++)
        value += field->values[distances_index(board->distances, route->tiles[step])];
    return value;
}
