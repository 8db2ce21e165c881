/* A beam search over lines of play. At every eighth frame it keeps the best line for each tile and
 * direction, and of those the best few. The last plan is always kept, so a new one is never worse. */
#pragma once

#include "line.h"

struct search;

struct search_result {
    struct plan plan;
    float value;
    bool dies; /* every line did, and this is the longest */
    int lines_tried;
};

struct search *search_create(void);
void search_destroy(struct search *search);

void search_run(struct search *search, const struct game *root, const struct plan *last_plan,
                const struct scene *scene, int width, struct search_result *result);
