/* What a number of games say. Games that were interrupted, or whose score is unknown, are left out. */
#pragma once

#include <stdio.h>

#include "mspacbot/result/result.h"

/* A mean with the half-width of its 95% interval, by Student's t. That is NAN for fewer than two values. */
struct mean {
    int count;
    double value, margin;
};

struct mean mean_of(const double *values, int count);

enum { MEAN_TEXT_SIZE = 64 };

/* "18240 +- 1210", with a sign if it is a difference. Returns `text`. */
const char *mean_text(struct mean mean, bool with_sign, char text[MEAN_TEXT_SIZE]);

/* A sum over those games in which the figure is known. */
struct total {
    int games;
    int64_t sum;
};

/* "1.25" for each such game, or "-" if there is none. Returns `text`. */
const char *total_per_game_text(struct total total, char text[MEAN_TEXT_SIZE]);

struct summary {
    struct mean score;
    double median;
    int worst, best;
    int best_level; /* 0 if none is known */
    struct total levels_cleared, deaths;
    int clearing_games; /* that cleared a level */
};

bool result_counts(const struct game_result *result);

struct summary summary_of(const struct game_result *results, int count);
void summary_print(const struct summary *summary, FILE *out);

/* The rival's score less the first's, game by game. */
struct comparison {
    struct mean gain;
    int wins, losses;
};

struct comparison comparison_of(const struct game_result *first, const struct game_result *rival, int count);
/* "better", "worse", or that the games cannot tell. */
const char *comparison_verdict(const struct comparison *comparison);
