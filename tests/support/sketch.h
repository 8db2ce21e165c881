/* Boards written as text, for tests of agents. The sketch is the board's top left corner; the rest is wall.
 *
 *     #  wall    .  pill    o  power pill    f  fruit    M  her
 *     B P I S  the four ghosts    e  an edible ghost    w  a flashing one    y  eyes
 *     < > ^ v  bare floor, which gives the actor behind it that heading */
#pragma once

#include "mspacbot/agent/agent.h"

/* Takes the rows as strings. Keys act at once on this board. It holds until the next sketch. */
#define SKETCH(...) sketch_board((const char *const[]){__VA_ARGS__, nullptr})
struct board *sketch_board(const char *const *rows);

struct trial {
    const struct agent_type *type;
    void *state;
    struct notes notes;
};

/* `ini` holds settings, and may be empty. */
struct settings *settings_from(const char *ini);
void trial_init(struct trial *trial, const char *agent, const char *ini);
void trial_destroy(struct trial *trial);
enum direction trial_decide(struct trial *trial, const struct board *board);

/* A new agent's first decision. */
struct decision {
    enum direction key;
    struct notes notes;
};

struct decision decide_once(const char *agent, const char *ini, const struct board *board);

/* The first path with that role, which must exist. */
const struct note_path *noted_path(const struct notes *notes, enum path_role role);
