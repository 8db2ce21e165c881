#include "fit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "ledger.h"
#include "mspacbot/base/numbers.h"

enum { HABIT_EVIDENCE_PX = 40, FIRST_RETURN_FRAMES = 1000, MOST_RETURNS = 8 };
static const float PRIOR_PX = 30, MEMORY_PX = 2500, TUNNEL_EVIDENCE_PX = 24, SLOW_TUNNEL_SHARE = 0.75F,
                   SAME_SPEED = 0.03F;
/* More corrections than this, and the speed patterns are no use. */
static const float MOST_CORRECTED_PX = 0.045F;

void fit_init(struct fit *fit)
{
    *fit = (struct fit){.blue_frames = -1};
}

void fit_forget_speeds(struct fit *fit)
{
    memset(fit->paces, 0, sizeof fit->paces);
    fit->corrected_px[0] = fit->corrected_px[1] = 0;
}

void fit_settle_speeds(struct fit *fit, bool even)
{
    fit->failed_returns = even ? MOST_RETURNS : 0;
    fit->on_trial_frames = 0;
}

/* A pace that has hardly been seen is taken to be off by as much as the actor's usual one. */
static float speed_factor(const struct fit *fit, int pace)
{
    const int usual = pace < PLAYER_PACES ? PACE_PLAYER : PLAYER_PACES + PACE_GHOST;
    const float prior = pace == usual ? 1 : speed_factor(fit, usual);
    const float factor = (fit->paces[pace].seen + PRIOR_PX * prior) / (fit->paces[pace].table + PRIOR_PX);
    return fminf(fmaxf(factor, 0.3F), 3);
}

static struct speed *speed_at(struct game_rules *rules, int pace)
{
    return pace < PLAYER_PACES ? &rules->player_speeds[pace] : &rules->ghost_speeds[pace - PLAYER_PACES];
}

static void apply_speeds(struct fit *fit, struct game_rules *rules)
{
    for (int pace = 0; pace < PACES; pace++) {
        const float rate = (float)speed_at(&fit->table, pace)->rate * speed_factor(fit, pace);
        speed_at(rules, pace)->rate = (uint32_t)fminf(rate, FULL_RATE);
    }
}

void fit_make_rules(struct fit *fit, int level, const struct maze *maze, const struct distances *distances,
                    struct game_rules *rules)
{
    const struct game_variant slow = {.tunnels_always_slow = true};
    const int fitted_level = max_int(level, fit->least_level);
    game_rules_init(&fit->table, fitted_level, maze, distances, &slow);
    fit->tunnel_tiles = fit->table.slow_tiles;
    game_rules_init(&fit->table, fitted_level, maze, distances, &fit->variant);
    *rules = fit->table;
    if (fit->blue_frames >= 0)
        rules->blue_frames = fit->blue_frames;
    apply_speeds(fit, rules);
}

void fit_remake_rules(struct fit *fit, struct game_rules *rules)
{
    fit_make_rules(fit, rules->level, &rules->maze, rules->distances, rules);
}

static void add_pixels(struct pace_sums *sums, float table_px, float seen_px)
{
    const float kept = 1 - table_px / MEMORY_PX;
    sums->table = kept * sums->table + table_px;
    sums->seen = kept * sums->seen + seen_px;
}

/* A spell of bad pictures may have been all that was wrong with them. Each try waits twice as long. */
static void retry_patterns(struct fit *fit, int frames)
{
    fit->even_frames += frames;
    if (fit->failed_returns >= MOST_RETURNS || fit->even_frames < FIRST_RETURN_FRAMES << fit->failed_returns)
        return;
    fit->even_frames = 0;
    if (fabsf(speed_factor(fit, PACE_PLAYER) - 1) > SAME_SPEED
        || fabsf(speed_factor(fit, PLAYER_PACES + PACE_GHOST) - 1) > SAME_SPEED)
        return;
    fit->failed_returns++;
    fit->on_trial_frames = 2 * FIRST_RETURN_FRAMES;
    fit->variant.even_speeds = false;
    /* Finding the phases again takes a few corrections. */
    fit->corrected_px[0] = fit->corrected_px[1] = -MOST_CORRECTED_PX;
}

