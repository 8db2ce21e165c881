/* What an earlier version wrote still opens, and its controller still builds and loads. */
#include <glob.h>
#include <unistd.h>

#include "mspacbot/options/options.h"
#include "support/programs.h"
#include "support/scratch.h"

#define WHOLE_FILES SOURCE_FOLDER "/../shared/released"

/* Runs in a folder where `old` is the version's folder. FFmpeg counts the frames, as a second opinion. */
static const char OPEN_ALL[] =
    "for recording in old/*.mkv; do\n"
    "    frames=$(ffprobe -v error -select_streams v -count_packets -show_entries stream=nb_read_packets "
    "             -of csv=p=0 $recording)\n"
    "    \"$0\" replay $recording --json > frames.json\n"
    "    test $frames -gt 80 -a $frames = $(grep -c '\"recorded_decision\"' frames.json)\n"
    "    tail -n 1 frames.json | grep '\"screen\":\"play\"'\n"
    "done\n"

    "\"$0\" report old/results.json --json --html report.html > rows.json\n"
    "test $(($(grep -o '\"games\":[0-9]*' rows.json | cut -d: -f2 | paste -sd+))) = $(wc -l < "
    "old/results.json)\n"

    /* Each setting keeps its value, or is named in the note. */
    "\"$0\" settings --config old/settings.ini > settings.ini 2> note.txt\n"
    "grep '^[a-z]' old/settings.ini | grep -vxFf settings.ini | while read -r name rest; do\n"
    "    grep -w $name note.txt\n"
    "done\n"

    "\"$0\" maze --maze old/maze.txt | cmp - old/maze.txt\n"

    "cc -Wall -Wextra -Werror -shared -fPIC -I\"$1/include\" old/controller.c -o controller.so\n"
    "\"$0\" bench --agent controller.so --config old/settings.ini --maze old/maze.txt --games 1 --seconds 8 "
    "    --see sprites --json | grep '\"score\":[1-9]'\n"
    "rm old report.html";

static void open_versions(const char *pattern)
{
    glob_t versions;
    assert_int_equal(glob(pattern, 0, nullptr, &versions), 0);
    for (size_t i = 0; i < versions.gl_pathc; i++) {
        assert_int_equal(symlink(versions.gl_pathv[i], "old"), 0);
        program_run(WORDS("sh", "-exc", OPEN_ALL, MSPACBOT, SOURCE_FOLDER));
    }
    globfree(&versions);
}

TEST(our_copies_open)
{
    open_versions(SOURCE_FOLDER "/tests/released/*/");
}

TEST(the_whole_files_open)
{
    if (access(WHOLE_FILES, R_OK) != 0)
        skip();
    open_versions(WHOLE_FILES "/*/");
}

TEST(the_results_of_0_1_0_keep_their_figures)
{
    const char *table = program_run(SCRIPT("\"$0\" report \"$1/tests/released/0.1.0/results.json\""));
    assert_holds(table, " 3     11033 +- 4137   10500   12900    1.00    0.33\n");
    assert_holds(table, " 3      8467 +- 5002    8200   10600    1.00    0.67\n");
}

TEST(a_misspelt_setting_in_an_old_file_is_still_an_error)
{
    struct program *settings =
        program_start(SCRIPT("sed s/tree_depth/tree_dept/ \"$1/tests/released/0.1.0/settings.ini\" > a.ini\n"
                             "\"$0\" settings --config a.ini"));
    assert_int_equal(program_wait(settings), EXIT_USAGE);
    assert_holds(program_errors(settings), "did you mean 'rules.tree_depth'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(our_copies_open),
        program_test(the_whole_files_open),
        program_test(the_results_of_0_1_0_keep_their_figures),
        program_test(a_misspelt_setting_in_an_old_file_is_still_an_error),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
