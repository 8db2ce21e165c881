/* The one header for a controller of your own, in C or C++; see docs/laboratory.md. Define `mspacbot_agent`,
 * build a shared object, and give its path to --agent. It may call what these headers declare, but of the
 * settings' functions only settings_fill(). */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

#include "mspacbot/agent/agent.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/game/steering.h"

extern const struct agent_type mspacbot_agent __attribute__((visibility("default")));

/* Every controller gets this by including the header, and the program compares it with its own at load. */
extern const size_t mspacbot_board_size __attribute__((visibility("default"), weak));
const size_t mspacbot_board_size = sizeof(struct board);

#ifdef __cplusplus
}
#endif
