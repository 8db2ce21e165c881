/* The laboratory's commands, run as a user runs them. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/options/options.h"
#include "mspacbot/text/text.h"
#include "support/programs.h"
#include "support/scratch.h"

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static void assert_refused(const char *const *command, int status, const char *words)
{
    struct program *program = program_start(command);
    assert_int_equal(program_wait(program), status);
    assert_holds(program_errors(program), words);
    assert_int_equal(count_of(program_errors(program), "\n"), 1);
    assert_string_equal(program_output(program), "");
}

TEST(shards_from_gnu_parallel_equal_a_single_run)
{
    const char *games = program_run(SCRIPT(
        "export HOME=$PWD; options='--json --seconds 20 --differences random --maze random'\n"
        "\"$0\" bench $options --games 4 --jobs 2 | sort > single.json\n"
        "parallel -q --sshlogin : \"$0\" bench $options --seed {} --games 2 --jobs 1 ::: 1 3 > merged.json\n"
        "sort merged.json | cmp - single.json\n"
        "\"$0\" report --json single.json > single.txt\n"
        "\"$0\" report --json merged.json | cmp - single.txt\n"
        "cat single.json"));
    assert_int_equal(count_of(games, "\"end\":\"time\""), 4);
    assert_int_equal(count_of(games, "\"score\":0,"), 0);
}

TEST(a_game_ends_at_its_level_limit_or_with_its_deaths_listed)
{
    const char *game =
        program_run(SCRIPT("\"$0\" bench --json --games 1 --see state --ghosts none --level 133 --levels 2"));
    assert_holds(game, "\"level\":133,\"levels_cleared\":1,\"deaths\":0");
    assert_holds(game, "\"end\":\"levels\"");
    game = program_run(
        SCRIPT("\"$0\" bench --json --games 1 --see sprites --lives 2 --differences ignores-keys"));
    assert_holds(game, "\"end\":\"gameover\"");
    assert_int_equal(count_of(game, "\"level\":1,\"maze\":1,"), 2);
}

TEST(a_game_that_cannot_go_on_ends)
{
    assert_holds(program_run(SCRIPT("\"$0\" bench --games 1 --see sprites --period 1000 --ghosts none "
                                    "--differences ignores-keys")),
                 "time limit");
}

TEST(ctrl_c_sums_up_what_is_done)
{
    struct program *bench = program_start(
        WORDS(MSPACBOT, "bench", "--games", "100000", "--jobs", "1", "--seconds", "8", "--see", "sprites"));
    AWAIT(program_said(bench, "seed 3 "));
    kill(bench->child.pid, SIGINT);
    assert_int_equal(program_wait(bench), EXIT_FAILURE);
    char *summary = text_format("\n%d games: mean", count_of(program_output(bench), "time limit"));
    assert_holds(program_output(bench), summary);
    free(summary);
}

TEST(a_rival_that_is_the_same_gains_nothing)
{
    assert_holds(program_run(SCRIPT("\"$0\" bench --games 3 --seconds 20 --see sprites --vs rules")),
                 "B - A: +0 +- 0 (95% interval, 3 paired seeds)");
}

TEST(the_label_of_a_rival_names_only_what_is_played)
{
    static const char *const CASES[][3] = {
        {"astar", "rules", "--vs astar and --vs rules both name the rival"},
        {"astar", "tuned", "--vs tuned changes nothing for astar"},
        {"tree_depth=2", "rules.tree_depth=4", "--vs tree_depth=2 is undone"},
        {"tree_depth=2", "paper", "--vs tree_depth=2 is undone"},
        {"empty.ini", "tree_depth=2", "--vs empty.ini changes nothing for rules"},
    };
    scratch_write("empty.ini", "; nothing\n");
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(
            WORDS(MSPACBOT, "bench", "--games=1", "--seconds=1", "--vs", CASES[i][0], "--vs", CASES[i][1]),
            EXIT_USAGE, CASES[i][2]);
    assert_holds(
        program_run(SCRIPT("\"$0\" bench --games 1 --seconds 1 --vs paper --vs tree_depth=3 --vs rules")),
        "B: A with paper, tree_depth=3, rules");
}

TEST(a_path_with_an_equals_sign_is_no_setting)
{
    assert_holds(program_run(SCRIPT("mkdir depth=2; echo 'tree_depth = 2' > depth=2/a.ini\n"
                                    "\"$0\" bench --games 1 --seconds 1 --json --vs depth=2/a.ini")),
                 "\"rules.tree_depth\":\"2\"");
}

TEST(the_keyboard_does_not_set_results_apart)
{
    assert_holds(program_run(SCRIPT("options='--games 1 --seconds 1 --see sprites --json'\n"
                                    "\"$0\" settings --set keys.up=w > all.ini\n"
                                    "\"$0\" bench $options > plain.json\n"
                                    "\"$0\" bench $options --config all.ini | cmp - plain.json\n"
                                    "cat all.ini")),
                 "up = w");
}

TEST(the_ghost_table_has_every_subset)
{
    const char *games =
        program_run(SCRIPT("\"$0\" bench --ghost-table --games 1 --seconds 1 --see sprites --json"));
    assert_int_equal(count_of(games, "\n"), 16);
    assert_int_equal(count_of(games, "sue"), 8);
    assert_holds(games, "\"ghosts\":\"none\"");
}

TEST(an_interrupted_tuning_resumes_to_the_same_settings)
{
    const char *settings =
        program_run(SCRIPT("options='--see sprites --seconds 8 --games 1 --evaluations 12 --check-games 2'\n"
                           "\"$0\" tune $options --out whole.ini > check.txt\n"
                           "head -c 300 whole.ini.progress > resumed.ini.progress\n"
                           "\"$0\" tune $options --out resumed.ini 2>&1 | grep 'resuming with the 5 scores'\n"
                           "cmp whole.ini resumed.ini\n"
                           "test $(grep -c '}$' resumed.ini.progress) = 12\n"
                           "\"$0\" tune $options --out whole.ini 2>&1 | grep -e --force\n"
                           "\"$0\" settings --config whole.ini > all.ini\n"
                           "cat whole.ini"));
    assert_holds(settings, "On 2 fresh seeds from 1001");
    assert_holds(settings, "[rules]");
}

TEST(the_example_builds_against_the_installed_package_and_plays)
{
    const char *output = program_run(
        SCRIPT("cmake --install \"$(dirname \"$0\")\" --prefix \"$PWD/usr\" > install.txt\n"
               "grep -q 'ghost\\\\-table' usr/share/man/man6/mspacbot-bench.6\n"
               "export PKG_CONFIG_PATH=usr/share/pkgconfig\n"
               "cc -shared -fPIC $(pkg-config --cflags mspacbot) usr/share/doc/mspacbot/examples/timid.c -o "
               "timid.so\n"
               "usr/bin/mspacbot bench --agent timid.so --set fear_tiles=3 --games 1 --seconds 12 --json"));
    assert_holds(output, "{\"agent\":\"timid\"");
    assert_holds(output, "\"timid.fear_tiles\":\"3\"");
    assert_int_equal(count_of(output, "\"score\":0,"), 0);
}

TEST(two_builds_of_a_controller_are_compared_and_never_pooled)
{
    const char *groups =
        program_run(SCRIPT("for level in 0 1; do cc -O$level -shared -fPIC -I\"$1/include\" "
                           "\"$1/examples/timid.c\" -o $level.so; done\n"
                           "\"$0\" bench --agent 0.so --vs 1.so --set fear_tiles=3 --games 1 "
                           "--seconds 1 --see sprites --json |\n"
                           "\"$0\" report --json -"));
    assert_int_equal(count_of(groups, "\"label\":\"timid fingerprint="), 2);
}

/* Of the settings' functions a controller gets one, as plugin.h says. */
TEST(the_program_exports_just_what_the_controller_header_declares)
{
    const char *differences = program_run(
        SCRIPT("gcc -fsyntax-only -aux-info declared.txt -I\"$1/include\" -x c "
               "\"$1/include/mspacbot/agent/plugin.h\"\n"
               "sed -n 's/.*mspacbot.*:NC .. extern [^(]*\\b\\([a-z_0-9]\\+\\) (.*/\\1/p' declared.txt |\n"
               "    sed '/^settings_fill$/!{/^settings_/d}' | sort > declared\n"
               "nm -DP --defined-only \"$0\" | sed -n 's/^\\([a-z][^ ]*\\) T .*/\\1/p' | grep -vx main | "
               "sort > exported\n"
               "diff declared exported || echo 'Mend src/cli/plugin_symbols.list.'"));
    assert_string_equal(differences, "");
}

