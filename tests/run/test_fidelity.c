/* A game with one planted difference must be reported with that difference, and with no other. */
#include <stdio.h>
#include <string.h>

#include "mspacbot/agent/planner.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/lab/trial.h"
#include "mspacbot/run/fidelity_report.h"
#include "support/test.h"

/* Only her reversals show the lag, and they are few. */
enum { SECONDS = 100, LAG_SECONDS = 250 };

static void keep_estimate(void *estimate, const struct cabinet *, const struct moment *moment)
{
    *(struct estimate *)estimate = moment->board->estimate;
}

static void assert_reported(const char *planted, int level, const char *expected)
{
    struct settings *settings = settings_create();
    settings_declare(settings, PLANNER_AGENT.settings);
    assert_true(settings_load_text(
        settings, "[planner]\nhorizon_frames=96\nbeam_width=6\nhunt_beam_width=6\n", "test"));
    struct estimate estimate;
    struct trial trial = {.agent = &PLANNER_AGENT,
                          .settings = settings,
                          .cabinet = {.level = level, .lives = 9},
                          .sight = SEE_SPRITES,
                          .lag_frames = 2,
                          .jitter_percent = 10,
                          .levels = LAST_LEVEL,
                          .seconds = planted && strcmp(planted, "changing-lag") == 0 ? LAG_SECONDS : SECONDS,
                          .watch = keep_estimate,
                          .watch_context = &estimate};
    struct art *art = art_create(nullptr);
    trial.cabinet.art = art;
    assert_true(!planted || differences_parse(&trial.cabinet.differences, planted));
    struct trial_control control = {0};
    struct outcome outcome;
    assert_true(trial_play(&trial, 1, &control, &outcome));
    json_t *report = fidelity_report(&estimate);
    const json_t *differences = json_object_get(json_object_get(report, "fidelity"), "differences");
    char names[256] = "";
    for (size_t i = 0; i < json_array_size(differences); i++)
        snprintf(names + strlen(names), sizeof names - strlen(names), "%s%s", i ? "," : "",
                 json_string_value(json_object_get(json_array_get(differences, i), "name")));
    json_decref(report);
    art_destroy(art);
    settings_destroy(settings);
    assert_string_equal(names, expected);
}

TEST(the_arcade_has_no_difference)
{
    assert_reported(nullptr, 1, "");
    assert_reported(nullptr, 6, "");
}

static void planted_difference_is_named(void **planted)
{
    char name[32];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(*planted, "="), (const char *)*planted);
    /* Up to level 3 tunnels are slow in any case, and on level 1 even speeds move as the patterns do. */
    const bool shows_later = strcmp(name, "slow-tunnels") == 0 || strcmp(name, "fractional-speeds") == 0;
    assert_reported(*planted, shows_later ? 4 : 1, name);
}

int main(void)
{
    static const char *const PLANTED[] = {
        "player-speed=90",   "ghost-speed=110",   "fractional-speeds", "frame-rate=50",  "no-cornering",
        "remembered-stick",  "slow-tunnels",      "no-ready",          "current-irises", "ghost-ai=random",
        "ghost-ai=shortest", "dropped-frames=10", "changing-lag",      "hard",           "speed-up",
        "no-pill-stall",     "dots-at-centre",    "reach=12",          "no-freeze",      "no-eyes",
        "sudden-exits",      "instant-reversals", "whims=30",          "pac-man",        "no-waves",
        "centre-reversals",  "own-speeds=10",
    };
    struct CMUnitTest tests[1 + COUNT_OF(PLANTED)] = {cmocka_unit_test(the_arcade_has_no_difference)};
    for (int i = 0; i < COUNT_OF(PLANTED); i++)
        tests[1 + i] = (struct CMUnitTest){.name = PLANTED[i],
                                           .test_func = planted_difference_is_named,
                                           .initial_state = (void *)PLANTED[i]};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
