/* One turn after another: wait for a picture, give it to the bot, press its key, tell the watchers. */
#pragma once

#include "../rig/finder.h"
#include "../rig/notice.h"
#include "framing.h"
#include "pacer.h"

struct loop {
    struct rig *rig;
    struct choice choice;
    struct bot *bot;
    struct pacer pacer;
    struct framing framing;
    bool hands_off; /* the owner wants no more of this game played */

    struct bot_output output; /* of the last turn, like the next two */
    int64_t delay_us;         /* from the picture's appearing to its key being sent */
    const char *withheld;     /* why its key was not sent; nullptr if it was */

    enum button button_down;
    bool has_seen_game; /* in a window that could have keys */
    bool has_strayed;   /* since then, to something that is not the game */
    struct notice notice;
    int64_t status_us;
};

void loop_init(struct loop *loop, struct rig *rig);
void loop_destroy(struct loop *loop);

/* Finds the window if need be. Returns false, with no turn taken, once the rig has stopped. */
bool loop_turn(struct loop *loop);