TEST(a_controller_built_for_another_board_is_refused)
{
    program_run(SCRIPT("cp -r \"$1/include\" .\n"
                       "sed -i 's/^struct board {/& char more[64];/' include/mspacbot/board/board.h\n"
                       "cc -shared -fPIC -Iinclude \"$1/examples/timid.c\" -o timid.so"));
    assert_refused(WORDS(MSPACBOT, "bench", "--agent=timid.so", "--games=1", "--seconds=1"), EXIT_USAGE,
                   "was built for a board of");
}

TEST(a_controller_may_be_written_in_cpp)
{
    scratch_write("left.cpp",
                  "#include <mspacbot/agent/plugin.h>\n"
                  "static void *create(const settings *) { return nullptr; }\n"
                  "static void destroy(void *) {}\n"
                  "static direction decide(void *, const board *, notes *said)\n"
                  "{ notes_reason(said, \"%s\", direction_name(DIR_LEFT)); return DIR_LEFT; }\n"
                  "const agent_type mspacbot_agent =\n"
                  "    {AGENT_INTERFACE_VERSION, \"left\", 0, nullptr, create, destroy, decide};\n");
    assert_holds(
        program_run(SCRIPT("c++ -Wall -Wextra -Werror -fvisibility=hidden -shared -fPIC -I\"$1/include\" "
                           "left.cpp -o left.so\n"
                           "\"$0\" bench --agent left.so --games 1 --seconds 6 --see sprites --json")),
        "{\"agent\":\"left\"");
}

