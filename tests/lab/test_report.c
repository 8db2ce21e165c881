#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/lab/report.h"
#include "support/scratch.h"

#define GAME(seed, score, rest)                                                                              \
    "{\"agent\":\"rules\",\"seed\":" #seed ",\"score\":" #score ",\"end\":\"gameover\"" rest "}"
#define SETUP(lag, fingerprint)                                                                              \
    ",\"setup\":{\"see\":\"pixels\",\"lag\":" #lag ",\"fingerprint\":\"" #fingerprint "\"}"

static struct report read_files(const char *first, const char *second)
{
    struct report report = {0};
    scratch_write("a.json", first);
    scratch_write("b.json", second);
    assert_true(report_add_file(&report, "a.json") && report_add_file(&report, "b.json")
                && report_finish(&report));
    return report;
}

static void assert_group(const struct report *report, int index, const char *label, int games, double mean)
{
    assert_string_equal(report->groups[index]->label, label);
    assert_int_equal(report->groups[index]->count, games);
    assert_true(report->groups[index]->summary.score.value == mean);
}

TEST(only_games_played_alike_are_pooled)
{
    struct report report = read_files(GAME(1, 100, SETUP(2, x)) "\n" GAME(1, 700, SETUP(3, x)) "\n",
                                      GAME(2.0, 300.0, SETUP(2.0, x)) "\n" GAME(2, 900, SETUP(2, y)) "\n");
    assert_int_equal(report.count, 3);
    assert_group(&report, 0, "rules lag=2 fingerprint=x", 2, 200);
    assert_group(&report, 1, "rules lag=3", 1, 700);
    assert_group(&report, 2, "rules lag=2 fingerprint=y", 1, 900);
    assert_string_equal(report.common, "see=pixels");
    assert_string_equal(report.notes, "");
    report_destroy(&report);
}

TEST(live_games_stay_with_their_file)
{
    struct report report = read_files(GAME(null, 100, "") "\n" GAME(null, 100, ""), GAME(null, 500, ""));
    assert_group(&report, 0, "rules file=a.json", 2, 100);
    assert_group(&report, 1, "rules file=b.json", 1, 500);
    report_destroy(&report);
}

TEST(repeats_conflicts_and_a_cut_off_line_are_noted)
{
    struct report report =
        read_files("\xEF\xBB\xBF" GAME(1, 100, SETUP(2, x)) "\r\n \r\n" GAME(2, 200, SETUP(2, x)) "\r\n",
                   GAME(1, 100, SETUP(2, x)) "\r" GAME(2, 600, SETUP(2, x)) "\n{\"agent\":\"ru");
    assert_group(&report, 0, "rules", 3, 300);
    assert_true(report.repeated == 1 && report.conflicting == 1 && report.unfinished == 1);
    assert_non_null(strstr(report.notes, "rebuilt"));
    report_destroy(&report);
}

#define LIVE(score, levels, end)                                                                             \
    "{\"score\":" #score ",\"levels_cleared\":" #levels ",\"end\":\"" #end "\"}\n"

TEST(a_game_that_a_limit_cut_short_is_not_averaged_with_longer_ones)
{
    struct report report = read_files(LIVE(54920, 5, gameover) LIVE(240, 0, time),
                                      LIVE(9000, 1, levels) LIVE(12000, 1, gameover) LIVE(30000, 3, levels));
    assert_group(&report, 0, "a player file=a.json", 1, 54920);
    assert_group(&report, 1, "a player file=b.json", 2, 21000);
    assert_holds(report.notes, "Left out, as cut short by a limit while others played on: 2.");
    assert_holds(report.notes, "Counted, though stopped before game over: 1.");
    report_destroy(&report);
}

TEST(games_under_one_limit_are_counted_and_marked)
{
    struct report report =
        read_files(LIVE(100, 0, time) LIVE(300, 0, time), LIVE(9000, 1, levels) LIVE(1000, 0, gameover));
    assert_group(&report, 0, "a player file=a.json end=time", 2, 200);
    assert_group(&report, 1, "a player file=b.json", 2, 5000);
    assert_string_equal(report.notes, "Counted, though stopped before game over: 3.\n");
    report_destroy(&report);
}

TEST(a_benchmark_counts_every_game_and_notes_a_stall)
{
    struct report report =
        read_files("{\"seed\":1,\"score\":100,\"end\":\"time\",\"setup\":{\"seconds\":9}}\n"
                   "{\"seed\":2,\"score\":50,\"end\":\"gameover\",\"setup\":{\"seconds\":9}}\n",
                   "{\"seed\":1,\"score\":700,\"end\":\"time\",\"setup\":{}}\n");
    assert_group(&report, 0, "a player seconds=9", 2, 75);
    assert_string_equal(report.notes, "Counted, though stopped before game over: 1.\n");
    report_destroy(&report);
}

TEST(timings_and_fidelity_are_passed_over)
{
    struct report report =
        read_files(GAME(null, 100, "") "\n{\"fidelity\":{}}\n{\"timings_us\":{},\"looks\":9}\n", "");
    assert_group(&report, 0, "rules", 1, 100);
    assert_string_equal(report.notes, "");
    report_destroy(&report);
}

TEST(a_line_that_is_no_result_is_named)
{
    static const char *const FILES[] = {GAME(1, 100, "") "\nrules  seed 1  score 100\n", "\n{\"frame\":0}\n"};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        struct report report = {0};
        scratch_write("a.json", FILES[i]);
        scratch_catch_errors();
        assert_false(report_add_file(&report, "a.json"));
        assert_one_error_line("a.json:2:", "--json");
        report_destroy(&report);
    }
}

TEST(the_page_maps_deaths_and_keeps_text_as_text)
{
    struct report report = read_files(
        GAME(1, 100,
             ",\"setup\":{\"maze\":\"<script>\\u001b\"},\"format\":9,\"death_list\":["
             "{\"maze\":2,\"col\":29,\"row\":1,\"cause\":\"<img>\"},{\"maze\":2,\"col\":1,\"row\":99}]"),
        GAME(1, 0, ""));
    char *page = report_to_html(&report);
    assert_non_null(strstr(page, "maze=&#60;script&#62;?"));
    assert_non_null(strstr(page, "1 at column 27, row 1"));
    assert_non_null(strstr(page, "Maze 2: 1<"));
    assert_non_null(strstr(page, "17994"));
    static const char *const ABSENT[] = {"<script", "<img", "http", "nan", "inf"};
    for (int i = 0; i < COUNT_OF(ABSENT); i++)
        assert_null(strstr(page, ABSENT[i]));
    free(page);
    report_destroy(&report);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(only_games_played_alike_are_pooled),
        scratch_test(live_games_stay_with_their_file),
        scratch_test(repeats_conflicts_and_a_cut_off_line_are_noted),
        scratch_test(a_game_that_a_limit_cut_short_is_not_averaged_with_longer_ones),
        scratch_test(games_under_one_limit_are_counted_and_marked),
        scratch_test(a_benchmark_counts_every_game_and_notes_a_stall),
        scratch_test(timings_and_fidelity_are_passed_over),
        scratch_test(a_line_that_is_no_result_is_named),
        scratch_test(the_page_maps_deaths_and_keeps_text_as_text),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
