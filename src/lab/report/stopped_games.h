/* Games that a limit stopped. A setup states its limits, but results of `play` have none, and one file of
 * them may hold whole games beside stopped ones. */
#pragma once

#include "mspacbot/lab/report.h"

/* Leaves out those that cannot be compared with the rest of their group, and counts both kinds. */
void sort_out_stopped_games(struct report *report, struct result_group *group);
