/* What the state at the end of a line promises, for good and for ill. */
#include <math.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/game/fruit.h"
#include "mspacbot/game/motion.h"
#include "worth.h"

enum { GATHER_TILES = 30, HOUSE_TILES = 6, HARMLESS_SUBSTEPS = 60, GHOST_PAIRS = 6 };
static const float FRUIT_REACH_TILES = 70;

static int nearest_lure(const struct lure *lures, int count, const struct game *game, const uint8_t *tiles_to)
{
    int nearest = DISTANCE_UNREACHABLE;
    for (int i = 0; i < count; i++)
        nearest = min_int(nearest, tile_set_has(&game->dots, lures[i].tile) ? tiles_to[lures[i].index]
                                                                            : DISTANCE_UNREACHABLE);
    return nearest;
}

/* Where a ghost will be met: one in the house counts as being a few tiles behind the door. */
static int ghost_index(const struct game_rules *rules, const struct ghost *ghost, int *extra_tiles)
{
    *extra_tiles = ghost->place == GHOST_OUT ? 0 : HOUSE_TILES;
    return distances_index(rules->distances,
                           ghost->place == GHOST_OUT ? ghost->ahead : tile_of_point(DOOR_X, DOOR_Y));
}

/* The points that she can expect from going after the blue ghosts, the nearest first. */
static float hunt_points(const struct worth *worth, const struct game *game, int from)
{
    const struct game_rules *rules = worth->rules;
    const float ghost_speed = speed_px_a_frame(&rules->ghost_speeds[PACE_BLUE]);
    const float closing = fmaxf(speed_px_a_frame(&rules->player_speeds[PACE_ENERGISED])
                                    - (float)worth->settings->flee_share * ghost_speed,
                                0.1F);
    unsigned left = 0;
    for (int name = 0; name < GHOSTS; name++) {
        const struct ghost *ghost = &game->ghosts[name];
        const bool just_eaten = game->phase == PHASE_GHOST_EATEN && game->met_ghost == name;
        left |= (unsigned)(ghost->blue && !just_eaten
                           && (ghost->place == GHOST_OUT || ghost->place == GHOST_LEAVING))
                << name;
    }
    float points = 0;
    float frames = 0;
    for (int eaten = game->ghosts_in_a_row; left; eaten++) {
        int nearest = 0;
        int nearest_index = 0;
        int least = INT16_MAX;
        for (unsigned rest = left; rest; rest &= rest - 1) {
            int tiles;
            const int index = ghost_index(rules, &game->ghosts[__builtin_ctz(rest)], &tiles);
            tiles += rules->distances->tiles[from][index];
            if (tiles < least) {
                least = tiles;
                nearest = __builtin_ctz(rest);
                nearest_index = index;
            }
        }
        frames += ((float)(least * TILE_PX) + (float)worth->settings->scatter_share * ghost_speed * frames)
                  / closing;
        const float spare = ((float)game->blue_substeps / 2 - frames) / (0.4F * frames + 8);
        points += (0.5F + 0.5F * spare / (1 + fabsf(spare))) * worth->ghost_points[eaten % GHOSTS]
                  * fminf((float)game->blue_substeps / (frames + 1), 1);
        left &= ~(1U << nearest);
        from = nearest_index;
    }
    return points * (float)worth->settings->hunt_share;
}

static float gather_points(const struct worth *worth, const struct game *game, const uint8_t *tiles_to)
{
    const int to_pill = nearest_lure(worth->power_pills, worth->power_pill_count, game, tiles_to);
    if (to_pill == DISTANCE_UNREACHABLE)
        return 0;
    int nearness = 0, farthest = 0, spread = 0;
    int indices[GHOSTS];
    for (int name = 0; name < GHOSTS; name++) {
        int tiles;
        indices[name] = ghost_index(worth->rules, &game->ghosts[name], &tiles);
        if (game->ghosts[name].place == GHOST_ABSENT)
            continue;
        tiles = min_int(tiles + tiles_to[indices[name]], GATHER_TILES);
        nearness += GATHER_TILES - tiles;
        farthest = max_int(farthest, tiles);
        for (int other = 0; other < name; other++)
            spread += min_int(worth->rules->distances->tiles[indices[name]][indices[other]], GATHER_TILES);
    }
    const struct planner_settings *settings = worth->settings;
    return (float)(settings->gather_pull * (nearness - settings->gather_base * GHOSTS)
                   + settings->straggler_pull * (GATHER_TILES - settings->gather_base - farthest)
                   + settings->bunch_pull * (GHOST_PAIRS * (GATHER_TILES - settings->gather_base) - spread)
                   + settings->power_pill_pull * (GATHER_TILES - settings->gather_base - to_pill));
}

static float fruit_promise(const struct worth *worth, const struct fruit *fruit, const uint8_t *tiles_to)
{
    /* It bounces above its corridor. */
    struct tile tile = tile_of_point(fruit->x, fruit->y);
    if (!maze_is_floor(&worth->rules->maze, tile))
        tile = tile_step(tile, DIR_DOWN);
    if (!maze_is_floor(&worth->rules->maze, tile))
        return 0;
    const float reach =
        fmaxf(1 - (float)tiles_to[distances_index(worth->rules->distances, tile)] / FRUIT_REACH_TILES, 0);
    return (float)worth->settings->fruit_share * (float)(fruit_points(fruit->kind) + FIRST_GHOST_POINTS)
           * reach;
}

float worth_pressure(const struct worth *worth, const struct game *game)
{
    const struct distances *distances = worth->rules->distances;
    const uint8_t *tiles_to = distances->tiles[distances_index(distances, player_tile(&game->player))];
    const float reach = (float)worth->settings->pressure_tiles;
    float pressure = 0;
    for (int name = 0; name < GHOSTS && worth->dread > 0; name++) {
        const struct ghost *ghost = &game->ghosts[name];
        if (ghost->place != GHOST_OUT || (ghost->blue && game->blue_substeps > HARMLESS_SUBSTEPS))
            continue;
        /* Measured from past its next turn, so that one which is going away counts for less. */
        const int tiles = tiles_to[distances_index(distances, tile_step(ghost->ahead, ghost->next))];
        const float nearness = fmaxf(1 - (float)tiles / reach, 0);
        pressure += nearness * nearness * (name == BLINKY ? 1 + 0.5F * (float)game->elroy : 1);
    }
    return pressure * worth->dread;
}

float worth_promised(const struct worth *worth, const struct game *game, uint32_t stops, int frame,
                     float blue_share)
{
    const struct distances *distances = worth->rules->distances;
    const int here = distances_index(distances, player_tile(&game->player));
    const uint8_t *tiles_to = distances->tiles[here];
    float prizes = fruit_is_out(&game->fruit) ? fruit_promise(worth, &game->fruit, tiles_to) : 0;
    if (game->blue_substeps > 0)
        prizes += blue_share * hunt_points(worth, game, here);
    else if (worth->hunting)
        prizes += gather_points(worth, game, tiles_to);
    const float progress =
        (float)worth->settings->dot_pull * (float)(worth->tour_tiles - tour_tiles(worth->tour, here, stops));
    return prizes * worth->fading->prizes[frame] + progress * worth->urgency * worth->fading->dots[frame];
}
