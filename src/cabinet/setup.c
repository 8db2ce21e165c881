#include "mspacbot/cabinet/setup.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "mspacbot/base/clock.h"
#include "mspacbot/base/log.h"
#include "mspacbot/maze/source.h"
#include "mspacbot/text/text.h"

enum { ALL_GHOSTS = (1 << GHOSTS) - 1 };

static bool admit_ghost(unsigned *absent, const char *word)
{
    /* Their colours serve as names too. */
    const int index = text_word_index("blinky pinky inky sue red pink cyan orange", ' ', word);
    if (index >= 0)
        *absent &= ~(1U << index % GHOSTS);
    else if (strcasecmp(word, "all") == 0)
        *absent = 0;
    else if (strcasecmp(word, "none") != 0) {
        log_error("there is no ghost '%s'; --ghosts takes any of blinky,pinky,inky,sue, or none", word);
        return false;
    }
    return true;
}

static bool parse_ghosts(unsigned *absent, const char *list)
{
    char *copy = text_format("%s", list);
    bool ok = true;
    *absent = ALL_GHOSTS;
    for (char *rest = copy; ok && rest;)
        ok = admit_ghost(absent, text_trim(strsep(&rest, ",")));
    free(copy);
    return ok;
}

static bool parse_differences(struct differences *differences, const struct game_options *given)
{
    return (!given->differences || differences_parse(differences, given->differences))
           && (!given->ghost_ai || differences_parse_ghost_ai(differences, given->ghost_ai))
           && (!given->ghosts || parse_ghosts(&differences->variant.absent_ghosts, given->ghosts));
}

int cabinet_setup_init(struct cabinet_setup *setup, const struct game_options *given)
{
    const int64_t seed = given->seed == OPTION_UNSET ? clock_now_us() % MAX_SEED : given->seed;
    *setup = (struct cabinet_setup){
        .options = {.seed = (uint64_t)seed, .level = given->level, .lives = given->lives}};
    if (!parse_differences(&setup->options.differences, given))
        return EXIT_USAGE;
    setup->options.mazes = setup->mazes = maze_source_create(given->maze);
    if (!setup->mazes)
        return EXIT_USAGE;
    setup->options.art = setup->art = art_create(given->art);
    if (setup->art)
        return EXIT_SUCCESS;
    maze_source_destroy(setup->mazes);
    return EXIT_FAILURE;
}

void cabinet_setup_destroy(struct cabinet_setup *setup)
{
    art_destroy(setup->art);
    maze_source_destroy(setup->mazes);
}
