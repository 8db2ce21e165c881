/* Brings blue time, and who is blue or eaten, into line with the picture. */
#include <math.h>
#include <stdlib.h>

#include "mspacbot/base/numbers.h"
#include "state.h"

enum {
    COLOUR_DELAY_FRAMES = 3, /* that a game may take to show a power pill's effect */
    OVERTIME_SUBSTEPS = 12,
    LEAST_BLUE_FRAMES = 60,
    FIRST_FLASH_SUBSTEPS = 242, /* on average */
    BLUE_SLACK_FRAMES = 6,
};

static bool looks_blue(const struct seen_ghost *seen)
{
    return seen->actor.seen && (seen->look == LOOK_BLUE || seen->look == LOOK_WHITE);
}

static bool looks_dangerous(const struct seen_ghost *seen)
{
    return seen->actor.seen && seen->look <= LOOK_ORANGE;
}

static bool is_just_energised(const struct estimator *estimator)
{
    const int substeps = estimator->game.blue_substeps;
    return substeps > 0 && substeps >= 2 * (estimator->rules.blue_frames - COLOUR_DELAY_FRAMES);
}

static int frames_since_blue_began(const struct estimator *estimator)
{
    return (int)lround(estimator->account->blue_us / frame_clock_period_us(&estimator->clock));
}

static void take_unforeseen_power_pill(struct estimator *estimator)
{
    struct game *game = &estimator->game;
    game->blue_substeps = (uint16_t)(2 * max_int(estimator->rules.blue_frames, LEAST_BLUE_FRAMES));
    game->ghosts_in_a_row = 0;
    for (int name = 0; name < GHOSTS; name++)
        game->ghosts[name].must_reverse = true;
    const struct tile her = player_tile(&game->player);
    for (enum direction way = DIR_UP; way <= DIR_NONE; way++) {
        const struct tile tile = tile_step(her, way);
        if (tile_is_on_board(tile) && tile_set_has(&estimator->rules.maze.power_pills, tile))
            tile_set_remove(&game->dots, tile);
    }
}

/* Ghosts are blue, and the model has no power pill at work. */
static void resume_blue_time(struct estimator *estimator, const struct cast *cast, unsigned events)
{
    struct game *game = &estimator->game;
    if (estimator->rules.blue_frames < estimator->fit.table.blue_frames && !(events & EVENT_BLUE_BEGAN)) {
        /* The shorter time that was measured is refuted. */
        estimator->fit.blue_frames = -1;
        fit_remake_rules(&estimator->fit, &estimator->rules);
    }
    game->blue_substeps = (uint16_t)max_int(
        2 * (estimator->rules.blue_frames - frames_since_blue_began(estimator)), OVERTIME_SUBSTEPS);
    if (events & EVENT_BLUE_BEGAN)
        take_unforeseen_power_pill(estimator);
    for (int name = 0; name < GHOSTS; name++)
        game->ghosts[name].blue = looks_blue(&cast->ghosts[name]);
}

static void end_blue_time(struct estimator *estimator)
{
    estimator->game.blue_substeps = 0;
    estimator->game.white = false;
    for (int name = 0; name < GHOSTS; name++)
        estimator->game.ghosts[name].blue = false;
}

static void judge_blue_time(struct estimator *estimator)
{
    const int frames = frames_since_blue_began(estimator);
    const int slack = BLUE_SLACK_FRAMES + (int)(2 * estimator->clock.frames_per_look);
    ledger_check(&estimator->ledger, MODEL_BLUE_TIME,
                 abs(frames - estimator->fit.table.blue_frames) <= slack);
    fit_blue_time(&estimator->fit, &estimator->rules, frames, slack);
}

static void correct_blue_time(struct estimator *estimator, const struct cast *cast, unsigned events)
{
    struct game *game = &estimator->game;
    bool any_blue = false;
    int blue = 0, white = 0, turned_back = 0;
    for (int name = 0; name < GHOSTS; name++) {
        const struct seen_ghost *seen = &cast->ghosts[name];
        blue += looks_blue(seen) && !seen->actor.obstructed;
        any_blue |= looks_blue(seen);
        white += looks_blue(seen) && !seen->actor.obstructed && seen->look == LOOK_WHITE;
        turned_back += looks_dangerous(seen) && !house_holds(&seen->actor) && game->ghosts[name].blue
                       && !ghost_is_eyes(&game->ghosts[name]);
    }
    if ((blue > 0 || (events & EVENT_BLUE_BEGAN)) && game->blue_substeps == 0
        && estimator->forecast.states[0].blue_substeps == 0)
        resume_blue_time(estimator, cast, events);
    if (white > 0 && white == blue && game->blue_substeps > FLASHING_SUBSTEPS + OVERTIME_SUBSTEPS)
        game->blue_substeps = FIRST_FLASH_SUBSTEPS;
    if (!any_blue && turned_back > 0 && !is_just_energised(estimator))
        end_blue_time(estimator);
}

static void correct_mood(struct estimator *estimator, enum ghost_name name, const struct seen_ghost *seen)
{
    struct game *game = &estimator->game;
    struct ghost *ghost = &game->ghosts[name];
    const bool eyes = ghost_is_eyes(ghost);
    const bool odd = seen->look == LOOK_EYES ? !ghost->bodiless
                     : looks_blue(seen)      ? eyes || (!ghost->blue && game->blue_substeps > 0)
                                             : eyes || (ghost->blue && !is_just_energised(estimator));
    struct ghost_track *track = &estimator->ghosts[name];
    track->odd_looks = odd ? track->odd_looks + 1 : 0;
    /* Danger is believed at once; safety only when it lasts. */
    const int looks_needed = (looks_dangerous(seen) ? 1 : 2) + 2 * seen->actor.obstructed;
    if (track->odd_looks < looks_needed)
        return;
    ghost->bodiless = seen->look == LOOK_EYES;
    ghost->blue = !looks_dangerous(seen) && game->blue_substeps > 0;
    if (ghost->place == GHOST_OUT || ghost->place == GHOST_EYES)
        ghost->place = ghost->bodiless ? GHOST_EYES : GHOST_OUT;
    else if (ghost->place == GHOST_ENTERING && !ghost->bodiless)
        ghost->place = GHOST_LEAVING;
}

void moods_correct(struct estimator *estimator, const struct cast *cast, unsigned events)
{
    if (events & EVENT_BLUE_ENDED)
        judge_blue_time(estimator);
    if (estimator->game.phase != PHASE_PLAY)
        return;
    correct_blue_time(estimator, cast, events);
    for (enum ghost_name name = BLINKY; name <= SUE; name++)
        if (cast->ghosts[name].actor.seen)
            correct_mood(estimator, name, &cast->ghosts[name]);
}
