#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/settings/settings.h"
#include "mspacbot/text/text.h"
#include "support/scratch.h"

struct values {
    int depth;
    double weight;
    bool iris;
    char key[SETTING_TEXT_SIZE];
};

static const struct setting SETTINGS[] = {
    {"depth", SETTING_INT, offsetof(struct values, depth), "3", 1, 9, "how deep"},
    {"weight", SETTING_REAL, offsetof(struct values, weight), "0.50", -1, 1, "how heavy"},
    {"iris", SETTING_BOOL, offsetof(struct values, iris), "true", 0, 0, "whether to look"},
    {"key", SETTING_TEXT, offsetof(struct values, key), "Up", 0, 0, "what to press"},
};

static const struct setting_group TREE = {"tree", SETTINGS, COUNT_OF(SETTINGS)};
static const struct setting_group BUSH = {"bush", SETTINGS, 1};

static struct settings *declared(void)
{
    struct settings *settings = settings_create();
    settings_declare(settings, &BUSH);
    settings_declare(settings, &TREE);
    settings_declare(settings, &TREE);
    return settings;
}

static void assert_values(const struct settings *settings, int depth, double weight, bool iris,
                          const char *key)
{
    struct values values;
    settings_fill(settings, &TREE, &values);
    assert_int_equal(values.depth, depth);
    assert_true(values.weight == weight);
    assert_int_equal(values.iris, iris);
    assert_string_equal(values.key, key);
}

TEST(defaults_need_no_settings)
{
    assert_values(nullptr, 3, 0.5, true, "Up");
}

TEST(a_file_reads_the_same_however_it_was_saved)
{
    char *long_comment = text_format(";%0500d\n[tree]\ndepth=7\nweight=-0.25\niris=0\nkey=KP_8", 0);
    const char *const FILES[] = {
        "[tree]\ndepth = 7\nweight = -0.25\niris = false\nkey = KP_8\n",
        "\xEF\xBB\xBF[Tree]\r\n\r\nDEPTH = 7 \r\nweight: -.25\r\niris = No\r\nkey = KP_8",
        "[ tree ]\r  depth = 7 # deep\r\tweight = -25e-2 ; light\r  iris = OFF\r  key = KP_8\r",
        "tree.depth=7.0\nweight=-0.25\n[bush]\ntree.iris='false'\ntree.key=\"KP_8\"\n",
        "[tree]\n\u00A0depth\u00A0=\u00A07\u00A0; deep\nweight=-0.25\niris=0\nkey=KP_8\u00A0\n",
        long_comment,
    };
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        struct settings *settings = declared();
        scratch_write("a.ini", FILES[i]);
        assert_true(settings_load_file(settings, "a.ini"));
        assert_values(settings, 7, -0.25, false, "KP_8");
        settings_destroy(settings);
    }
    free(long_comment);
}

TEST(a_mistake_is_named_with_its_cure)
{
    static const char *const CASES[][2] = {
        {"tree.dept=2", "did you mean 'tree.depth'"},
        {"wieght=1", "did you mean 'weight'"},
        {"zebra=1", "'mspacbot settings'"},
        {"depth=2", "several groups"},
        {"tree.depth=10", "from 1 to 9"},
        {"tree.depth=2.5", "whole number"},
        {"tree.depth=", "whole number"},
        {"weight=nan", "from -1 to 1"},
        {"weight=0,5", "not '0,5'"},
        {"iris=maybe", "true or false"},
        {"iris", "KEY=VALUE"},
        {"key=a ;b", "one word"},
        {"key=0123456789012345678901234567890123", "up to 31"},
    };
    struct settings *settings = declared();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        scratch_catch_errors();
        assert_false(settings_assign(settings, CASES[i][0]));
        assert_one_error_line(CASES[i][1], "");
    }
    assert_values(settings, 3, 0.5, true, "Up");
    settings_destroy(settings);
}

