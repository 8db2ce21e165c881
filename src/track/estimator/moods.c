/* Brings blue time, and who is blue or eaten, into line with the picture. */
#include <stdlib.h>

#include "mspacbot/base/numbers.h"
#include "state.h"

enum {
    COLOUR_DELAY_FRAMES = 3, /* that a game may take to show a power pill's effect */
    OVERTIME_SUBSTEPS = 12,

    FIRST_FLASH_SUBSTEPS = 228,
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

static void end_blue_time(struct estimator *estimator)
{
    estimator->game.blue_substeps = 0;
    estimator->game.white = false;
    for (int name = 0; name < GHOSTS; name++)
        estimator->game.ghosts[name].blue = false;
}

/* Counts the frames since the model's last power pill. */
static void count_blue_frames(struct estimator *estimator)
{
    const struct forecast *forecast = &estimator->forecast;
    for (int i = 1; i <= forecast->steps; i++) {
        const struct game *now = &forecast->states[i];
        const struct tile tile = player_tile(&now->player);
        if (tile_set_has(&estimator->rules.maze.power_pills, tile) && tile_set_has(&now[-1].dots, tile)
            && !tile_set_has(&now->dots, tile))
            estimator->blue_frames = 0;
        else if (estimator->blue_frames >= 0 && now->phase == PHASE_PLAY)
            estimator->blue_frames++;
    }
}

/* Ghosts are blue, and the model has no power pill at work. */
static void start_unforeseen_blue_time(struct estimator *estimator, const struct view *view)
{
    struct game *game = &estimator->game;
    const bool overtime = estimator->blue_frames > COLOUR_DELAY_FRAMES;
    game->blue_substeps =
        (uint16_t)(overtime ? OVERTIME_SUBSTEPS : 2 * max_int(estimator->rules.blue_frames, 60));
    if (estimator->blue_frames >= 0 && estimator->rules.blue_frames < estimator->fit.table.blue_frames) {
        /* The shorter time that was measured is refuted. */
        estimator->fit.blue_frames = -1;
        fit_remake_rules(&estimator->fit, &estimator->rules);
        game->blue_substeps =
            (uint16_t)max_int(2 * (estimator->rules.blue_frames - estimator->blue_frames), OVERTIME_SUBSTEPS);
    }
    for (int name = 0; name < GHOSTS; name++)
        game->ghosts[name].blue = looks_blue(&view->ghosts[name]);
    if (estimator->blue_frames >= 0)
        return;
    estimator->blue_frames = 0;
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

static void judge_blue_time(struct estimator *estimator)
{
    const int frames = estimator->blue_frames - (int)(estimator->clock.frames_per_look / 2);
    ledger_check(&estimator->ledger, MODEL_BLUE_TIME,
                 abs(frames - estimator->fit.table.blue_frames) <= BLUE_SLACK_FRAMES);
    fit_blue_time(&estimator->fit, &estimator->rules, frames);
    estimator->blue_frames = -1;
}

static void correct_blue_time(struct estimator *estimator, const struct view *view)
{
    struct game *game = &estimator->game;
    bool any_blue = false;
    int blue = 0;
    int white = 0;
    int turned_back = 0;
    int was_blue = 0;
    for (int name = 0; name < GHOSTS; name++) {
        const struct seen_ghost *seen = &view->ghosts[name];
        const struct ghost *before = &estimator->forecast.states[0].ghosts[name];
        blue += looks_blue(seen) && !seen->actor.obstructed;
        any_blue |= looks_blue(seen);
        white += looks_blue(seen) && !seen->actor.obstructed && seen->look == LOOK_WHITE;
        /* In the house it may be a revived ghost, to which the model gave another name. */
        if (looks_dangerous(seen) && !house_holds(&seen->actor)) {
            turned_back += game->ghosts[name].blue && !ghost_is_eyes(&game->ghosts[name]);
            was_blue += before->blue && !ghost_is_eyes(before);
        }
    }
    if (blue > 0 && game->blue_substeps == 0 && estimator->forecast.states[0].blue_substeps == 0)
        start_unforeseen_blue_time(estimator, view);
    if (white > 0 && white == blue && game->blue_substeps > FLASHING_SUBSTEPS + OVERTIME_SUBSTEPS)
        game->blue_substeps = FIRST_FLASH_SUBSTEPS;
    if (any_blue || estimator->blue_frames <= COLOUR_DELAY_FRAMES)
        return;
    if (turned_back > 0)
        end_blue_time(estimator);
    if (game->blue_substeps == 0 && (turned_back > 0 || was_blue > 0))
        judge_blue_time(estimator);
    else if (game->blue_substeps == 0 && estimator->forecast.states[0].blue_substeps == 0)
        estimator->blue_frames = -1;
}

static void correct_mood(struct estimator *estimator, enum ghost_name name, const struct seen_ghost *seen)
{
    struct game *game = &estimator->game;
    struct ghost *ghost = &game->ghosts[name];
    const bool just_energised = estimator->blue_frames >= 0 && estimator->blue_frames <= COLOUR_DELAY_FRAMES;
    const bool eyes = ghost_is_eyes(ghost);
    const bool odd = seen->look == LOOK_EYES ? !ghost->bodiless
                     : looks_blue(seen)      ? eyes || (!ghost->blue && game->blue_substeps > 0)
                                             : eyes || (ghost->blue && !just_energised);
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

void moods_correct(struct estimator *estimator, const struct view *view)
{
    count_blue_frames(estimator);
    if (estimator->game.phase != PHASE_PLAY)
        return;
    correct_blue_time(estimator, view);
    for (enum ghost_name name = BLINKY; name <= SUE; name++)
        if (view->ghosts[name].actor.seen)
            correct_mood(estimator, name, &view->ghosts[name]);
}
