#include "world.h"

#include <stddef.h>

#include "mspacbot/game/motion.h"

/* They start out of the house, spread round it, so that each has something to show at once. */
static const struct target START_NEAR[GHOSTS] = {{17, 8}, {7, 8}, {20, 17}, {7, 23}};

/* A step's draws depend only on the seed, so turning her on the spot does not roll the dice again. */
static int draw_for_step(void *context, const struct game *, enum game_draw, int ghost, int limit)
{
    const struct world *world = context;
    struct rng rng = rng_stream(world->seed, (uint64_t)world->steps * GHOSTS + (uint64_t)ghost);
    return rng_below(&rng, limit);
}

/* The arcade turns them round when they take fright and when they stop scattering. */
static bool mode_reverses(enum world_mode from, enum world_mode to)
{
    return from != to && (to == MODE_FRIGHTENED || (from == MODE_SCATTER && to == MODE_CHASE));
}

bool world_ghost_decides(const struct world *world, enum ghost_name name)
{
    const struct ghost *ghost = &world->game.ghosts[name];
    return !ghost->must_reverse && !is_tunnel_col(ghost_tile(ghost).col);
}

static void decide(struct world *world)
{
    struct game *game = &world->game;
    const struct game_chance chance = {draw_for_step, world};
    game->scatter_frames = world->mode == MODE_SCATTER ? 0 : (uint16_t)world->rules.reversal_frames[1];
    for (enum ghost_name name = BLINKY; name <= SUE; name++) {
        struct ghost *ghost = &game->ghosts[name];
        ghost->blue = world->mode == MODE_FRIGHTENED;
        ghost->must_reverse = mode_reverses(world->stepped_mode, world->mode);
        world->corners[name] = draw_for_step(world, game, DRAW_CORNER, (int)name, SCATTER_CORNERS);
        if (world_ghost_decides(world, name))
            ghost->next = (uint8_t)ghost_choose(game, &world->rules, name, GHOST_AI_ARCADE, &chance);
    }
}

struct target world_target(const struct world *world, enum ghost_name name)
{
    return ghost_target(&world->game, &world->rules, name, world->corners[name]);
}

static void put_ghost(struct ghost *ghost, struct tile tile)
{
    ghost->x = wrapped_x(tile_centre_x(tile));
    ghost->y = (int16_t)tile_centre_y(tile);
    ghost_leave_centre(ghost);
}

static struct tile floor_nearest(const struct maze *maze, struct target place)
{
    struct tile nearest = tile_of_point(DOOR_X, DOOR_Y);
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < BOARD_COLS; col++) {
            const struct tile tile = tile_at(col, row);
            if (maze_is_floor(maze, tile) && maze_exits(maze, tile) != 0 && !is_tunnel_col(col)
                && target_distance(place, tile, DIR_NONE) < target_distance(place, nearest, DIR_NONE))
                nearest = tile;
        }
    return nearest;
}

void world_restart(struct world *world)
{
    const struct maze *maze = &world->rules.maze;
    game_init(&world->game, &world->rules, 1);
    world->steps = 0;
    world->stepped_mode = world->mode;
    for (int name = 0; name < GHOSTS; name++) {
        const struct tile start = floor_nearest(maze, START_NEAR[name]);
        const struct target outward = {START_NEAR[name].col < BOARD_COLS / 2 ? 0 : BOARD_COLS - 1, start.row};
        const uint8_t way = (uint8_t)target_best_exit(outward, start, maze_exits(maze, start));
        world->game.ghosts[name] = (struct ghost){.place = GHOST_OUT, .direction = way, .next = way};
        put_ghost(&world->game.ghosts[name], start);
    }
    decide(world);
}

void world_init(struct world *world, const struct maze *maze, int level, uint64_t seed)
{
    *world = (struct world){.seed = seed};
    game_rules_init(&world->rules, level, maze, nullptr, &(struct game_variant){0});
    world_restart(world);
}

void world_turn(struct world *world, enum direction direction)
{
    world->game.player.direction = (uint8_t)direction;
    decide(world);
}

void world_step(struct world *world, enum direction direction)
{
    struct player *player = &world->game.player;
    if (maze_is_open(&world->rules.maze, player_tile(player), direction)) {
        const struct tile next = tile_step(player_tile(player), direction);
        player->x = (int16_t)tile_centre_x(next);
        player->y = (int16_t)tile_centre_y(next);
    }
    for (int name = 0; name < GHOSTS; name++) {
        struct ghost *ghost = &world->game.ghosts[name];
        world->previous[name] = ghost_tile(ghost);
        put_ghost(ghost, ghost->ahead);
    }
    world->steps++;
    world->stepped_mode = world->mode;
    world_turn(world, direction);
}

void world_set_mode(struct world *world, enum world_mode mode)
{
    world->mode = mode;
    decide(world);
}