static void fit_motion(struct fit *fit, struct game_rules *rules, int pace, int frames, int model_px,
                       float extra_px)
{
    const float model_factor = fit->variant.even_speeds ? speed_factor(fit, pace) : 1;
    add_pixels(&fit->paces[pace], (float)model_px / model_factor, (float)model_px + extra_px);
    float *corrected_px = &fit->corrected_px[pace >= PLAYER_PACES];
    const float weight = (pace < PLAYER_PACES ? 0.008F : 0.003F) * (float)frames;
    if (pace != PACE_ENERGISED && pace != PLAYER_PACES + PACE_BLUE)
        blend(corrected_px, fminf(fabsf(extra_px) / (float)frames, 1), weight);
    if (*corrected_px > MOST_CORRECTED_PX)
        fit->variant.even_speeds = true;
    if (fit->variant.even_speeds && pace == PLAYER_PACES + PACE_GHOST)
        retry_patterns(fit, frames);
    fit->on_trial_frames = max_int(fit->on_trial_frames - frames, 0);
    rules->variant.even_speeds = fit->variant.even_speeds;
    if (fit->variant.even_speeds)
        apply_speeds(fit, rules);
}

void fit_player_motion(struct fit *fit, struct game_rules *rules, enum player_pace pace, int frames,
                       int model_px, float extra_px)
{
    fit_motion(fit, rules, (int)pace, frames, model_px, extra_px);
}

void fit_ghost_motion(struct fit *fit, struct game_rules *rules, enum ghost_pace pace, struct tile tile,
                      int frames, int model_px, float extra_px)
{
    if (pace == PACE_TUNNEL || !tile_set_has(&fit->tunnel_tiles, tile)) {
        fit_motion(fit, rules, PLAYER_PACES + (int)pace, frames, model_px, extra_px);
        return;
    }
    if (pace == PACE_BLUE)
        return;
    add_pixels(&fit->tunnel, (float)model_px, (float)model_px + extra_px);
    if (fit->tunnel.table > TUNNEL_EVIDENCE_PX && fit->tunnel.seen < SLOW_TUNNEL_SHARE * fit->tunnel.table) {
        fit->variant.tunnels_always_slow = true;
        fit_remake_rules(fit, rules);
    }
}

bool *habit_switch(struct game_variant *variant, enum habit habit)
{
    bool *const switches[HABITS] = {&variant->no_cornering, &variant->no_pill_stall,
                                    &variant->remembered_stick};
    return switches[habit];
}

void fit_habit(struct fit *fit, struct game_rules *rules, enum habit habit, int gain_px)
{
    float *evidence = &fit->habit_evidence[habit];
    const int gain = clamp_int(gain_px, -HABIT_EVIDENCE_PX / 2, HABIT_EVIDENCE_PX * 2 / 3);
    *evidence = fmaxf(*evidence + (float)gain, -HABIT_EVIDENCE_PX);
    /* The stick is seldom let go, so one clear case has to do. */
    if (*evidence < (habit == HABIT_REMEMBERED_STICK ? HABIT_EVIDENCE_PX / 3.0F : HABIT_EVIDENCE_PX))
        return;
    *evidence = -HABIT_EVIDENCE_PX / 2.0F;
    bool *on = habit_switch(&fit->variant, habit);
    *on = !*on;
    /* Her speed has been making up for the wrong habit. */
    memset(fit->paces, 0, PLAYER_PACES * sizeof fit->paces[0]);
    fit_remake_rules(fit, rules);
}

void fit_blue_time(struct fit *fit, struct game_rules *rules, int frames, int slack)
{
    if (abs(frames - rules->blue_frames) <= slack)
        return;
    /* The arcade's times are whole seconds. */
    const int seconds = (frames + 30) / 60;
    fit->blue_frames = abs(frames - 60 * seconds) <= slack ? 60 * seconds : frames;
    struct game_variant other = fit->variant;
    other.hard = !other.hard;
    struct game_rules other_rules;
    game_rules_init(&other_rules, rules->level, &rules->maze, rules->distances, &other);
    if (other_rules.blue_frames == fit->blue_frames && fit->table.blue_frames != fit->blue_frames
        && rules->level < 7) {
        fit->variant = other;
        fit_forget_speeds(fit);
    }
    fit_remake_rules(fit, rules);
}

struct game_variant fit_summary(const struct fit *fit)
{
    struct game_variant variant = fit->variant;
    /* A return to the patterns counts only once it has lasted. */
    variant.even_speeds |= fit->on_trial_frames > 0;
    variant.player_speed_percent = (int)lrintf(100 * speed_factor(fit, PACE_PLAYER) - 100);
    variant.ghost_speed_percent = (int)lrintf(100 * speed_factor(fit, PLAYER_PACES + PACE_GHOST) - 100);
    return variant;
}
