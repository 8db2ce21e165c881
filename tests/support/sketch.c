#include "support/sketch.h"

#include <string.h>

#include "mspacbot/agent/builtin.h"
#include "mspacbot/bot/bot.h"
#include "support/test.h"

enum { AMPLE_BLUE_FRAMES = 300 };

static char marks[BOARD_ROWS][BOARD_COLS];

static struct board_actor actor_at(struct tile tile)
{
    struct board_actor actor = {.present = true,
                                .x = tile_centre_x(tile),
                                .y = tile_centre_y(tile),
                                .tile = tile,
                                .heading = DIR_NONE,
                                .speed = 1};
    for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
        const struct tile next = tile_step(tile, way);
        if (tile_is_on_board(next) && marks[next.row][next.col] == "^<v>"[way])
            actor.heading = way;
    }
    return actor;
}

/* Nameless ghosts take the names that are left, from Sue back. */
static void place_ghost(struct board *board, char mark, struct tile tile)
{
    static const char NAMES[] = "BPIS";
    int name = SUE;
    if (strchr(NAMES, mark))
        name = (int)(strchr(NAMES, mark) - NAMES);
    else
        while (name > BLINKY
               && (board->ghosts[name].actor.present || memchr(marks, NAMES[name], sizeof marks)))
            name--;
    const enum ghost_mood mood = mark == 'e'   ? MOOD_EDIBLE
                                 : mark == 'w' ? MOOD_FLASHING
                                 : mark == 'y' ? MOOD_EYES
                                               : MOOD_DANGEROUS;
    board->ghosts[name] = (struct board_ghost){.actor = actor_at(tile), .mood = mood, .iris = DIR_NONE};
    if (mood_is_edible(mood))
        board->edible_frames_left = AMPLE_BLUE_FRAMES;
}

static void place_mark(struct board *board, struct tile tile)
{
    const char mark = marks[tile.row][tile.col];
    board->maze.cells[tile.row][tile.col] = mark == '#' ? MAZE_WALL : MAZE_FLOOR;
    if (mark == '.' || mark == 'o')
        tile_set_add(mark == '.' ? &board->pills : &board->power_pills, tile);
    else if (mark == 'M' || mark == 'f')
        *(mark == 'M' ? &board->player : &board->fruit) = actor_at(tile);
    else if (strchr("BPISewy", mark))
        place_ghost(board, mark, tile);
}

struct board *sketch_board(const char *const *rows)
{
    static struct board board;
    static struct distances distances;
    memset(marks, '#', sizeof marks);
    for (int row = 0; rows[row]; row++) {
        assert_in_range(strlen(rows[row]), 1, BOARD_COLS);
        memcpy(marks[row], rows[row], strlen(rows[row]));
    }
    board = (struct board){.has_maze = true,
                           .key_down = DIR_NONE,
                           .distances = &distances,
                           .estimate.valid = true,
                           .progress = {.level = 1, .phase = LIFE_PLAYING},
                           .work_percent = 100};
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < BOARD_COLS; col++)
            place_mark(&board, tile_at(col, row));
    maze_connect(&board.maze);
    graph_init(&board.graph, &board.maze);
    distances_init(&distances, &board.maze);
    board_survey(&board);
    return &board;
}

struct settings *settings_from(const char *ini)
{
    struct settings *settings = settings_create();
    bot_declare_settings(settings, nullptr);
    assert_true(settings_load_text(settings, ini, "the test"));
    return settings;
}

void trial_init(struct trial *trial, const char *agent, const char *ini)
{
    struct settings *settings = settings_from(ini);
    trial->type = agent_find(agent);
    trial->state = trial->type->create(settings);
    settings_destroy(settings);
}

void trial_destroy(struct trial *trial)
{
    trial->type->destroy(trial->state);
}

enum direction trial_decide(struct trial *trial, const struct board *board)
{
    notes_clear(&trial->notes);
    return trial->type->decide(trial->state, board, &trial->notes);
}

struct decision decide_once(const char *agent, const char *ini, const struct board *board)
{
    struct trial trial;
    trial_init(&trial, agent, ini);
    const enum direction key = trial_decide(&trial, board);
    trial_destroy(&trial);
    return (struct decision){key, trial.notes};
}

const struct note_path *noted_path(const struct notes *notes, enum path_role role)
{
    for (int i = 0; i < notes->path_count; i++)
        if (notes->paths[i].role == role)
            return &notes->paths[i];
    fail_msg("no path with role %d", role);
    return nullptr;
}
