/* The parts of game_step(), in the order in which a frame uses them. */
#pragma once

#include "mspacbot/game/game.h"

/* Decisions that ghosts have asked for in this frame. A ghost that asks twice gets one. */
struct requests {
    int count;
    struct {
        enum ghost_name name;
        bool blue;
    } asked[GHOSTS];
};

void eyes_move(struct game *game, const struct game_rules *rules, struct requests *requests);
unsigned player_move(struct game *game, const struct game_rules *rules, enum direction key);
void ghosts_move(struct game *game, const struct game_rules *rules, struct requests *requests);
void ghosts_reverse(struct game *game);

void house_place_ghosts(struct game *game, const struct game_rules *rules);
void house_take_in(struct game *game, enum ghost_name name);
void house_revive(struct game *game, enum ghost_name name);
void house_count_dot(struct game *game);
void house_release_by_dots(struct game *game, const struct game_rules *rules);
void house_release_by_time(struct game *game, const struct game_rules *rules);
void house_move_ghosts(struct game *game, const struct game_rules *rules);

void fruit_update(struct game *game, const struct game_rules *rules, const struct game_chance *chance);

void game_add_points(struct game *game, int points);
