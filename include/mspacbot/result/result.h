/* The outcome of one game, as `play`, `bench` and the cabinet print it. */
#pragma once

#include <jansson.h>
#include <stdint.h>

enum { UNKNOWN = -1 };

enum game_end { END_GAMEOVER, END_LEVELS, END_TIME, END_INTERRUPTED };

/* Any number may be UNKNOWN. */
struct game_result {
    const char *agent; /* not owned; may be nullptr */
    int64_t seed;
    int score;
    int level;
    int levels_cleared;
    int deaths;
    int ghosts_eaten;
    int fruit_eaten;
    int64_t frames;
    enum game_end end;
};

/* The caller owns the object, and may add to it. */
json_t *result_to_json(const struct game_result *result);

/* Returns nullptr, or the key whose value a result cannot have. `agent` points into the object. */
const char *result_from_json(const json_t *object, struct game_result *result);

/* One line on standard output, flushed. */
void result_print(const struct game_result *result, bool as_json);
/* The same for any object, which it releases. */
void json_print_line(json_t *object);
