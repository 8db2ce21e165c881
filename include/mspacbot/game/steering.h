/* How a ghost picks its exit from its look-ahead tile. */
#pragma once

#include "mspacbot/game/game.h"

/* A tile that may lie far off the board. */
struct target {
    int col, row;
};

enum { SCATTER_CORNERS = 4, SUE_SHY_DISTANCE = 64 };

/* As a ghost steps off a tile's centre: it reverses or takes `next`, and looks a tile ahead. Returns whether
 * it asks for a decision. */
bool ghost_leave_centre(struct ghost *ghost);

/* Whether the ghost draws a new corner at each decision, so that its target cannot be known. */
bool ghost_draws_corners(const struct game *game, const struct game_rules *rules, enum ghost_name name);

/* What the ghost, when not blue, steers for. `corner` is the draw, where there is one. */
struct target ghost_target(const struct game *game, const struct game_rules *rules, enum ghost_name name,
                           int corner);

/* The exits that it may take, as bits: the open ones, less the way back. */
unsigned ghost_choices(const struct ghost *ghost, const struct maze *maze);

/* Squared, and blind to the wrap, as the arcade has it. */
int target_distance(struct target target, struct tile from, enum direction exit);

/* Of `choices`, the exit from `from` that ends nearest to the target. */
enum direction target_best_exit(struct target target, struct tile from, unsigned choices);

/* Cruise Elroy does not scatter. */
static inline enum ghost_mode ghost_mode(const struct game *game, const struct game_rules *rules,
                                         enum ghost_name name, bool blue)
{
    return blue                                                                      ? MODE_BLUE
           : game_is_scattering(game, rules) && (name != BLINKY || game->elroy == 0) ? MODE_SCATTERING
                                                                                     : MODE_CHASING;
}

/* How many equally likely draws the policy has, with these exits to choose from. */
int policy_draws(const struct policy *policy, unsigned choices);
/* The exits that are as good as each other by the policy, for one of its draws and with no whim. */
unsigned policy_best_exits(const struct policy *policy, const struct game *game,
                           const struct game_rules *rules, enum ghost_name name, int draw);
/* For each leaning, the exits that it favours. */
void ghost_leanings(const struct game *game, const struct game_rules *rules, enum ghost_name name,
                    unsigned favoured[LEANINGS]);

enum { TIE_ORDERS = 24 };
/* Order 0 is the arcade's: up, left, down, right. */
enum direction break_tie(int tie_order, unsigned exits);

/* The exit that the ghost takes by the rules' policies, as if it were blue or not. */
enum direction ghost_decide(const struct game *game, const struct game_rules *rules, enum ghost_name name,
                            bool blue, const struct game_chance *chance);

/* The exit that it would take in its present mode, if it were a ghost of that kind. */
enum direction ghost_choose(const struct game *game, const struct game_rules *rules, enum ghost_name name,
                            enum ghost_ai ai, const struct game_chance *chance);
/* The same as if it were blue, or not. */
enum direction ghost_choose_as(const struct game *game, const struct game_rules *rules, enum ghost_name name,
                               bool blue, enum ghost_ai ai, const struct game_chance *chance);
