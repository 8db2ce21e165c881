#include "mspacbot/run/fidelity_report.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "mspacbot/base/log.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/result/result.h"

enum { LEAST_SPEED_PERCENT = 3, LEAST_DROPPED_PERCENT = 4, LEAST_FRAMES = 600, LEAST_TURNS = 30 };
static const double LEAST_FRAME_RATE_SHARE = 0.006, LEAST_TURN_SHARE = 0.85;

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

static void name_motion(json_t *list, const struct game_variant *fitted)
{
    const bool her = fitted->even_speeds && abs(fitted->player_speed_percent) >= LEAST_SPEED_PERCENT;
    const bool ghosts = fitted->even_speeds && abs(fitted->ghost_speed_percent) >= LEAST_SPEED_PERCENT;
    name_if(list, her, "player-speed",
            json_sprintf("she moves at %d%% of the arcade's speed", 100 + fitted->player_speed_percent));
    name_if(list, ghosts, "ghost-speed",
            json_sprintf("ghosts move at %d%% of the arcade's speed", 100 + fitted->ghost_speed_percent));
    name_if(list, fitted->even_speeds && !her && !ghosts, "fractional-speeds",
            json_string("speeds are right on average, but do not follow the arcade's patterns"));
    name_if(list, fitted->speed_up, "speed-up", json_string("she moves 2 pixels a frame and never stalls"));
    name_if(list, fitted->hard, "hard", json_string("speeds and times are those of the hard DIP setting"));
    name_if(list, fitted->no_cornering, "no-cornering",
            json_string("she turns only at the centre of a tile"));
    name_if(list, fitted->no_pill_stall, "no-pill-stall", json_string("eating does not slow her"));
    name_if(list, fitted->remembered_stick, "remembered-stick",
            json_string("she takes a turn whose key was let go"));
    name_if(list, fitted->tunnels_always_slow, "slow-tunnels",
            json_string("tunnels slow the ghosts after level 3 too"));
}

static void name_ghosts(json_t *list, const struct fidelity *fidelity)
{
    const enum ghost_ai ai = fidelity->fitted.ghost_ai;
    name_if(list, ai != GHOST_AI_ARCADE, "ghost-ai",
            json_sprintf("ghosts turn like --ghost-ai %s", ghost_ai_name(ai)));
    for (int name = 0; name < GHOSTS && ai == GHOST_AI_ARCADE; name++) {
        const struct rule_tally *turns = &fidelity->tallies[MODEL_BLINKY_TURNS + name];
        name_if(list,
                turns->checks >= LEAST_TURNS
                    && turns->checks - turns->misses < LEAST_TURN_SHARE * turns->checks,
                "ghost-targets",
                json_sprintf("%s often go against its target", RULE_NAMES[MODEL_BLINKY_TURNS + name]));
    }
    name_if(list, fidelity->irises_show_heading, "current-irises",
            json_string("irises do not show a turn a tile ahead"));
    name_if(list, mostly_missed(fidelity, MODEL_BLUE_TIME) && !fidelity->fitted.hard, "blue-time",
            json_string("ghosts stay blue for other times than the level table has"));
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
    name_motion(differences, &estimate->fidelity.fitted);
    name_ghosts(differences, &estimate->fidelity);
    name_timing(differences, estimate);
    return json_pack("{s{soso}}", "fidelity", "rules", rule_rows(&estimate->fidelity), "differences",
                     differences);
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

void fidelity_print(const struct estimate *estimate, bool as_json)
{
    json_t *report = fidelity_report(estimate);
    log_clear_status();
    if (as_json) {
        json_print_line(report);
        return;
    }
    print_rules(&estimate->fidelity);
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