TEST(force_replaces_no_input_and_no_folder)
{
    static const char GAME[] = "{\"score\":10,\"end\":\"time\"}\n";
    scratch_write("a.json", GAME);
    assert_refused(WORDS(MSPACBOT, "report", "a.json", "--html", "./a.json", "--force"), EXIT_USAGE,
                   "another name");
    assert_int_equal(scratch_size("a.json"), strlen(GAME));
    assert_refused(WORDS(MSPACBOT, "replay", "a.json", "--export=b.gif", "--record=b.gif", "--force"),
                   EXIT_USAGE, "give each its own");
    assert_refused(WORDS(MSPACBOT, "tune", "--out", ".", "--force"), EXIT_FAILURE, "is a folder");
}

TEST(only_the_agent_that_plays_is_tuned)
{
    assert_refused(WORDS(MSPACBOT, "tune", "--out=a.ini", "--vary=astar.path_tiles"), EXIT_USAGE, "--agent");
    assert_refused(WORDS(MSPACBOT, "tune", "--out=a.ini", "--vary=tree_depth=1:2", "--vary=tree_depth=4:5",
                         "--games=1", "--seconds=1", "--evaluations=1", "--check-games=2"),
                   EXIT_USAGE, "twice");
    assert_int_equal(scratch_size("a.ini.progress"), -1);
}

TEST(a_bench_stops_when_its_results_cannot_be_written)
{
    struct program *bench = program_start(
        SCRIPT("\"$0\" bench --json --games 50 --jobs 1 --seconds 1 --see sprites > /dev/full"));
    assert_int_equal(program_wait(bench), EXIT_FAILURE);
    assert_holds(program_errors(bench), "\n1 game: mean");
    assert_holds(program_errors(bench), "space on the disk");
}

