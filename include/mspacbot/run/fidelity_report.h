/* Says how well our rules predicted a game, and where the game differs from them. */
#pragma once

#include <jansson.h>

#include "mspacbot/board/estimate.h"

/* The caller owns the object: {"fidelity": {"rules": [...], "differences": [...]}}. */
json_t *fidelity_report(const struct estimate *estimate);

/* On standard output, as a table or as one line of JSON. */
void fidelity_print(const struct estimate *estimate, bool as_json);
