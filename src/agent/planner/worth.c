#include "worth.h"

#include <math.h>
#include <stdlib.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/game/fruit.h"

enum {
    FIRST_GHOST_POINTS = 200,
    GATHER_TILES = 30,
    HOUSE_TILES = 6,
    USEFUL_BLUE_FRAMES = 30,
    HARMLESS_SUBSTEPS = 60
};
static const float STALL_FRAMES = 500, MEAN_FRUIT_POINTS = 1200, FRUIT_REACH_TILES = 70;

static void fade(float *weights, double half_life)
{
    const double kept = exp2(-1 / half_life);
    double weight = 1;
    for (int frame = 0; frame < MAX_PLAN_FRAMES; frame++, weight *= kept)
        weights[frame] = (float)weight;
}

void fading_init(struct fading *fading, const struct planner_settings *settings)
{
    fade(fading->dots, settings->dot_half_life);
    fade(fading->prizes, settings->prize_half_life);
    fade(fading->margins, settings->margin_half_life);
    fade(fading->threats, settings->threat_half_life);
}

static void list_dots(struct worth *worth, const struct game *root)
{
    const struct game_rules *rules = worth->rules;
    struct tile_set to_eat = root->dots;
    for (int row = 0; row < BOARD_ROWS && worth->hunting; row++) {
        uint32_t cols = root->dots.rows[row] & rules->maze.power_pills.rows[row];
        to_eat.rows[row] &= ~cols;
        for (; cols && worth->power_pill_count < MAX_POWER_PILLS; cols &= cols - 1) {
            const struct tile tile = tile_at(__builtin_ctz(cols), row);
            worth->power_pills[worth->power_pill_count++] =
                (struct lure){tile, (uint16_t)distances_index(rules->distances, tile)};
        }
    }
    worth->stops = tour_init(worth->tour, rules, &to_eat);
    worth->tour_tiles =
        tour_tiles(worth->tour, distances_index(rules->distances, player_tile(&root->player)), worth->stops);
}

void worth_init(struct worth *worth, const struct planner_settings *settings, const struct fading *fading,
                struct tour *tour, const struct game_rules *rules, const struct game *root,
                struct waits waits, float aimlessness)
{
    *worth = (struct worth){.settings = settings, .rules = rules, .fading = fading, .tour = tour};
    int ghosts = 0;
    for (int name = 0; name < GHOSTS; name++)
        ghosts += root->ghosts[name].place != GHOST_ABSENT;
    /* Ghosts that cannot be foreseen cannot be gathered, so less is asked of a power pill. */
    const float start = 1 - (float)settings->aimless_discount * aimlessness;
    worth->patience = fmaxf(start - (float)(waits.power_pill / settings->patience_frames), 0);
    worth->hunting = rules->blue_frames >= USEFUL_BLUE_FRAMES && ghosts > 0 && worth->patience > 0;
    list_dots(worth, root);
    worth->hunting &= worth->power_pill_count > 0;
    const float all_ghosts_share = (float)((1 << ghosts) - 1) / 15;
    worth->reserve = worth->hunting
                         ? (float)settings->reserve_points * worth->patience * all_ghosts_share
                         : (float)settings->escape_points * (rules->dot_count - root->dots_eaten > 30);
    const float outpaced =
        (float)rules->ghost_speeds[PACE_GHOST].rate / (float)rules->player_speeds[PACE_PLAYER].rate - 1;
    worth->wariness = fminf(fmaxf(0.5F + 10 * outpaced, worth->hunting ? 0 : 0.7F), 2);
    const float stalled = (float)(worth->hunting ? 0 : waits.pill) / STALL_FRAMES;
    worth->urgency = 1 + stalled * stalled;
}

static int count_left(const struct lure *lures, int count, const struct game *game)
{
    int left = 0;
    for (int i = 0; i < count; i++)
        left += tile_set_has(&game->dots, lures[i].tile);
    return left;
}

