/* How long ghosts stay blue. What is not known of it is taken to be short, until the picture shows more. */
#include <math.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/board/walk.h"
#include "mspacbot/game/motion.h"
#include "state.h"

enum {
    COLOUR_DELAY_FRAMES = 3, /* that a game may take to show a power pill's effect */
    NEVER_BLUE_US = 600000,
    OVERTIME_FRAMES = 6,
    LEAST_BLUE_FRAMES = 60,
    ARCADE_FLASHING_FRAMES = 121, /* on average */
    WARY_FLASHING_FRAMES = 45,
    SLACK_FRAMES = 6,
    SECOND_FRAMES = 60,
};
static const float CLEAR_ODDS = 30, NEXT_LEVEL_SHARE = 0.7F, WARNED_SHARE = 0.9F;

static int frames_of(const struct estimator *estimator, int time_us)
{
    return (int)lround(time_us / frame_clock_period_us(&estimator->clock));
}

static bool has_own_times(const struct estimator *estimator)
{
    const struct belief *own = &estimator->traits[TRAIT_OWN_BLUE_TIMES];
    return own->shares[1] > (estimator->is_wary ? 0.2F : 0.5F);
}

int blue_time_expected(const struct estimator *estimator, int table_frames)
{
    const struct blue_time *time = &estimator->blue_time;
    if (time->level == estimator->level)
        return time->frames;
    if (!has_own_times(estimator) || table_frames == 0)
        return table_frames;
    /* Ghosts that are known to flash give warning of a shorter time. */
    const float share = time->flashing_frames > 0 ? WARNED_SHARE : NEXT_LEVEL_SHARE;
    return (int)(share * (float)(time->level > 0 ? time->frames : table_frames));
}

static int flashing_frames(const struct estimator *estimator)
{
    return estimator->blue_time.flashing_frames > 0 ? estimator->blue_time.flashing_frames
           : has_own_times(estimator)               ? WARY_FLASHING_FRAMES
                                                    : ARCADE_FLASHING_FRAMES;
}

bool blue_time_has_just_begun(const struct estimator *estimator)
{
    const int substeps = estimator->game.blue_substeps;
    return substeps > 0 && substeps >= 2 * (estimator->rules.blue_frames - COLOUR_DELAY_FRAMES);
}

bool blue_time_may_linger(const struct estimator *estimator)
{
    return estimator->game.blue_substeps == 0 && estimator->blue_time.is_timed
           && frames_of(estimator, estimator->account->blue_us)
                  < max_int(estimator->rules.blue_frames, estimator->table_blue_frames);
}

static void take_measurement(struct estimator *estimator, int frames)
{
    struct blue_time *time = &estimator->blue_time;
    const int slack = SLACK_FRAMES + (int)(2 * estimator->clock.frames_per_look);
    const bool fits_table = abs(frames - estimator->table_blue_frames) <= slack;
    ledger_check(&estimator->ledger, MODEL_BLUE_TIME, fits_table);
    belief_observe_odds(&estimator->traits[TRAIT_OWN_BLUE_TIMES], fits_table ? 1 / CLEAR_ODDS : CLEAR_ODDS);
    time->level = estimator->level;
    time->frames = fits_table ? estimator->table_blue_frames : frames;
    /* A short blue time flashes from its start. */
    if (time->unflashed_frames > SECOND_FRAMES / 2 && frames > time->unflashed_frames)
        time->flashing_frames = frames - time->unflashed_frames;
}

static void measure(struct estimator *estimator, const struct board *board, bool sees_white)
{
    struct blue_time *time = &estimator->blue_time;
    const int frames = frames_of(estimator, estimator->account->blue_us);
    if (board->events & EVENT_POWER_PILL && frames > SECOND_FRAMES / 2 && board->edible_count == 0) {
        time->pill_us = board->time_us;
        time->power_pills_left = board->power_pill_count;
        time->pill_x = board->player.x;
        time->pill_y = board->player.y;
    }
    if (board->events & EVENT_BLUE_BEGAN || board->edible_count > 0)
        time->pill_us = 0;
    if (board->events & EVENT_BLUE_BEGAN) {
        time->is_timed = true;
        time->unflashed_frames = -1;
    }
    /* What was measured is refuted. */
    if (board->edible_count > 0 && time->is_timed && time->level == estimator->level
        && frames > time->frames + SECOND_FRAMES / 2)
        time->frames = frames;
    if (sees_white && time->unflashed_frames < 0)
        time->unflashed_frames = frames;
    if (board->events & EVENT_BLUE_ENDED && time->is_timed)
        take_measurement(estimator, frames);
    time->is_timed &= !(board->events & EVENT_BLUE_ENDED);
    if (time->pill_us == 0 || board->time_us - time->pill_us < NEVER_BLUE_US)
        return;
    time->pill_us = 0;
    /* She may only have brushed it. */
    const bool is_gone = board->power_pill_count <= time->power_pills_left
                         && actor_gap_px(&board->player, time->pill_x, time->pill_y) > 2 * TILE_PX;
    if (!is_gone || board->nearest_ghost.distance == FAR_AWAY || estimator->account->still_looks > 0)
        return;
    take_measurement(estimator, 0);
    bool reversed = false;
    for (int name = 0; name < GHOSTS; name++)
        reversed |= estimator->clock.frame - estimator->ghosts[name].reversal_frame
                    <= frames_of(estimator, NEVER_BLUE_US) + SLACK_FRAMES;
    belief_observe_odds(&estimator->traits[TRAIT_NO_BARE_REVERSAL], reversed ? 1 / CLEAR_ODDS : CLEAR_ODDS);
}

