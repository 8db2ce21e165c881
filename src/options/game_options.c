#include "mspacbot/options/game_options.h"

#include <stdlib.h>

#include "mspacbot/base/arcade.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/text/text.h"

#define AT(field) offsetof(struct game_options, field)
#define GAME_COMMANDS "cabinet demo bench tune"

static const struct option_row ROWS[] = {
    {"seed", "S", OPTION_INT, AT(seed), nullptr, 0, MAX_SEED, "cabinet demo",
     "the game's random seed; without it, every game differs"},
    {"seed", "S", OPTION_INT, AT(seed), "1", 0, MAX_SEED, "bench",
     "the first game's seed; the others count up from it"},
    {"seed", "S", OPTION_INT, AT(seed), "1000", 0, MAX_SEED, "tune", "the first seed to train on"},
    {"seed", "S", OPTION_INT, AT(seed), "1", 0, MAX_SEED, "maze", "the seed of a random maze"},
    {"seed", "S", OPTION_INT, AT(seed), "1", 0, MAX_SEED, "ghosts",
     "the seed of the ghosts' random draws and of a random maze"},
    {"level", "N", OPTION_INT, AT(level), "1", 1, LAST_LEVEL, "ghosts", "the level whose maze to explore"},
    {"level", "N", OPTION_INT, AT(level), "1", 1, LAST_LEVEL, "maze", "the level whose maze to print"},
    {"level", "N", OPTION_INT, AT(level), "1", 1, LAST_LEVEL, GAME_COMMANDS, "the level where a game starts"},
    {"lives", "N", OPTION_INT, AT(lives), "3", 1, 99, GAME_COMMANDS, "lives at the start"},
    {"art", "FOLDER", OPTION_TEXT, AT(art), nullptr, 0, 0, GAME_COMMANDS,
     "paint the game with these sprite and tile sheets"},
    {"ghosts", "LIST", OPTION_TEXT, AT(ghosts), nullptr, 0, 0, GAME_COMMANDS,
     "the ghosts that take part: any of blinky,pinky,inky,sue, or none"},
    {"ghost-ai", "NAME", OPTION_TEXT, AT(ghost_ai), nullptr, 0, 0, GAME_COMMANDS,
     "how ghosts hunt: arcade, random, shortest, lookahead or assorted"},
    {"maze", "SPEC", OPTION_TEXT, AT(maze), nullptr, 0, 0, GAME_COMMANDS " maze ghosts",
     "arcade, 1 to 4, a maze file, or random[,small|medium|large|rotate][,mirror]"},
    {"differences", "LIST", OPTION_TEXT, AT(differences), nullptr, 0, 0, GAME_COMMANDS,
     "departures from the arcade, of which the bot is not told; 'random' draws a mix from the seed; "
     "'mspacbot-cabinet --help' lists them"},
};

struct option_table game_options_table(struct game_options *options)
{
    return (struct option_table){ROWS, COUNT_OF(ROWS), options};
}

int game_options_to_arguments(const struct game_options *options, char *arguments[MAX_GAME_ARGUMENTS])
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        char *value = option_is_for(&ROWS[i], "cabinet") ? option_value_text(&ROWS[i], options) : nullptr;
        if (value)
            arguments[count++] = text_format("--%s=%s", ROWS[i].name, value);
        free(value);
    }
    return count;
}
