/* The pictures of the web page: inline SVG, styled by assets/report/style.css. */
#pragma once

#include "mspacbot/lab/report.h"

void chart_scores(FILE *out, const struct report *report);
void chart_survival(FILE *out, const struct report *report);
void chart_deaths(FILE *out, const struct result_group *group);

/* The share of games that go on to clear 0, 1, 2... levels, by Kaplan and Meier: a game that a limit ended
 * counts only as far as it went. Returns how many shares are known. */
enum { SURVIVAL_STEPS = 257 };
int survival_shares(const struct game_result *results, int count, double shares[SURVIVAL_STEPS]);
