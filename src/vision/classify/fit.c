#include "fit.h"

#include <stdlib.h>

#include "mspacbot/base/numbers.h"

/* Scores for a pixel. Keeping to a lane is worth less than any, and only settles ties. */
enum { BODY_SCORE = 2, TRIM_SCORE = 3, BLACK_PENALTY = 3, LANE_SCORE = 1 };

static inline bool is_in_lane(int left, int top)
{
    return ((left + POINT_X) & 7) == 3 || ((top + POINT_Y) & 7) == 4;
}

static inline int count_astray(const struct scene *scene, const struct fit *fit, union mask hued)
{
    return mask_overlap(mask_and(hued, plane_cell(scene->lanes, fit->left, fit->top)), fit->figure->clear);
}

static inline __attribute__((always_inline)) void try_figure(const struct scene *scene, struct fit fit,
                                                             int most_from_trim, struct fit *best)
{
    const struct figure *figure = fit.figure;
    const union mask hued = fit_pixels(scene, &fit, figure->hue);
    fit.score = BODY_SCORE * mask_overlap(hued, figure->body) + LANE_SCORE * is_in_lane(fit.left, fit.top);
    if (fit.score + most_from_trim <= best->score)
        return;
    const union mask black = mask_without(plane_cell(&scene->open, fit.left, fit.top),
                                          plane_cell(&scene->layers->lit, fit.left, fit.top));
    fit.score -= BLACK_PENALTY * mask_overlap(black, figure->solid);
    fit.score -= figure->astray_penalty * count_astray(scene, &fit, hued);
    if (most_from_trim > 0)
        fit.score += TRIM_SCORE * mask_overlap(fit_pixels(scene, &fit, figure->trim_hue), figure->trim);
    if (fit.score > best->score)
        *best = fit;
}

COUNTS_BITS static void search(const struct scene *scene, const struct figure *figure,
                               struct rectangle corners, int stride, struct fit *best)
{
    const int first_left = max_int(corners.x, -CELL_PX), first_top = max_int(corners.y, 0);
    const int last_left = min_int(corners.x + corners.width - 1, SCREEN_WIDTH);
    const int last_top = min_int(corners.y + corners.height, SCREEN_HEIGHT) - 1;
    const int most_from_trim = TRIM_SCORE * mask_count(figure->trim);
    /* Upwards, as sprites are found by their top rows: an early good score cuts the rest short. */
    for (int top = last_top; top >= first_top; top -= stride)
        for (int left = first_left; left <= last_left; left += stride)
            try_figure(scene, (struct fit){figure, left, top, 0}, most_from_trim, best);
}

struct fit fit_near(const struct scene *scene, const struct figure *figures, int count,
                    const struct fit *start, int reach)
{
    struct fit best = {.score = LANE_SCORE};
    if (start->figure == NULL)
        return best;
    for (struct fit centre = *start;; centre = best, reach = 1) {
        const struct rectangle corners = {centre.left - reach, centre.top - reach, 2 * reach + 1,
                                          2 * reach + 1};
        for (int i = 0; i < count; i++)
            search(scene, &figures[i], corners, 1, &best);
        const int moved = max_int(abs(best.left - centre.left), abs(best.top - centre.top));
        if (best.figure == NULL || moved == 0 || moved < reach)
            return best;
    }
}

struct fit fit_over(const struct scene *scene, const struct figure *figure, int x, int y)
{
    enum { SPAN_PX = CELL_PX - 1 };
    struct fit best = {.score = LANE_SCORE};
    search(scene, figure, (struct rectangle){x - SPAN_PX + 1, y - SPAN_PX + 1, SPAN_PX, SPAN_PX},
           figure->stride, &best);
    return fit_near(scene, figure, 1, &best, 1);
}

struct evidence fit_evidence(const struct scene *scene, const struct fit *fit)
{
    const struct figure *figure = fit->figure;
    const union mask open = plane_cell(&scene->open, fit->left, fit->top);
    const union mask black = mask_without(open, plane_cell(&scene->layers->lit, fit->left, fit->top));
    const union mask hued = fit_pixels(scene, fit, figure->hue);
    const union mask trim = mask_and(fit_pixels(scene, fit, figure->trim_hue), figure->trim);
    const union mask face = mask_and(mask_without(open, black), figure->face);
    const union mask plain = mask_without(figure->body, figure->face);
    return (struct evidence){
        .expected = mask_overlap(open, plain),
        .found = mask_overlap(hued, plain),
        .trim_found = mask_count(trim),
        .shown = mask_count(mask_or(mask_or(mask_and(hued, figure->outline), trim), face)),
        .black = mask_overlap(black, figure->solid),
        .astray = count_astray(scene, fit, hued),
    };
}