/* Where she was as they turned blue shows where a dot acts. */
static void take_power_pill(struct estimator *estimator)
{
    struct game *game = &estimator->game;
    const struct tile her = player_tile(&game->player);
    const bool is_on_pill = tile_set_has(&estimator->rules.maze.power_pills, her);
    const int past = past_centre(game->player.x, game->player.y, game->player.direction);
    if (is_on_pill && (past < -1 || estimator->clock.frames_per_look < 2.5F))
        belief_observe_odds(&estimator->traits[TRAIT_DOTS_AT_CENTRE], past < -1 ? 0.1F : past >= 0 ? 5 : 1);
    if (game->blue_substeps > 2 * (estimator->rules.blue_frames - 4 * COLOUR_DELAY_FRAMES)
        && game->blue_substeps > 0)
        return;
    game->blue_substeps = (uint16_t)(2 * max_int(estimator->rules.blue_frames, LEAST_BLUE_FRAMES));
    game->ghosts_in_a_row = 0;
    for (int name = 0; name < GHOSTS; name++)
        game->ghosts[name].blue = game->ghosts[name].must_reverse = game->ghosts[name].place != GHOST_ABSENT;
    for (enum direction way = DIR_UP; way <= DIR_NONE; way++) {
        const struct tile tile = tile_step(her, way);
        if (tile_is_on_board(tile) && tile_set_has(&estimator->rules.maze.power_pills, tile))
            tile_set_remove(&game->dots, tile);
    }
}

/* Ghosts that have not flashed yet have at least their flashing to come. */
static void bound_time_left(struct estimator *estimator)
{
    struct game *game = &estimator->game;
    const struct blue_time *time = &estimator->blue_time;
    const int flashed = time->unflashed_frames < 0
                            ? 0
                            : frames_of(estimator, estimator->account->blue_us) - time->unflashed_frames;
    const int left = max_int(flashing_frames(estimator) - flashed, OVERTIME_FRAMES);
    const bool is_known = time->is_timed && (time->level == estimator->level || !has_own_times(estimator));
    const int slack = is_known ? 2 * SLACK_FRAMES : 0;
    if (time->unflashed_frames >= 0 && (game->blue_substeps > 2 * (left + slack) || !is_known))
        game->blue_substeps = (uint16_t)(2 * left);
    else if (time->unflashed_frames < 0 && time->flashing_frames > 0
             && game->blue_substeps < 2 * (left - 2 * SLACK_FRAMES) && estimator->rules.blue_frames > left)
        game->blue_substeps = (uint16_t)(2 * (left - 2 * SLACK_FRAMES));
    else if (game->blue_substeps == 0 && estimator->forecast.states[0].blue_substeps == 0)
        game->blue_substeps = 2 * OVERTIME_FRAMES;
}

void blue_time_correct(struct estimator *estimator, const struct cast *cast, const struct board *board)
{
    struct game *game = &estimator->game;
    int blue = 0, white = 0, turned_back = 0;
    for (int name = 0; name < GHOSTS; name++) {
        const struct seen_ghost *seen = &cast->ghosts[name];
        blue += looks_blue(seen);
        white += looks_blue(seen) && seen->look == LOOK_WHITE && !seen->actor.obstructed;
        turned_back += looks_dangerous(seen) && !house_holds(&seen->actor) && game->ghosts[name].blue
                       && !ghost_is_eyes(&game->ghosts[name]);
    }
    measure(estimator, board, white > 0);
    if (game->phase != PHASE_PLAY)
        return;
    if (board->events & EVENT_BLUE_BEGAN)
        take_power_pill(estimator);
    if (blue > 0)
        bound_time_left(estimator);
    if (blue > 0 || turned_back == 0 || blue_time_has_just_begun(estimator))
        return;
    game->blue_substeps = 0;
    game->white = false;
    for (int name = 0; name < GHOSTS; name++)
        game->ghosts[name].blue = false;
}
