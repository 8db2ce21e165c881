#include "mspacbot/run/fidelity_report.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "mspacbot/base/log.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/result/result.h"

enum {
    LEAST_SPEED_PERCENT = 3,
    LEAST_DROPPED_PERCENT = 4,
    LEAST_FRAMES = 600,
    LEAST_TURNS = 30,
    LEAST_ODD_REVERSALS = 3,
    LEAST_WHIM_PERCENT = 8
};
static const double LEAST_FRAME_RATE_SHARE = 0.006, LEAST_MOTION_MISSES = 0.02;

static const char *const RULE_NAMES[MODEL_RULES] = {
    [MODEL_HER_MOTION] = "her motion",
    [MODEL_GHOST_MOTION] = "ghost motion",
    [MODEL_BLINKY_TURNS] = "Blinky's turns",
    [MODEL_PINKY_TURNS] = "Pinky's turns",
    [MODEL_INKY_TURNS] = "Inky's turns",
    [MODEL_SUE_TURNS] = "Sue's turns",
    [MODEL_IRISES] = "irises",
    [MODEL_REVERSALS] = "reversals",
    [MODEL_HOUSE] = "the house",
    [MODEL_BLUE_TIME] = "blue time",
    [MODEL_FRUIT_ROUTES] = "fruit routes",
    [MODEL_READY_PAUSE] = "READY! pause",
    [MODEL_KEY_LAG] = "key lag",
    [MODEL_OPENING] = "first moves",
};

static json_t *rule_rows(const struct fidelity *fidelity)
{
    json_t *rows = json_array();
    for (int rule = 0; rule < MODEL_RULES; rule++) {
        const struct rule_tally *tally = &fidelity->tallies[rule];
        json_t *first = json_array();
        for (int i = 0; i < min_int(tally->misses, FIRST_MISSES); i++)
            json_array_append_new(first, json_real(tally->first_miss_ms[i] / 1000.0));
        json_array_append_new(rows, json_pack("{sssisiso}", "rule", RULE_NAMES[rule], "checks", tally->checks,
                                              "misses", tally->misses, "first_misses_s", first));
    }
    return rows;
}

/* The names are those of the cabinet's --differences, where it has one. */
static void name_if(json_t *list, bool found, const char *name, json_t *account)
{
    if (found)
        json_array_append_new(list, json_pack("{sssO}", "name", name, "seen", account));
    json_decref(account);
}

static bool mostly_missed(const struct fidelity *fidelity, enum model_rule rule)
{
    return 2 * fidelity->tallies[rule].misses > fidelity->tallies[rule].checks;
}

static void name_speeds(json_t *list, const struct fidelity *fidelity)
{
    const struct game_variant *fitted = &fidelity->fitted;
    const struct rule_tally *motion = &fidelity->tallies[MODEL_OPENING];
    const bool her = abs(fitted->player_speed_percent) >= LEAST_SPEED_PERCENT && !fitted->speed_up;
    const bool ghosts = abs(fitted->ghost_speed_percent) >= LEAST_SPEED_PERCENT && !fitted->own_speed_percent;
    name_if(list, her, "player-speed",
            json_sprintf("she moves at %d%% of the arcade's speed", 100 + fitted->player_speed_percent));
    name_if(list, ghosts, "ghost-speed",
            json_sprintf("ghosts move at %d%% of the arcade's speed", 100 + fitted->ghost_speed_percent));
    name_if(list,
            !her && !ghosts && !fitted->own_speed_percent && !fitted->hard && !fitted->speed_up
                && motion->misses > LEAST_MOTION_MISSES * motion->checks,
            "fractional-speeds",
            json_string("speeds are right on average, but do not follow the arcade's patterns"));
    name_if(list, fitted->speed_up, "speed-up", json_string("she moves 2 pixels a frame and never stalls"));
    name_if(list, fitted->hard, "hard", json_string("speeds and times are those of the hard DIP setting"));
    name_if(list, fidelity->speeds_are_fixed, "fixed-speeds",
            json_string("speeds are the same on every level"));
}

