/* Settings that a released version had and this one lacks, so that files which name them still load. */
#pragma once

#include <stddef.h>

/* To retire one, add a line "GROUP.NAME", above the nullptr. */
static const char *const RETIRED_SETTINGS[] = {
    "planner.least_doubt", "planner.away_share", "planner.wake_share", "planner.aimless_discount", nullptr,
};
