#include "line.h"

#include <math.h>
#include <stdlib.h>

#include "close_calls.h"
#include "harvest.h"
#include "mspacbot/base/numbers.h"

enum { LONGEST_TILE_FRAMES = 32, NEARLY_BACK_SUBSTEPS = 8 };

/* Squared pixels by which dangerous ghosts are inside her margin. */
static int intrusion(const struct game *game, int margin_px)
{
    const bool blue_is_safe = game->blue_substeps > NEARLY_BACK_SUBSTEPS;
    int sum = 0;
    for (int name = 0; name < GHOSTS; name++) {
        const struct ghost *ghost = &game->ghosts[name];
        const int inside = margin_px - gap_px(game->player.x, game->player.y, ghost->x, ghost->y);
        if (inside > 0 && (ghost->place == GHOST_OUT || ghost->place == GHOST_LEAVING)
            && !(ghost->blue && blue_is_safe))
            sum += inside * inside;
    }
    return sum;
}

/* A ghost that is eaten before the harvest is counted is as good as sure. After it, the line's own luck
 * counts only enough to send it after the ghosts, so that the dangers of the raid are met too. */
static void account_for_ghosts(struct line *line, unsigned events, const struct scene *scene)
{
    const struct worth *worth = &scene->worth;
    if (events & EVENT_GHOST_EATEN) {
        const float points = worth->ghost_points[(line->game.ghosts_in_a_row - 1) % GHOSTS]
                             * worth->fading->prizes[line->frame];
        const float advanced = line->awaits_harvest ? 0 : scene->harvest_share * points;
        line->value += points - advanced;
        line->advance = fmaxf(line->advance - advanced, 0);
    }
    if (events & (EVENT_POWER_PILL | EVENT_LEVEL_CLEARED)) {
        line->value -= line->advance;
        line->advance = 0;
        line->awaits_harvest = true;
    }
}

static void count_harvest(struct line *line, const struct scene *scene)
{
    if (!line->awaits_harvest || line->frame < HARVEST_FRAMES || scene->harvest_share == 0)
        return;
    line->awaits_harvest = false;
    line->advance =
        scene->harvest_share * harvest_points(&scene->worth, &line->game, line->tile, line->frame);
    line->value += line->advance;
}

static void account(struct line *line, unsigned events, const struct scene *scene)
{
    line->events |= (uint8_t)events;
    line->value += worth_gained(&scene->worth, &line->game, events, line->frame);
    account_for_ghosts(line, events, scene);
    if (events & (EVENT_PILL | EVENT_POWER_PILL))
        line->stops &=
            ~scene->worth.tour
                 ->stop_at[distances_index(scene->rules->distances, player_tile(&line->game.player))];
}

static void charge_risks(struct line *line, int first_frame, int intruded, const struct scene *scene)
{
    const struct worth *worth = &scene->worth;
    line->pressure = worth_pressure(worth, &line->game);
    const float pressed =
        (float)worth->settings->pressure_cost * line->pressure * (float)(line->frame - first_frame);
    line->value -= ((float)worth->settings->margin_cost * (float)intruded + pressed)
                   * worth->fading->margins[first_frame];
}

static void charge_for_no_escape(struct line *line, const struct scene *scene)
{
    const float cost = (float)scene->worth.settings->threat_cost * scene->worth.fading->threats[line->frame];
    if (line->frame > scene->worth.settings->risk_frames || cost == 0)
        return;
    /* A small risk is mostly the measure's own pessimism, and a large one is real. */
    const float risk = escapes_risk(scene->escapes, &line->game, line->tile, line->frame <= TILE_PX);
    line->value -= cost * risk * (1 + (float)scene->worth.settings->risk_growth * risk);
}

struct line line_start(const struct game *root, const struct scene *scene)
{
    return (struct line){.game = *root,
                         .tile = player_tile(&root->player),
                         .stops = scene->worth.stops,
                         .awaits_harvest = root->blue_substeps > 0,
                         .pressure = worth_pressure(&scene->worth, root),
                         .trace = NO_TRACE};
}