TEST(a_mistake_in_a_file_has_its_line)
{
    static const char *const CASES[][2] = {{"[tree]\n\ndepth = 0\n", "a.ini:3:"},
                                           {"[tree]\nnonsense\n", "a.ini:2:"},
                                           {"[tre]\r\niris = 1", "a.ini:2:"}};
    struct settings *settings = declared();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        scratch_catch_errors();
        assert_false(settings_load_text(settings, CASES[i][0], "a.ini"));
        assert_one_error_line(CASES[i][1], "");
    }
    scratch_catch_errors();
    assert_false(settings_load_file(settings, "absent.ini"));
    assert_one_error_line("absent.ini", "No such file");
    settings_destroy(settings);
}

TEST(an_enormous_file_is_refused)
{
    char *text = text_format("%300000s", "");
    scratch_write("big.ini", text);
    free(text);
    struct settings *settings = declared();
    scratch_catch_errors();
    assert_false(settings_load_file(settings, "big.ini"));
    assert_one_error_line("big.ini", "256 KB");
    settings_destroy(settings);
}

TEST(stored_settings_outlive_their_names_and_ranges)
{
    struct settings *settings = declared();
    scratch_catch_errors();
    assert_true(settings_load_stored(settings, "[gone]\nx = 1\n[tree]\ndepth = 99\niris = false\n", "old"));
    const char *notes = scratch_errors();
    assert_holds(notes, "not '99'\n");
    assert_holds(notes, "old: passed over, as this version has no such setting: gone.x\n");
    assert_values(settings, 3, 0.5, false, "Up");
    settings_destroy(settings);
}

TEST(a_retired_setting_is_noted_and_passed_over)
{
    static const char *const RETIRED[] = {"tree.height", "gone.iris", "gone.width", nullptr};
    struct settings *original = declared();
    settings_retire(original, RETIRED);
    struct settings *settings = settings_clone(original);
    scratch_catch_errors();
    assert_true(
        settings_load_text(settings, "width = 1\niris = no\n[Tree]\nheight = 2\ndepth = 7\n", "a.ini"));
    assert_one_error_line("a.ini: passed over", ": width, Tree.height\n");
    scratch_catch_errors();
    assert_true(settings_assign(settings, "gone.iris=yes"));
    assert_one_error_line("passed over", "gone.iris");
    assert_values(settings, 7, 0.5, false, "Up");

    scratch_catch_errors();
    assert_false(settings_load_text(settings, "[tree]\nheight = 2\nheigth = 2\n", "a.ini"));
    assert_one_error_line("a.ini:3:", "unknown setting 'tree.heigth'");
    scratch_catch_errors();
    assert_int_equal(settings_find(settings, "height"), -1);
    assert_one_error_line("'height'", "no longer exists");
    settings_destroy(settings);
    settings_destroy(original);
}

TEST(numbers_are_rounded_into_range_and_read_back_exactly)
{
    struct settings *settings = declared(), *other = settings_clone(settings);
    settings_set_number(settings, settings_find(settings, "tree.depth"), 40);
    settings_set_number(settings, settings_find(settings, "weight"), 1.0 / 3);
    settings_set_number(settings, settings_find(settings, "iris"), 0.49);
    assert_values(settings, 9, 0.333333333333333, false, "Up");
    assert_values(other, 3, 0.5, true, "Up");

    char *text = settings_to_commented_text(settings, true);
    assert_null(strstr(text, "key"));
    assert_non_null(strstr(text, "; how deep (a whole number from 1 to 9; default 3)\ndepth = 9\n"));
    assert_true(settings_load_text(other, text, "text"));
    assert_values(other, 9, 0.333333333333333, false, "Up");
    free(text);
    settings_destroy(other);
    settings_destroy(settings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(defaults_need_no_settings),
        scratch_test(a_file_reads_the_same_however_it_was_saved),
        scratch_test(a_mistake_is_named_with_its_cure),
        scratch_test(a_mistake_in_a_file_has_its_line),
        scratch_test(an_enormous_file_is_refused),
        scratch_test(stored_settings_outlive_their_names_and_ranges),
        cmocka_unit_test(a_retired_setting_is_noted_and_passed_over),
        cmocka_unit_test(numbers_are_rounded_into_range_and_read_back_exactly),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
