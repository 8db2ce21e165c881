/* A maze that is accepted can be played, and reads back from its own text. */
#include "fuzz.h"

#include "mspacbot/game/game.h"
#include "mspacbot/maze/maze_text.h"

enum { FRAMES = 600, FRAMES_A_KEY = 8 };

static void play(const struct maze *maze)
{
    static struct distances distances;
    struct game_rules rules;
    struct game game;
    struct rng rng = {1};
    const struct game_chance chance = game_chance_from(&rng);
    distances_init(&distances, maze);
    game_rules_init(&rules, 1, maze, &distances, &(struct game_variant){0});
    game_init(&game, &rules, 3);
    game_skip_ready(&game);
    for (int frame = 0; frame < FRAMES; frame++)
        game_step(&game, &rules, (enum direction)(frame / FRAMES_A_KEY % DIRECTIONS), &chance);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size), printed[MAZE_TEXT_SIZE];
    struct maze maze, again;
    struct maze_error error;
    if (maze_from_text(&maze, text, &error)) {
        maze_to_text(&maze, printed);
        require(maze_from_text(&again, printed, &error)
                && memcmp(again.cells, maze.cells, sizeof maze.cells) == 0);
        play(&maze);
    } else {
        require(error.line > 0 && error.column > 0 && error.message[0]);
    }
    free(text);
    return 0;
}
