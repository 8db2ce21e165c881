#include <math.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/base/rng.h"
#include "mspacbot/lab/search.h"
#include "support/scratch.h"

struct values {
    int tiles, unused;
    double weight;
    bool helps, harms;
    char key[SETTING_TEXT_SIZE];
};

static const struct setting SETTINGS[] = {
    {"tiles", SETTING_INT, offsetof(struct values, tiles), "5", 0, 40, ""},
    {"unused", SETTING_INT, offsetof(struct values, unused), "5", 0, 40, ""},
    {"weight", SETTING_REAL, offsetof(struct values, weight), "0", 0, 1, ""},
    {"helps", SETTING_BOOL, offsetof(struct values, helps), "false", 0, 0, ""},
    {"harms", SETTING_BOOL, offsetof(struct values, harms), "true", 0, 0, ""},
    {"key", SETTING_TEXT, offsetof(struct values, key), "Up", 0, 0, ""},
};

static const struct setting_group GROUP = {"a", SETTINGS, COUNT_OF(SETTINGS)};

/* Best at 14 tiles and a weight of 0.6, under noise as large as what a switch is worth. */
static bool noisy_hill(void *context, const struct settings *candidate, double *score)
{
    struct values values;
    settings_fill(candidate, &GROUP, &values);
    *score = -fabs(values.tiles - 14.0) - 20 * fabs(values.weight - 0.6) + 3 * (values.helps - values.harms)
             + rng_below(context, 300) / 100.0;
    return true;
}

static struct values search(const struct option_list *vary)
{
    struct settings *start = settings_create();
    settings_declare(start, &GROUP);
    struct search_space space;
    assert_true(search_space_init(&space, start, &GROUP, vary));
    const struct objective objective = {noisy_hill, &(struct rng){1}};
    struct round_scores scores;
    for (int round = 0; round < 10; round++)
        assert_true(search_round(&space, round, ROUND_EVALUATIONS, &objective, &scores));
    struct settings *found = search_space_centre(&space);
    struct values values;
    settings_fill(found, &GROUP, &values);
    settings_destroy(found);
    settings_destroy(start);
    return values;
}

TEST(it_climbs_a_noisy_hill_outside_its_first_box)
{
    const struct values found = search(&(struct option_list){0});
    assert_in_range(found.tiles, 13, 15);
    assert_float_equal(found.weight, 0.6, 0.07);
    assert_true(found.helps && !found.harms);
}

TEST(only_what_is_named_varies_and_within_its_bounds)
{
    const struct values found = search(&(struct option_list){1, {"tiles=2:9"}});
    assert_int_equal(found.tiles, 9);
    assert_true(found.weight == 0 && !found.helps && found.unused == 5);
}

TEST(a_bad_item_is_refused)
{
    static const char *const CASES[][2] = {{"tile", "did you mean"},
                                           {"key", "cannot vary"},
                                           {"tiles=3", "LOW:HIGH"},
                                           {"tiles=9:2", "LOW:HIGH"},
                                           {"tiles=0:41", "0 to 40"}};
    struct settings *start = settings_create();
    settings_declare(start, &GROUP);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct search_space space;
        scratch_catch_errors();
        assert_false(search_space_init(&space, start, &GROUP, &(struct option_list){1, {CASES[i][0]}}));
        assert_one_error_line(CASES[i][1], "");
    }
    settings_destroy(start);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_climbs_a_noisy_hill_outside_its_first_box),
        cmocka_unit_test(only_what_is_named_varies_and_within_its_bounds),
        scratch_test(a_bad_item_is_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
