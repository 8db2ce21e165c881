#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/cli/command.h"
#include "support/scratch.h"

enum { PARSED = -1, MAX_WORDS = 16 };

static struct options options;

/* The line starts with a command. Returns PARSED, or the status to exit with. */
static int parse(const char *operands, const char *line)
{
    static char text[200], *words[MAX_WORDS];
    snprintf(text, sizeof text, "%s", line);
    int count = 0, status;
    for (char *rest = text; (words[count] = strsep(&rest, " "));)
        count++;
    options = (struct options){0};
    const struct usage usage = {
        words[0], "mspacbot", operands,
        .tables = {command_option_table(&options), game_options_table(&options.game)}};
    return options_parse(&usage, count, words, &options.operands, &status) ? PARSED : status;
}

TEST(each_command_has_its_own_defaults)
{
    assert_int_equal(parse(nullptr, "bench"), PARSED);
    assert_int_equal(options.lag_frames, 2);
    assert_int_equal(options.jitter_percent, 10);
    assert_int_equal(options.levels, 133);
    assert_int_equal(options.game.seed, 1);
    assert_int_equal(parse(nullptr, "demo"), PARSED);
    assert_int_equal(options.levels, OPTION_UNSET);
    assert_int_equal(options.game.seed, OPTION_UNSET);
}

TEST(values_reach_their_fields)
{
    assert_int_equal(
        parse(nullptr, "bench --level 21 --levels=5 --see STATE --set a=1 --set b=2 --sec 1.5 --json"),
        PARSED);
    assert_int_equal(options.game.level, 21);
    assert_int_equal(options.levels, 5);
    assert_int_equal(options.see, 2);
    assert_int_equal(options.sets.count, 2);
    assert_string_equal(options.sets.items[1], "b=2");
    assert_true(options.seconds == 1.5 && options.json);
}

TEST(words_after_two_dashes_are_left_alone)
{
    assert_int_equal(parse("[-- COMMAND...]", "play --no-start -- mame -window --json"), PARSED);
    assert_true(options.no_start && !options.json);
    assert_int_equal(options.operands.count, 3);
    assert_string_equal(options.operands.items[1], "-window");
    assert_null(options.operands.items[3]);
}

TEST(wrong_usage_is_one_line_and_status_2)
{
    static const char *const CASES[][3] = {
        {nullptr, "bench --gamse 3", "did you mean '--games'"},
        {nullptr, "bench --window a", "unknown option '--window'"},
        {nullptr, "play --level 3", "--level is not an option"},
        {nullptr, "demo --json --see=3", "--see is not an option"},
        {nullptr, "bench -x", "unknown option '-x'"},
        {nullptr, "bench --games", "--games needs a value"},
        {nullptr, "bench --games 0", "from 1 to"},
        {nullptr, "bench --games 3x", "not '3x'"},
        {nullptr, "bench --levels 134", "from 1 to 133"},
        {nullptr, "bench --see all", "pixels|sprites|state"},
        {nullptr, "bench --json=1", "takes no value"},
        {nullptr, "bench more", "unexpected 'more'"},
        {"[-- COMMAND...]", "play mame -window", "goes last: mspacbot [-- COMMAND...]"},
        {"FILE", "replay a b", "unexpected 'b'"},
        {"FILE...", "read --json", "FILE..."},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        scratch_catch_errors();
        assert_int_equal(parse(CASES[i][0], CASES[i][1]), EXIT_USAGE);
        assert_one_error_line(CASES[i][2], "");
    }
}

TEST(game_options_pass_on_to_the_cabinet)
{
    static const char *const EXPECTED[] = {"--seed=0", "--level=1", "--lives=3", "--maze=random"};
    assert_int_equal(parse(nullptr, "demo --maze random --seed 0"), PARSED);
    char *arguments[MAX_GAME_ARGUMENTS];
    assert_int_equal(game_options_to_arguments(&options.game, arguments), COUNT_OF(EXPECTED));
    for (int i = 0; i < COUNT_OF(EXPECTED); i++) {
        assert_string_equal(arguments[i], EXPECTED[i]);
        free(arguments[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_command_has_its_own_defaults),
        cmocka_unit_test(values_reach_their_fields),
        cmocka_unit_test(words_after_two_dashes_are_left_alone),
        scratch_test(wrong_usage_is_one_line_and_status_2),
        cmocka_unit_test(game_options_pass_on_to_the_cabinet),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