TEST(an_unknown_figure_is_not_taken_for_0)
{
    scratch_write("a.json", "{\"score\":10,\"levels_cleared\":4,\"deaths\":null,\"end\":\"gameover\"}\n"
                            "{\"score\":10,\"levels_cleared\":null,\"deaths\":null,\"end\":\"gameover\"}\n");
    assert_holds(program_run(SCRIPT("\"$0\" report a.json --html a.html")), "    4.00       -\n");
    assert_holds(program_run(WORDS("cat", "a.html")), "<td>4.00<td>-\n");
    assert_holds(program_run(SCRIPT("\"$0\" report a.json --json")),
                 "\"highest_level\":null,\"levels_cleared\":null,\"deaths\":null");
}

TEST(names_stay_text_and_keep_the_table_straight)
{
    scratch_write("a.json", "{\"agent\":\"Zo\\u00eb\",\"score\":10,\"end\":\"time\"}\n"
                            "{\"agent\":\"\\u009b\\u001b\",\"score\":10,\"end\":\"time\"}\n");
    const char *table = program_run(WORDS(MSPACBOT, "report", "a.json"));
    assert_holds(table, "\nZo\xC3\xAB                                   1 ");
    assert_holds(table, "\n???                                   1 ");
}

TEST(wrong_usage_gives_one_line_and_status_2)
{
    static const char *const CASES[][3] = {
        {"bnech", nullptr, "did you mean 'bench'"},
        {"bench", "--agent=best", "choose rules"},
        {"bench", "--agent=./absent.so", "absent.so"},
        {"bench", "--agent=./empty.so", "must define"},
        {"bench", "--agent=./old.so", "build it again"},
        {"bench", "--set=rules.irris=no", "did you mean 'rules.iris'"},
        {"bench", "--vs=absent.ini", "absent.ini"},
        {"demo", "--size=x", "672x864"},
        {"demo", "--size=640", "672x864"},
        {"bench", "--config=tunned", "choose paper, tuned"},
        {"maze", "--maze=randm", "1 to 4, random"},
        {"bench", "--vs=astar.path_tiles=2", "changes nothing for rules"},
        {"tune", nullptr, "--out"},
    };
    program_run(SCRIPT("echo 'int other;' | cc -shared -x c - -o empty.so\n"
                       "echo 'int mspacbot_agent[64] = {-1};' | cc -shared -x c - -o old.so"));
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(WORDS(MSPACBOT, CASES[i][0], CASES[i][1]), EXIT_USAGE, CASES[i][2]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(shards_from_gnu_parallel_equal_a_single_run),
        program_test(a_game_ends_at_its_level_limit_or_with_its_deaths_listed),
        program_test(a_game_that_cannot_go_on_ends),
        program_test(ctrl_c_sums_up_what_is_done),
        program_test(a_rival_that_is_the_same_gains_nothing),
        program_test(the_label_of_a_rival_names_only_what_is_played),
        program_test(a_path_with_an_equals_sign_is_no_setting),
        program_test(the_keyboard_does_not_set_results_apart),
        program_test(the_ghost_table_has_every_subset),
        program_test(an_interrupted_tuning_resumes_to_the_same_settings),
        program_test(the_example_builds_against_the_installed_package_and_plays),
        program_test(two_builds_of_a_controller_are_compared_and_never_pooled),
        program_test(the_program_exports_just_what_the_controller_header_declares),
        program_test(a_controller_built_for_another_board_is_refused),
        program_test(a_controller_may_be_written_in_cpp),
        program_test(force_replaces_no_input_and_no_folder),
        program_test(only_the_agent_that_plays_is_tuned),
        program_test(a_bench_stops_when_its_results_cannot_be_written),
        program_test(an_unknown_figure_is_not_taken_for_0),
        program_test(names_stay_text_and_keep_the_table_straight),
        program_test(wrong_usage_gives_one_line_and_status_2),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
