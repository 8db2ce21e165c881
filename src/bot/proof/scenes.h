/* Tells the game's screens that have no maze, its titles and cutscenes, from anything else on black. */
#pragma once

#include "backdrop.h"
#include "mspacbot/bot/proof.h"

/* All zero to start with. */
struct scenes {
    struct screen title; /* the last one; black until then */

    /* Of the last maze. */
    int64_t maze_us;
    bool play_was_breaking_off;

    /* A level has ended, and only its cutscene has shown since. */
    bool in_cutscene;
    bool actors_have_come;
    struct tile_set lit; /* in its last frame */
};

/* Takes what was read in each screen that had a maze. */
void scenes_follow_maze(struct scenes *scenes, const struct sighting *sighting, int64_t time_us);

/* Returns STANDING_RUNNING for a screen of the game's. */
enum standing scenes_judge(struct scenes *scenes, const struct backdrop *backdrop,
                           const struct reading *reading, int64_t time_us);
