#include "mspacbot/maze/maze_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/log.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/text/text.h"
#include "shape.h"

enum { FILE_LIMIT_BYTES = 64 * 1024 };

/* Where a row of the board stands in the text. */
struct typed_row {
    const char *marks; /* without spaces at either end */
    int width;
    int line;
    int spaces; /* before the marks */
    int first_col;
};

static bool fail(struct maze_error *error, int line, int column, const char *message)
{
    *error = (struct maze_error){.line = line, .column = max_int(column, 1)};
    snprintf(error->message, sizeof error->message, "%s", message);
    return false;
}

static bool fail_at(struct maze_error *error, const struct typed_row *row, int col, const char *message)
{
    return fail(error, row->line, row->spaces + col - row->first_col + 1, message);
}

static bool fail_width(struct maze_error *error, const struct typed_row *row)
{
    const int width = row->first_col + row->width;
    char *message = text_format("this row has %d marks, and needs %d", width, BOARD_COLS);
    fail_at(error, row, min_int(width, BOARD_COLS), message);
    free(message);
    return false;
}

static bool find_rows(const char *text, struct typed_row rows[BOARD_ROWS], struct maze_error *error)
{
    struct line_reader lines = {.rest = text};
    int count = 0;
    while (line_reader_next(&lines)) {
        const int spaces = (int)strspn(lines.line, " \t");
        int end = (int)lines.length;
        while (end > spaces && isspace((unsigned char)lines.line[end - 1]))
            end--;
        if (end == spaces || lines.line[spaces] == ';')
            continue;
        if (count == BOARD_ROWS)
            return fail(error, lines.number, 1, "one row too many: a maze has 31");
        const int indent = count == 0 ? spaces : rows[0].spaces;
        rows[count++] = (struct typed_row){lines.line + spaces, end - spaces, lines.number, spaces,
                                           max_int(spaces - indent, 0)};
    }
    return count == BOARD_ROWS
           || fail(error, lines.number + 1, 1, "the text ends too soon: a maze has 31 rows");
}

static bool put_mark(struct maze *maze, struct tile tile, char mark)
{
    static const char MARKS[] = "#-=hH _.oO";
    static const uint8_t CELLS[] = {MAZE_WALL,  MAZE_DOOR,  MAZE_DOOR,  MAZE_HOUSE, MAZE_HOUSE,
                                    MAZE_FLOOR, MAZE_FLOOR, MAZE_FLOOR, MAZE_FLOOR, MAZE_FLOOR};
    const char *known = strchr(MARKS, mark);
    if (!known)
        return false;
    const bool bare_inside =
        strchr(" _", mark) && shape_is_in_house(tile) && shape_house_cell(tile) == MAZE_HOUSE;
    maze->cells[tile.row][tile.col] = bare_inside ? MAZE_HOUSE : CELLS[known - MARKS];
    if (strchr(".oO", mark))
        tile_set_add(mark == '.' ? &maze->pills : &maze->power_pills, tile);
    return true;
}

/* A short row is a tunnel's, which has lost the spaces at its end, or at both ends alike. */
static bool lay_row(struct maze *maze, int row_number, struct typed_row row, struct maze_error *error)
{
    const struct typed_row as_typed = row;
    const int missing = BOARD_COLS - row.first_col - row.width;
    if (row.first_col == 0 && missing > 0)
        row.first_col = missing / 2;
    for (int col = 0; col < BOARD_COLS; col++) {
        const int index = col - row.first_col;
        const char *mark = index >= 0 && index < row.width ? &row.marks[index] : " ";
        if (!put_mark(maze, tile_at(col, row_number), *mark))
            return fail_at(error, &row, col, "unknown mark; use # . o - H or a space");
    }
    return (missing >= 0 && (as_typed.first_col > 0 || missing % 2 == 0)) || fail_width(error, &as_typed);
}

/* People leave the pockets outside a maze blank. Returns false at a dot that she cannot reach. */
static bool wall_up_unreachable(struct maze *maze, struct tile *place)
{
    maze_connect(maze);
    const struct tile start = tile_at(DOOR_LEFT_COL, PLAYER_START_ROW);
    const struct tile_set reached = shape_region(maze, start);
    for (int i = 0; maze_is_floor(maze, start) && i < BOARD_ROWS * BOARD_COLS; i++) {
        *place = tile_at(i % BOARD_COLS, i / BOARD_COLS);
        if (!maze_is_floor(maze, *place) || tile_set_has(&reached, *place))
            continue;
        if (tile_set_has(&maze->pills, *place) || tile_set_has(&maze->power_pills, *place)
            || shape_must_be_floor(*place))
            return false;
        maze->cells[place->row][place->col] = MAZE_WALL;
    }
    maze_connect(maze);
    return true;
}

static bool check_shape(struct maze *maze, const struct typed_row rows[BOARD_ROWS], struct maze_error *error)
{
    struct tile place;
    const char *fault = wall_up_unreachable(maze, &place) ? shape_fault(maze, &place)
                                                          : "she cannot reach this tile from her start";
    if (!fault)
        return tile_set_count(&maze->pills) + tile_set_count(&maze->power_pills) > 0
               || fail(error, rows[0].line, 1, "the maze has no pills; mark some with .");
    /* A fault in or beside a row that had to be centred most likely comes from marks left out. */
    for (int row = max_int(place.row - 1, 0); row <= min_int(place.row + 1, BOARD_ROWS - 1); row++)
        if (rows[row].first_col == 0 && rows[row].width < BOARD_COLS)
            return fail_width(error, &rows[row]);
    return fail_at(error, &rows[place.row], place.col, fault);
}

static int arcade_number(const struct maze *maze)
{
    for (int number = 1; number <= ARCADE_MAZES; number++) {
        struct maze arcade;
        maze_init_arcade(&arcade, number);
        if (maze_same_walls(maze, &arcade))
            return number;
    }
    return 0;
}

bool maze_from_text(struct maze *maze, const char *text, struct maze_error *error)
{
    struct typed_row rows[BOARD_ROWS];
    *maze = (struct maze){0};
    if (!find_rows(text, rows, error))
        return false;
    for (int row = 0; row < BOARD_ROWS; row++)
        if (!lay_row(maze, row, rows[row], error))
            return false;
    if (!check_shape(maze, rows, error))
        return false;
    maze->number = arcade_number(maze);
    return true;
}

bool maze_load_file(struct maze *maze, const char *path)
{
    char *text = text_read_file(path, FILE_LIMIT_BYTES);
    if (!text)
        return false;
    struct maze_error error;
    const bool loaded = maze_from_text(maze, text, &error);
    if (!loaded)
        log_error("%s:%d:%d: %s", path, error.line, error.column, error.message);
    free(text);
    return loaded;
}

void maze_to_text(const struct maze *maze, char text[MAZE_TEXT_SIZE])
{
    static const char MARKS[] = {
        [MAZE_WALL] = '#', [MAZE_FLOOR] = ' ', [MAZE_DOOR] = '-', [MAZE_HOUSE] = 'H'};
    for (int row = 0; row < BOARD_ROWS; row++) {
        for (int col = 0; col < BOARD_COLS; col++, text++) {
            *text = MARKS[maze->cells[row][col]];
            if (tile_set_has(&maze->pills, tile_at(col, row)))
                *text = '.';
            if (tile_set_has(&maze->power_pills, tile_at(col, row)))
                *text = 'o';
        }
        *text++ = '\n';
    }
    *text = '\0';
}
