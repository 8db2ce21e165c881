/* What the tracker keeps, and its parts in the order in which a sighting passes through them. */
#pragma once

#include "mspacbot/base/stretch.h"
#include "mspacbot/track/tracker.h"
#include "trail.h"

/* Whether a real game is on. */
struct session {
    bool is_joining;
    bool was_replaced; /* by another game, with no end shown */
    bool knows_demo_score;
    int demo_score;                /* the first one read beside CREDIT */
    struct seen_actor first_sight; /* of her, while joining */
    int lit_power_pills;
    struct stretch playing, game_over, attract, lost, steady;
};

struct life {
    bool was_at_start;  /* everybody, at some time in this life */
    bool is_touched;    /* by a dangerous ghost, when one was last in sight */
    int last_dot_count; /* before there were none */
    int last_x, last_y; /* her place when it ended */
    struct stretch ready, under_way, no_ghost, no_dot, no_meal, going_on;
};

struct dots {
    bool are_known;
    struct tile_set doubted;        /* the last sighting disagreed with the board, or hid a pill */
    int dark_us;                    /* since a power pill was last lit */
    struct tile_set hidden_in_dark; /* covered at some time in that while */
};

struct level_signs {
    int maze, colours, fruit;
};

struct hud {
    int last_score, last_lives; /* as read, believed or not */
    int believed_score;         /* as shown, so without wraps */
    int wraps;
    int unreadable_us;
    int most_lives;
    int counted_level; /* the lowest that it can be */
    struct level_signs signs;
    int signs_repeated;
};

struct actors {
    struct trail player, fruit;
    struct trail ghosts[GHOSTS];
    struct stretch odd_sights[GHOSTS], odd_player;
    bool fruit_is_touched; /* it vanished under her */
    bool are_flashing;
};

struct prizes {
    int ghosts_since_pill;
    int fruit_memory_us; /* of play, for which one that is not seen may still be out */
};

struct tracker {
    struct board board;
    struct account account;
    struct distances distances;
    struct session session;
    struct life life;
    struct dots dots;
    struct hud hud;
    struct actors actors;
    struct prizes prizes;
    struct stretch refilled, new_maze;
};

/* One sighting on its way through the parts. */
struct update {
    const struct sighting *sighting;
    int elapsed_us;
    int moving_us;                     /* the same, or 0 while the game stands still */
    int points;                        /* by which the score has risen */
    int ghosts_gone, fruit_gone;       /* where she is, so that she must have eaten them */
    struct board_ghost before[GHOSTS]; /* as of the last sighting, under their present names */
};

/* session.c. The first returns true at the first sign of a game. */
bool session_open(struct tracker *tracker, const struct sighting *sighting);
void session_close(struct tracker *tracker, const struct sighting *sighting);

/* life.c. The first is for a maze that has filled again. */
void life_take_refill(struct tracker *tracker, const struct sighting *sighting);
void life_find_start(struct tracker *tracker, const struct sighting *sighting);
void life_update(struct tracker *tracker, const struct update *update);

/* identity.c: fills the account's cast. */
void identify_ghosts(struct tracker *tracker, const struct update *update);

/* actors.c */
void actors_forget(struct tracker *tracker);
void actors_update(struct tracker *tracker, struct update *update);
/* ghosts.c */
void ghosts_update(struct tracker *tracker, struct update *update);

/* dots.c. The first supposes that the maze's own dots lie wherever the sighting cannot tell. */
void dots_start(struct tracker *tracker, const struct sighting *sighting);
bool dots_look_refilled(const struct tracker *tracker, const struct sighting *sighting);
/* `from` is where she was, or nullptr. */
void dots_update(struct tracker *tracker, const struct update *update, const struct tile *from);

/* hud.c */
void hud_start(struct tracker *tracker);
void hud_update(struct tracker *tracker, struct update *update);
void hud_next_level(struct tracker *tracker);

/* moods.c */
void moods_update(struct tracker *tracker, const struct update *update);
/* prizes.c */
void prizes_count(struct tracker *tracker, const struct update *update);
