/* What one frame shows. A place is the actor's point as it is drawn: the top left of its 16x16 cell
 * plus (7,8). The hardware's one-pixel shifts while she is energised are not undone. */
#pragma once

#include "mspacbot/base/arcade.h"
#include "mspacbot/maze/maze.h"

enum screen_kind {
    SCREEN_NONE,
    SCREEN_PLAY,
    SCREEN_READY,
    SCREEN_GAMEOVER,
    SCREEN_ATTRACT,
    SCREEN_INTERMISSION
};

/* The first four are in the order of enum ghost_name. */
enum ghost_look { LOOK_RED, LOOK_PINK, LOOK_CYAN, LOOK_ORANGE, LOOK_BLUE, LOOK_WHITE, LOOK_EYES };

enum { UNREADABLE = -1 };
/* So many pills that come back mean that the maze was filled again. Fewer may be scraps of sprites. */
enum { REFILL_PILLS = 12 };

struct seen_actor {
    bool seen;
    bool obstructed; /* partly hidden or clipped, so the place may be a pixel or two out */
    int x, y;
    enum direction facing; /* her mouth or a ghost's iris; DIR_NONE if it cannot be told */
};

struct seen_ghost {
    struct seen_actor actor;
    enum ghost_look look;
};

struct sighting {
    enum screen_kind screen;
    const struct maze *maze; /* nullptr if no walls are known; the classifier owns it, until its next frame */
    int colours;             /* enum maze_colours, or UNREADABLE */
    bool walls_flashing;     /* the white half of the level-clear flash */
    bool dimmed;             /* much darker than before, as when MAME is paused */
    bool credit_shown;       /* CREDIT is in the bottom row, so no real game is on */
    bool push_start_shown;
    int score;                          /* or UNREADABLE */
    int lives;                          /* spare-life icons, or UNREADABLE */
    int level_fruit;                    /* icons at the bottom right, or UNREADABLE */
    struct tile_set pills, power_pills; /* seen for certain; power pills only while they are lit */
    struct tile_set covered;            /* a sprite or text hides the place of the dot */
    struct seen_actor player;
    int ghost_count;
    struct seen_ghost ghosts[GHOSTS];
    struct seen_actor fruit;
    enum fruit_kind fruit_kind;
    struct seen_actor ghost_points; /* the number that stands for her and a ghost just eaten */
};

static inline bool sighting_shows_maze(const struct sighting *sighting)
{
    return sighting->maze && !sighting->dimmed
           && (sighting->screen == SCREEN_PLAY || sighting->screen == SCREEN_READY
               || sighting->screen == SCREEN_GAMEOVER);
}

/* The demo is under GAME OVER. */
static inline bool sighting_shows_play(const struct sighting *sighting)
{
    return sighting_shows_maze(sighting) && sighting->screen != SCREEN_GAMEOVER;
}