static void name_rules(json_t *list, const struct game_variant *fitted)
{
    const struct {
        int value;
        const char *name, *seen;
    } rows[] = {
        {fitted->no_cornering, "no-cornering", "she turns only at the centre of a tile"},
        {fitted->corner_gain_px, "corner-gain", "she gains %d px by each turn"},
        {fitted->no_pill_stall && !fitted->speed_up, "no-pill-stall", "eating does not slow her"},
        {fitted->dots_at_centre, "dots-at-centre", "she eats a dot at the centre of its tile"},
        {fitted->centre_reversals, "centre-reversals", "she turns round only at the centre of a tile"},
        {fitted->own_speed_percent, "own-speeds", "each ghost has its own speed, about %d%% from the next"},
        {fitted->remembered_stick, "remembered-stick", "she takes a turn whose key was let go"},
        {fitted->tunnels_always_slow, "slow-tunnels", "tunnels slow the ghosts after level 3 too"},
        {fitted->tunnels_never_slow, "fast-tunnels", "tunnels never slow the ghosts"},
        {fitted->tunnel_skip_px, "short-tunnels", "tunnels are about %d px shorter"},
        {fitted->reach_px, "reach", "ghosts meet her within about %d px"},
        {fitted->no_freeze, "no-freeze", "the game does not stop for an eaten ghost"},
        {fitted->no_eyes, "no-eyes", "an eaten ghost is in the house at once"},
        {fitted->sudden_exits, "sudden-exits", "ghosts jump out of the house"},
        {fitted->instant_reversals, "instant-reversals", "ghosts turn round between tiles too"},
        {fitted->no_bare_reversal, "no-bare-reversal",
         "a power pill that turns nobody blue turns nobody round"},
        {fitted->choice_px, "late-choices", "ghosts choose about %d px before a junction"},
        {fitted->tie_order, "tie-order", "ghosts break ties in another order"},
        {fitted->no_upward_slip, "no-upward-slip",
         "targets ahead of her are not also left when she faces up"},
        {fitted->waves == WAVES_PAC_MAN, "pac-man", "ghosts scatter in plain Pac-Man's waves"},
        {fitted->waves == WAVES_NONE, "no-waves", "ghosts never scatter"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++)
        name_if(list, rows[i].value != 0, rows[i].name, json_sprintf(rows[i].seen, rows[i].value));
}

static bool hunts_otherwise(const struct estimate *estimate, enum ghost_name name)
{
    const struct policy *policy = &estimate->rules.policies[name][MODE_CHASING];
    return estimate->fidelity.tallies[MODEL_BLINKY_TURNS + name].checks >= LEAST_TURNS
           && (policy->aim != ghost_ai_policy(GHOST_AI_ARCADE, name, MODE_CHASING).aim
               || policy->metric > METRIC_FINE_LINE);
}

static void name_ghosts(json_t *list, const struct estimate *estimate)
{
    const struct fidelity *fidelity = &estimate->fidelity;
    int others = 0, whimsical = 0, whim_percent = 0;
    for (enum ghost_name name = BLINKY; name <= SUE; name++) {
        others += hunts_otherwise(estimate, name);
        /* Several must have them, since one random ghost may pass for a while as a hunter with many whims. */
        whimsical += estimate->rules.policies[name][MODE_CHASING].whim_percent >= LEAST_WHIM_PERCENT;
        whim_percent += estimate->rules.policies[name][MODE_CHASING].whim_percent;
    }
    name_if(list, others > 0, "ghost-ai", json_sprintf("%d of the ghosts hunt otherwise", others));
    name_if(list, whimsical > 1, "whims",
            json_sprintf("about %d%% of the ghosts' turns are random", whim_percent / GHOSTS));
    name_if(list, fidelity->odd_reversals >= LEAST_ODD_REVERSALS, "random-reversals",
            json_sprintf("ghosts turned round %d times when no rule said so", fidelity->odd_reversals));
    name_if(list, fidelity->irises_show_heading, "current-irises",
            json_string("irises do not show a turn a tile ahead"));
    name_if(list, mostly_missed(fidelity, MODEL_BLUE_TIME), "blue-time",
            json_string("ghosts stay blue for other times than the level table has"));
}

static json_t *policy_rows(const struct estimate *estimate)
{
    static const char *const MODES[GHOST_MODES] = {"scattering", "chasing", "blue"};
    json_t *rows = json_array();
    for (enum ghost_name name = BLINKY; name <= SUE; name++) {
        json_t *row = json_pack("{ss}", "ghost", ghost_name_text(name));
        for (int mode = estimate->rules.wave_changes == 0; mode < GHOST_MODES; mode++) {
            char text[POLICY_TEXT_SIZE];
            policy_to_text(&estimate->rules.policies[name][mode], text);
            json_object_set_new(row, MODES[mode], json_string(text));
        }
        if (estimate->fidelity.tallies[MODEL_BLINKY_TURNS + name].checks > 0)
            json_array_append(rows, row);
        json_decref(row);
    }
    return rows;
}

static void name_timing(json_t *list, const struct estimate *estimate)
{
    const struct fidelity *fidelity = &estimate->fidelity;
    name_if(list, mostly_missed(fidelity, MODEL_READY_PAUSE), "no-ready",
            json_string("play starts with no READY! pause"));
    name_if(list,
            estimate->frame >= LEAST_FRAMES
                && fabs(estimate->frame_us / FRAME_US - 1) > LEAST_FRAME_RATE_SHARE,
            "frame-rate", json_sprintf("the game runs at %.1f frames a second", 1e6 / estimate->frame_us));
    const int dropped = (int)(100.0 * fidelity->frames_skipped / max_int(fidelity->frames, 1));
    name_if(list, fidelity->frames >= LEAST_FRAMES && dropped >= LEAST_DROPPED_PERCENT, "dropped-frames",
            json_sprintf("%d%% of the frames were never seen", dropped));
    name_if(list, fidelity->most_lag_frames > fidelity->least_lag_frames, "changing-lag",
            json_sprintf("the lag moved between %d and %d frames", fidelity->least_lag_frames,
                         fidelity->most_lag_frames));
}

json_t *fidelity_report(const struct estimate *estimate)
{
    json_t *differences = json_array();
    name_speeds(differences, &estimate->fidelity);
    name_rules(differences, &estimate->fidelity.fitted);
    name_ghosts(differences, estimate);
    name_timing(differences, estimate);
    return json_pack("{s{sososo}}", "fidelity", "rules", rule_rows(&estimate->fidelity), "differences",
                     differences, "ghosts", policy_rows(estimate));
}

static void print_rules(const struct fidelity *fidelity)
{
    printf("%-16s %9s %10s  %s\n", "rule", "checks", "predicted", "first misses");
    for (int rule = 0; rule < MODEL_RULES; rule++) {
        const struct rule_tally *tally = &fidelity->tallies[rule];
        printf("%-16s %9d", RULE_NAMES[rule], tally->checks);
        if (tally->checks > 0)
            printf(" %9.1f%%", 100.0 * (tally->checks - tally->misses) / tally->checks);
        for (int i = 0; i < min_int(tally->misses, FIRST_MISSES); i++)
            printf("  %.2f s", tally->first_miss_ms[i] / 1000.0);
        putchar('\n');
    }
}

static void print_policies(const json_t *ghosts)
{
    for (size_t i = 0; i < json_array_size(ghosts); i++) {
        json_t *ghost = json_array_get(ghosts, i);
        const char *name = json_string_value(json_object_get(ghost, "ghost"));
        printf("%s%c%s: %s\n", i ? "" : "\n", toupper(name[0]), name + 1,
               json_string_value(json_object_get(ghost, "chasing")));
        if (json_object_get(ghost, "scattering"))
            printf("  scattering: %s\n", json_string_value(json_object_get(ghost, "scattering")));
        printf("  blue: %s\n", json_string_value(json_object_get(ghost, "blue")));
    }
}

void fidelity_print(const struct estimate *estimate, bool as_json)
{
    json_t *report = fidelity_report(estimate);
    log_clear_status();
    if (as_json) {
        json_print_line(report);
        return;
    }
    print_rules(&estimate->fidelity);
    print_policies(json_object_get(json_object_get(report, "fidelity"), "ghosts"));
    const json_t *differences = json_object_get(json_object_get(report, "fidelity"), "differences");
    if (estimate->fidelity.tallies[MODEL_HER_MOTION].checks == 0)
        puts("\nNo play was seen.");
    else
        puts(json_array_size(differences) ? "\nDifferences from our rules:"
                                          : "\nNo difference from our rules was found.");
    for (size_t i = 0; i < json_array_size(differences); i++) {
        const json_t *difference = json_array_get(differences, i);
        printf("  %s: %s\n", json_string_value(json_object_get(difference, "name")),
               json_string_value(json_object_get(difference, "seen")));
    }
    fflush(stdout);
    json_decref(report);
}
