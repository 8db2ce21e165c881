/* Ghosts that turn round together: at the changes of scatter and chase, or when no rule says so. */
#include "mspacbot/game/motion.h"
#include "state.h"

enum { EARLY_FRAMES = 150, TOGETHER_FRAMES = 30, SLACK_FRAMES = 45, TURNED_PX = 3, STRAIGHT_PX = 4 };
static const float CLEAR_ODDS = 40, MISSING_ODDS = 8, OFF_CENTRE_ODDS = 10, CENTRE_ODDS = 2,
                   WAVE_TRUST_RATE = 0.55F;

/* If it comes a little before the scatter clock's own time, it sets that clock. */
static void spread_reversal(struct estimator *estimator)
{
    struct game *game = &estimator->game;
    bool is_due = false;
    for (int i = 0; i < estimator->rules.wave_changes; i++) {
        const int early = estimator->rules.reversal_frames[i] - game->scatter_frames;
        is_due |= abs(early) <= EARLY_FRAMES;
        if (early > 0 && early <= EARLY_FRAMES)
            game->scatter_frames = (uint16_t)estimator->rules.reversal_frames[i];
    }
    estimator->ledger.fidelity.odd_reversals += !is_due;
    blend(&estimator->reversal_doubt, 1, 0.5F);
    for (int name = 0; name < GHOSTS && !estimator->rules.variant.instant_reversals; name++)
        if (estimator->clock.frame - estimator->ghosts[name].reversal_frame > TOGETHER_FRAMES)
            game->ghosts[name].must_reverse = true;
}

void waves_note_reversal(struct estimator *estimator, enum ghost_name name, bool was_expected)
{
    const bool is_first = estimator->clock.frame - estimator->reversal_frame > TOGETHER_FRAMES;
    estimator->ghosts[name].reversal_frame = estimator->clock.frame;
    if (estimator->game.blue_substeps > 0)
        return;
    estimator->reversal_was_expected = was_expected && (is_first || estimator->reversal_was_expected);
    estimator->reversal_frame = estimator->clock.frame;
    estimator->reversal_scatter_frames = estimator->game.scatter_frames;
    if (was_expected)
        blend(&estimator->reversal_doubt, 0, 0.005F);
    else if (is_first)
        spread_reversal(estimator);
}

/* From the pictures alone, since the model would turn it where it believes that ghosts turn. */
void waves_watch_turning_point(struct estimator *estimator, enum ghost_name name,
                               const struct seen_ghost *seen)
{
    struct excursion *out = &estimator->ghosts[name].excursion;
    const int dx = seen->actor.x - out->x, dy = seen->actor.y - out->y;
    const int ahead_px = dx * direction_dx(out->way) + dy * direction_dy(out->way);
    const bool is_plain = seen->actor.seen && !seen->actor.obstructed && seen->look != LOOK_EYES
                          && !house_holds(&seen->actor) && abs(ahead_px) < TILE_PX
                          && abs(dx) + abs(dy) - abs(ahead_px) <= 1
                          && estimator->clock.frames_per_look < 2.5F;
    if (is_plain && ahead_px > -TURNED_PX) {
        if (ahead_px > 0)
            *out = (struct excursion){seen->actor.x, seen->actor.y, out->way, out->px + ahead_px};
        return;
    }
    if (is_plain && out->px >= STRAIGHT_PX)
        belief_observe_odds(&estimator->traits[TRAIT_INSTANT_REVERSALS],
                            abs(past_centre(out->x, out->y, out->way)) > 1 ? OFF_CENTRE_ODDS
                                                                           : 1 / CENTRE_ODDS);
    *out = (struct excursion){seen->actor.x, seen->actor.y, estimator->game.ghosts[name].direction, 0};
}

static bool changes_at(const struct game_rules *rules, enum waves waves, int frame)
{
    struct game_rules other = {.level = rules->level,
                               .variant = {.hard = rules->variant.hard, .waves = waves}};
    game_rules_set_waves(&other);
    for (int i = 0; i < other.wave_changes; i++)
        if (other.reversal_frames[i] == frame)
            return true;
    return false;
}

/* Changes come at whole seconds, so each second is judged a little after it. */
void waves_learn(struct estimator *estimator)
{
    enum { SECOND_FRAMES = 60 };
    const int now = estimator->game.scatter_frames - SLACK_FRAMES, before = estimator->judged_scatter_frames;
    estimator->judged_scatter_frames = now;
    if (now / SECOND_FRAMES != before / SECOND_FRAMES + 1)
        return;
    const int second = now / SECOND_FRAMES * SECOND_FRAMES;
    const bool reversed = abs(estimator->reversal_scatter_frames - second) <= SLACK_FRAMES;
    float likelihoods[WAVE_KINDS];
    for (enum waves waves = WAVES_ARCADE; waves < WAVE_KINDS; waves++)
        likelihoods[waves] = !changes_at(&estimator->rules, waves, second) ? 1
                             : reversed                                    ? CLEAR_ODDS
                                                                           : 1 / MISSING_ODDS;
    if (changes_at(&estimator->rules, estimator->rules.variant.waves, second))
        blend(&estimator->wave_trust, (float)(reversed && estimator->reversal_was_expected), WAVE_TRUST_RATE);
    belief_observe(&estimator->traits[TRAIT_WAVES], likelihoods);
}
