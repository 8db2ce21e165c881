/* What the planner assumes where the game draws a random number. */
#pragma once

#include "mspacbot/game/game.h"

/* The rules must outlive the result. */
struct game_chance guesses_for(const struct game_rules *rules);
