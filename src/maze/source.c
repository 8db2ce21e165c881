#include "mspacbot/maze/source.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/maze/generator.h"
#include "mspacbot/maze/maze_text.h"
#include "mspacbot/text/text.h"

/* Keeps the mazes' random numbers apart from the seed's other streams. */
enum { FIRST_MAZE_STREAM = 1000 };
enum { ROTATION_SPEED_STEP_PERCENT = 10 };

enum source_kind { SOURCE_ARCADE, SOURCE_FIXED, SOURCE_RANDOM };

struct maze_source {
    enum source_kind kind;
    struct maze fixed;
    enum maze_size size;
    bool rotates, mirrored;
};

static bool take_random_words(struct maze_source *source, const char *words)
{
    enum { ROTATE = MAZE_SIZES, MIRROR };
    char *copy = text_format("%s", words), *rest;
    int index = 0;
    for (char *word = strtok_r(copy, ",: ", &rest); word && index >= 0;
         word = strtok_r(nullptr, ",: ", &rest)) {
        index = text_word_index("small medium large rotate mirror mirrored", ' ', word);
        if (index < 0)
            log_error("--maze random takes small, medium, large, rotate and mirror, not '%s'", word);
        else if (index < MAZE_SIZES)
            source->size = (enum maze_size)index;
        source->rotates |= index == ROTATE;
        source->mirrored |= index >= MIRROR;
    }
    free(copy);
    return index >= 0;
}

static bool parse_spec(struct maze_source *source, const char *spec)
{
    static const char RANDOM[] = "random";
    const size_t first_word_length = strcspn(spec, ",:");
    if (first_word_length == strlen(RANDOM) && strncasecmp(spec, RANDOM, first_word_length) == 0) {
        *source = (struct maze_source){.kind = SOURCE_RANDOM, .size = MAZE_LARGE};
        return take_random_words(source, spec + first_word_length);
    }
    const int number = text_word_index("arcade 1 2 3 4", ' ', spec);
    source->kind = number == 0 ? SOURCE_ARCADE : SOURCE_FIXED;
    if (number > 0)
        maze_init_arcade(&source->fixed, number);
    if (number < 0 && text_is_missing(spec)) {
        log_error("there is no maze '%s'; --maze takes arcade, 1 to 4, random, or a file's path", spec);
        return false;
    }
    return number >= 0 || maze_load_file(&source->fixed, spec);
}

struct maze_source *maze_source_create(const char *spec)
{
    struct maze_source *source = memory_zeroed(1, sizeof *source);
    if (!spec || parse_spec(source, spec))
        return source;
    free(source);
    return nullptr;
}

void maze_source_destroy(struct maze_source *source)
{
    free(source);
}

int maze_source_fill(const struct maze_source *source, int level, int arcade_number, uint64_t seed,
                     struct maze *maze)
{
    if (!source || source->kind == SOURCE_ARCADE) {
        maze_init_arcade(maze, arcade_number);
        return 0;
    }
    if (source->kind == SOURCE_FIXED) {
        *maze = source->fixed;
        return 0;
    }
    const enum maze_size size = source->rotates ? (enum maze_size)((level - 1) % MAZE_SIZES) : source->size;
    struct rng rng = rng_stream(seed, FIRST_MAZE_STREAM + (uint64_t)level);
    maze_generate(maze, size, source->mirrored, &rng);
    return source->rotates ? ((int)size - MAZE_MEDIUM) * ROTATION_SPEED_STEP_PERCENT : 0;
}