static float dot_gain(const struct worth *worth, const struct game *game, int frame)
{
    const int neighbours = dots_beside(&worth->rules->maze, &game->dots, player_tile(&game->player));
    float gain = (float)(worth->settings->dot_points + worth->settings->tidy_points * (1 - neighbours));
    gain = fmaxf(gain, 1) * worth->urgency * worth->fading->dots[frame];
    /* Without a pill to keep the level going, the last power pill would end it. */
    const int left = worth->rules->dot_count - game->dots_eaten;
    if (worth->hunting && left > 0 && left <= worth->power_pill_count
        && left == count_left(worth->power_pills, worth->power_pill_count, game))
        gain -= worth->reserve + FIRST_GHOST_POINTS;
    if (game->dots_eaten == SECOND_FRUIT_DOTS && game->fruit.stage != FRUIT_ABSENT)
        gain -= worth->rules->level > 7 ? MEAN_FRUIT_POINTS : (float)fruit_points(game->fruit.kind);
    return gain;
}

float worth_gained(const struct worth *worth, const struct game *game, unsigned events, int frame)
{
    const float prize = worth->fading->prizes[frame];
    float gain = 0;
    if (events & (EVENT_PILL | EVENT_POWER_PILL))
        gain += dot_gain(worth, game, frame);
    if (events & EVENT_POWER_PILL)
        gain -= worth->reserve * prize;
    if (events & EVENT_GHOST_EATEN)
        gain += (float)(FIRST_GHOST_POINTS << (game->ghosts_in_a_row - 1) % GHOSTS) * prize;
    if (events & EVENT_FRUIT_EATEN)
        gain += (float)(fruit_points(game->fruit.kind) + FIRST_GHOST_POINTS) * prize;
    if (events & EVENT_LEVEL_CLEARED)
        gain += (float)(worth->settings->clear_points + worth->settings->dot_pull * worth->tour_tiles)
                * worth->urgency * worth->fading->dots[frame];
    return gain;
}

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

static float pixels_per_frame(const struct speed *speed)
{
    return 2.0F * (float)speed->rate / FULL_RATE;
}

/* The points that she can expect from chasing the blue ghosts, the nearest first. */
static float hunt_points(const struct worth *worth, const struct game *game, int from)
{
    const struct game_rules *rules = worth->rules;
    const float ghost_speed = pixels_per_frame(&rules->ghost_speeds[PACE_BLUE]);
    const float closing = fmaxf(pixels_per_frame(&rules->player_speeds[PACE_ENERGISED])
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
        points += (0.5F + 0.5F * spare / (1 + fabsf(spare))) * (float)(FIRST_GHOST_POINTS << eaten % GHOSTS)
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
    return (float)(settings->gather_pull * (nearness - settings->gather_base * 4)
                   + settings->straggler_pull * (GATHER_TILES - settings->gather_base - farthest)
                   + settings->bunch_pull * (6 * (GATHER_TILES - settings->gather_base) - spread)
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
    for (int name = 0; name < GHOSTS && worth->wariness > 0; name++) {
        const struct ghost *ghost = &game->ghosts[name];
        if (ghost->place != GHOST_OUT || (ghost->blue && game->blue_substeps > HARMLESS_SUBSTEPS))
            continue;
        /* Measured from past its next turn, so that one which is going away counts for less. */
        const int tiles = tiles_to[distances_index(distances, tile_step(ghost->ahead, ghost->next))];
        const float nearness = fmaxf(1 - (float)tiles / reach, 0);
        pressure += nearness * nearness * (name == BLINKY ? 1 + 0.5F * (float)game->elroy : 1);
    }
    return pressure * worth->wariness;
}

float worth_promised(const struct worth *worth, const struct game *game, uint32_t stops, int frame)
{
    const struct distances *distances = worth->rules->distances;
    const int here = distances_index(distances, player_tile(&game->player));
    const uint8_t *tiles_to = distances->tiles[here];
    float prizes = fruit_is_out(&game->fruit) ? fruit_promise(worth, &game->fruit, tiles_to) : 0;
    if (game->blue_substeps > 0)
        prizes += hunt_points(worth, game, here);
    else if (worth->hunting)
        prizes += gather_points(worth, game, tiles_to);
    const float progress =
        (float)worth->settings->dot_pull * (float)(worth->tour_tiles - tour_tiles(worth->tour, here, stops));
    return prizes * worth->fading->prizes[frame] + progress * worth->urgency * worth->fading->dots[frame];
}
