/* What `bench --json` adds to a game's result, for `report`. Later formats only add keys. */
#pragma once

#include "mspacbot/lab/trial.h"
#include "mspacbot/options/game_options.h"

enum { OUTCOME_FORMAT = 1 };

/* Games may be pooled only if their agents and these objects are equal. `game` has the options as typed. */
json_t *setup_to_json(const struct trial *trial, const struct game_options *game);

/* Adds a reference to `setup`. */
json_t *outcome_to_json(const struct outcome *outcome, json_t *setup);

enum { FINGERPRINT_SIZE = 17 };

void text_fingerprint(const char *text, char fingerprint[FINGERPRINT_SIZE]);
