#include "worth.h"

#include <math.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/game/fruit.h"

enum { USEFUL_BLUE_FRAMES = 30, FEW_DOTS = 30 };
static const float STALL_FRAMES = 500, MEAN_FRUIT_POINTS = 1200;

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
                struct tour *tour, const struct corridors *corridors, const struct game_rules *rules,
                const struct game *root, struct waits waits)
{
    *worth = (struct worth){
        .settings = settings, .rules = rules, .fading = fading, .tour = tour, .corridors = corridors};
    for (int eaten = 0; eaten < GHOSTS; eaten++)
        worth->ghost_points[eaten] =
            (float)((1 + settings->extra_ghost_share) * (FIRST_GHOST_POINTS << eaten));
    int ghosts = 0;
    for (int name = 0; name < GHOSTS; name++)
        ghosts += root->ghosts[name].place != GHOST_ABSENT;
    worth->patience = fmaxf(1 - (float)(waits.power_pill / settings->patience_frames), 0);
    worth->hunting = rules->blue_frames >= USEFUL_BLUE_FRAMES && ghosts > 0 && worth->patience > 0;
    list_dots(worth, root);
    worth->hunting &= worth->power_pill_count > 0;
    const float all_ghosts_share = (float)((1 << ghosts) - 1) / 15;
    worth->reserve =
        worth->hunting
            ? (float)settings->reserve_points * worth->patience * all_ghosts_share
            : (float)(rules->dot_count - root->dots_eaten > FEW_DOTS ? settings->escape_points : 0);
    int fastest = 0;
    for (int name = 0; name < GHOSTS; name++)
        fastest = max_int(fastest, (int)rules->own_speeds[name].rate);
    const float outpaced = (float)fastest / (float)rules->player_speeds[PACE_PLAYER].rate - 1;
    worth->dread =
        fminf(fmaxf(0.5F + 10 * outpaced, worth->hunting ? (float)settings->least_dread : 0.7F), 2);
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
    const int detour_tiles =
        corridors_detour_tiles(worth->corridors, player_tile(&game->player), game->player.direction);
    float gain = (float)(worth->settings->dot_points + worth->settings->tidy_points * (1 - neighbours));
    gain = (fmaxf(gain, 1) + (float)worth->settings->trap_points * (float)detour_tiles) * worth->urgency
           * worth->fading->dots[frame];
    /* Without a pill to keep the level going, the last power pill would end it. */
    const int left = worth->rules->dot_count - game->dots_eaten;
    if (worth->hunting && left > 0 && left <= worth->power_pill_count
        && left == count_left(worth->power_pills, worth->power_pill_count, game))
        gain -= worth->reserve + FIRST_GHOST_POINTS;
    if (game->dots_eaten == SECOND_FRUIT_DOTS && game->fruit.stage != FRUIT_ABSENT)
        gain -= worth->rules->level > LAST_FIXED_FRUIT_LEVEL ? MEAN_FRUIT_POINTS
                                                             : (float)fruit_points(game->fruit.kind);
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
    if (events & EVENT_FRUIT_EATEN)
        gain += (float)(fruit_points(game->fruit.kind) + FIRST_GHOST_POINTS) * prize;
    if (events & EVENT_LEVEL_CLEARED)
        gain += (float)(worth->settings->clear_points + worth->settings->dot_pull * worth->tour_tiles)
                * worth->urgency * worth->fading->dots[frame];
    return gain;
}
