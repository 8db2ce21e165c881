/* What the estimate's doubts mean for a search. */
#pragma once

#include "mspacbot/board/estimate.h"
#include "weights.h"

enum temper doubts_temper(const struct estimate *estimate);

/* How far out the places of her and a ghost may be by the time that they matter. */
float doubts_spread_px(const struct estimate *estimate);
int doubts_horizon_frames(const struct estimate *estimate, const struct planner_settings *settings);
float doubts_harvest_share(const struct estimate *estimate, const struct planner_settings *settings);
/* Between the moments at which a key can change. */
int doubts_look_frames(const struct estimate *estimate);
void doubts_distrust_waves(struct game_rules *rules, struct game *root, const struct estimate *estimate);