/* A reversal waits for a look. Any other key is down in good time. */
static enum direction key_for(const struct line *line, struct plan_step step, const struct scene *scene)
{
    const struct player *player = &line->game.player;
    const enum direction key = plan_step_key(step, player, scene->rules);
    return key == direction_opposite(player->direction) && !scene->rules->variant.centre_reversals
                   && line->frame % scene->look_frames != 0
               ? player->direction
               : key;
}

static unsigned play_frame(struct line *line, struct plan_step step, const struct scene *scene, float *cost)
{
    struct game *game = &line->game;
    const float close_call_cost = (float)scene->worth.settings->close_call_cost;
    const enum direction key = key_for(line, step, scene);
    if (close_call_cost == 0)
        return game_step(game, scene->rules, key, &scene->chance);
    struct tile aheads[GHOSTS];
    for (int name = 0; name < GHOSTS; name++)
        aheads[name] = game->ghosts[name].ahead;
    const unsigned events = game_step(game, scene->rules, key, &scene->chance);
    *cost = close_call_cost * (float)close_calls(game, aheads, scene->rules, &scene->chance)
            * scene->worth.fading->margins[line->frame];
    return events;
}

enum line_end line_extend(struct line *line, enum direction exit, const struct scene *scene)
{
    struct game *game = &line->game;
    const struct plan_step step = {line->tile, (uint8_t)exit};
    const int first_frame = line->frame;
    if (exit == direction_opposite(game->player.direction)
        || plan_step_overshoots(step, &game->player, scene->rules))
        line->value -= (float)(scene->worth.settings->reversal_cost
                               + scene->worth.settings->pressed_reversal_cost * line->pressure)
                       * scene->worth.fading->dots[first_frame];
    int intruded = 0;
    struct game before;
    while (line->frame < first_frame + LONGEST_TILE_FRAMES && game_is_in_play(game)) {
        const bool may_leave = tile_equal(player_tile(&game->player), step.tile)
                               && past_centre(game->player.x, game->player.y, exit) >= 2
                               && (game->phase == PHASE_PLAY || game->phase_frames == GHOST_EATEN_FRAMES - 1);
        if (may_leave)
            before = *game;
        float cost = 0;
        const unsigned events = play_frame(line, step, scene, &cost);
        if (may_leave && !tile_equal(player_tile(&game->player), step.tile)) {
            const struct tile entered = player_tile(&game->player);
            *game = before;
            charge_risks(line, first_frame, intruded, scene);
            line->tile = entered;
            const bool skipped = is_tunnel_col(entered.col) && is_tunnel_col(step.tile.col)
                                 && game->player.direction == exit && entered.row == step.tile.row;
            if (!tile_equal(entered, tile_step(step.tile, exit)) && !skipped)
                return LINE_STRAYS;
            charge_for_no_escape(line, scene);
            count_harvest(line, scene);
            return LINE_GOES_ON;
        }
        line->value -= cost;
        if (events != 0)
            account(line, events, scene);
        if (events & (EVENT_CAUGHT | EVENT_LEVEL_CLEARED)) {
            charge_risks(line, first_frame, intruded, scene);
            return events & EVENT_CAUGHT ? LINE_DIES : LINE_CLEARS;
        }
        if (game->phase == PHASE_PLAY && ++line->frame % 2 == 0)
            intruded += 2 * intrusion(game, scene->margin_px);
    }
    return LINE_STRAYS;
}

float line_promise(const struct line *line, const struct scene *scene)
{
    const float uncounted = line->awaits_harvest ? 1 : 1 - scene->harvest_share;
    return worth_promised(&scene->worth, &line->game, line->stops, line->frame, uncounted)
           - (float)scene->worth.settings->end_pressure_cost * line->pressure;
}
