/* Ways in which a cabinet may differ from the arcade, without the bot being told. */
#pragma once

#include <stdio.h>

#include "mspacbot/game/rules.h"

/* All zero is the arcade. */
struct differences {
    struct game_variant variant;
    bool current_irises; /* irises show where a ghost is going now, not its next turn */
    int frame_rate_hz;   /* 0 for the arcade's */

    bool short_tunnels, plain_pac_man, no_waves;
    bool double_steps;
    int level_frames; /* if not 0, a level ends after so many steps of the game */

    /* These three belong to the way from picture to key, so whoever drives the cabinet acts them out. */
    int dropped_percent; /* of frames, which are never shown */
    bool changing_lag;
    bool lag_spikes;

    bool self_test; /* it starts with the self-test's garbage, as after a reset */
    bool two_coins;
    bool ignores_keys; /* the stick is dead; coin and start work */
    bool forgets_keys; /* a direction held during READY! counts only once it is pressed again */
    int reset_frames;  /* if not 0, the machine resets this many frames into its first game */

    bool random, wide_random; /* differences_draw() is still to add a mix */
};

enum { DIFFERENCES_TEXT_SIZE = 800 };

/* Adds those of a list such as "no-cornering,ghost-speed=110", or "random".
 * Logs the cause and returns false for an unknown name or a bad value. */
bool differences_parse(struct differences *differences, const char *list);

/* The same for the name that --ghost-ai takes. */
bool differences_parse_ghost_ai(struct differences *differences, const char *name);

/* Replaces `random`, if it is set, by the seed's mix. Those that were named stay. */
void differences_draw(struct differences *differences, uint64_t seed);

/* As a list that differences_parse() reads; empty for the arcade. */
void differences_to_text(const struct differences *differences, char text[DIFFERENCES_TEXT_SIZE]);

/* A line for each name. */
void differences_print_help(FILE *file);

/* Those of them that are rules of the game. */
struct game_variant differences_variant(const struct differences *differences);

int differences_frame_us(const struct differences *differences);
