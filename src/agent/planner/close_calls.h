/* Turns of a ghost that hang on just where she is. A faster follower can be shaken off only at one of those.
 */
#pragma once

#include "mspacbot/game/game.h"

/* For the frame that led to `game`, before which the ghosts headed for `aheads`: the squared pixels by which
 * her leeway fell short, where a ghost near her chose its exit. */
int close_calls(const struct game *game, const struct tile aheads[GHOSTS], const struct game_rules *rules,
                const struct game_chance *chance);
