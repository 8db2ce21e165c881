#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/maze/maze_text.h"
#include "mspacbot/text/text.h"
#include "support/scratch.h"

struct habit {
    const char *start, *indent, *line_end;
    bool trims_left, trims_right, swaps_case;
};

static char *retyped(const char *text, struct habit habit)
{
    struct text_builder builder;
    FILE *out = text_builder_start(&builder);
    fputs(habit.start, out);
    for (struct line_reader lines = {.rest = text}; line_reader_next(&lines);) {
        size_t from = habit.trims_left ? strspn(lines.line, " ") : 0, to = lines.length;
        while (habit.trims_right && lines.line[to - 1] == ' ')
            to--;
        fputs(habit.indent, out);
        for (; from < to; from++)
            fputc(lines.line[from] ^ (habit.swaps_case && isalpha(lines.line[from]) ? 'a' ^ 'A' : 0), out);
        fputs(habit.line_end, out);
    }
    return text_builder_finish(&builder);
}

TEST(a_maze_reads_the_same_however_it_was_typed)
{
    static const struct habit HABITS[] = {
        {"", "", "\n", false, false, false},           {"\xEF\xBB\xBF", "", "\r\n", false, true, false},
        {"; my maze\r\r", "", "\r", true, true, true}, {"\n\n", "    ", "  \n\n", false, false, false},
        {"", "\t", "\n", false, true, false},
    };
    for (int number = 1; number <= ARCADE_MAZES; number++)
        for (int i = 0; i < COUNT_OF(HABITS); i++) {
            struct maze arcade, read;
            struct maze_error error;
            char clean[MAZE_TEXT_SIZE];
            maze_init_arcade(&arcade, number);
            maze_to_text(&arcade, clean);
            char *text = retyped(clean, HABITS[i]);
            assert_true(maze_from_text(&read, text, &error));
            assert_memory_equal(&read, &arcade, sizeof read);
            free(text);
        }
}

/* Maze 1 after a comment, with `removed` marks at a tile replaced. */
static char *edited(int col, int row, int removed, const char *marks)
{
    struct maze maze;
    char clean[MAZE_TEXT_SIZE];
    maze_init_arcade(&maze, 1);
    maze_to_text(&maze, clean);
    const int place = row * (BOARD_COLS + 1) + col;
    return text_format("; comment\n%.*s%s%s", place, clean, marks, clean + place + removed);
}

TEST(an_error_has_its_line_and_column)
{
    static const struct {
        int col, row, removed;
        const char *marks;
        int line, column;
        const char *message;
    } CASES[] = {
        {5, 4, 1, "x", 6, 6, "unknown mark"},
        {5, 4, 1, "", 6, 28, "has 27 marks"},
        {5, 4, 2, "", 6, 27, "has 26 marks"},
        {5, 4, 0, ".", 6, 29, "has 29 marks"},
        {3, 1, 1, "#", 3, 3, "dead end"},
        {2, 2, 1, ".", 3, 2, "one tile wide"},
        {0, 4, 1, ".", 6, 1, "both ends"},
        {3, 0, 1, ".", 2, 4, "top and bottom"},
        {13, 12, 1, "#", 14, 14, "the house"},
        {13, 23, 1, "#", 25, 14, "she starts"},
        {12, 11, 1, "#", 13, 13, "round the house"},
        {1, 6, 1, ".", 8, 2, "cannot reach"},
        {0, 30, 29, "", 32, 1, "31 rows"},
        {0, 31, 0, "#\n", 33, 1, "too many"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *text = edited(CASES[i].col, CASES[i].row, CASES[i].removed, CASES[i].marks);
        struct maze maze;
        struct maze_error error;
        assert_false(maze_from_text(&maze, text, &error));
        if (!strstr(error.message, CASES[i].message) || error.line != CASES[i].line
            || error.column != CASES[i].column)
            fail_msg("expected '%s', got %d:%d: %s", CASES[i].message, error.line, error.column,
                     error.message);
        free(text);
    }
}

TEST(blank_pockets_are_wall_and_a_blank_house_is_the_house)
{
    char *texts[] = {edited(0, 6, 2, "  "), edited(11, 14, 6, "      ")};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        struct maze maze;
        scratch_write("maze.txt", texts[i]);
        assert_true(maze_load_file(&maze, "maze.txt"));
        assert_int_equal(maze.number, 1);
        free(texts[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_maze_reads_the_same_however_it_was_typed),
        cmocka_unit_test(an_error_has_its_line_and_column),
        scratch_test(blank_pockets_are_wall_and_a_blank_house_is_the_house),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
