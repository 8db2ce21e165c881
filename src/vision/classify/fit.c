#include "fit.h"

#include <stdlib.h>

#include "mspacbot/base/numbers.h"

/* Scores for a pixel. Keeping to a lane is worth less than any, and only settles ties. */
enum { BODY_SCORE = 2, TRIM_SCORE = 3, BLACK_PENALTY = 3, LANE_SCORE = 1 };

static inline bool is_in_lane(int left, int top)
{
    return ((left + POINT_X) & 7) == 3 || ((top + POINT_Y) & 7) == 4;
}

/* The open pixels of a cell, sorted for the figures of one hue and trim. */
struct cell_pixels {
    union mask hued, hued_in_lanes, trim, black;
};

static inline __attribute__((always_inline)) struct cell_pixels pixels_under(const struct scene *scene,
                                                                             const struct fit *fit)
{
    const union mask hued = fit_pixels(scene, fit, fit->figure->hue);
    return (struct cell_pixels){
        .hued = hued,
        .hued_in_lanes = mask_and(hued, plane_cell(scene->lanes, fit->left, fit->top)),
        .trim = fit_pixels(scene, fit, fit->figure->trim_hue),
        .black = mask_without(plane_cell(&scene->open, fit->left, fit->top),
                              plane_cell(&scene->layers->lit, fit->left, fit->top)),
    };
}

static inline __attribute__((always_inline)) void try_figure(const struct cell_pixels *pixels, struct fit fit,
                                                             struct fit *best)
{
    const struct figure *figure = fit.figure;
    fit.score = BODY_SCORE * mask_overlap(pixels->hued, figure->body)
                + TRIM_SCORE * mask_overlap(pixels->trim, figure->trim)
                + LANE_SCORE * is_in_lane(fit.left, fit.top);
    if (fit.score <= best->score)
        return;
    fit.score -= BLACK_PENALTY * mask_overlap(pixels->black, figure->solid)
                 + figure->astray_penalty * mask_overlap(pixels->hued_in_lanes, figure->clear);
    if (fit.score > best->score)
        *best = fit;
}

COUNTS_BITS static void search(const struct scene *scene, const struct figure *figures, int count,
                               struct rectangle corners, int stride, struct fit *best)
{
    const int first_left = max_int(corners.x, -CELL_PX), first_top = max_int(corners.y, 0);
    const int last_left = min_int(corners.x + corners.width - 1, SCREEN_WIDTH);
    const int last_top = min_int(corners.y + corners.height, SCREEN_HEIGHT) - 1;
    for (int top = last_top; top >= first_top; top -= stride)
        for (int left = first_left; left <= last_left; left += stride) {
            const struct cell_pixels pixels = pixels_under(scene, &(struct fit){figures, left, top, 0});
            for (int i = 0; i < count; i++)
                try_figure(&pixels, (struct fit){&figures[i], left, top, 0}, best);
        }
}

struct fit fit_near(const struct scene *scene, const struct figure *figures, int count,
                    const struct fit *start, int reach)
{
    struct fit best = {.score = LANE_SCORE};
    if (start->figure == nullptr)
        return best;
    for (struct fit centre = *start;; centre = best, reach = 1) {
        const struct rectangle corners = {centre.left - reach, centre.top - reach, 2 * reach + 1,
                                          2 * reach + 1};
        search(scene, figures, count, corners, 1, &best);
        const int moved = max_int(abs(best.left - centre.left), abs(best.top - centre.top));
        if (best.figure == nullptr || moved == 0 || moved < reach)
            return best;
    }
}

struct fit fit_over(const struct scene *scene, const struct figure *figure, int x, int y)
{
    enum { SPAN_PX = CELL_PX - 1 };
    struct fit best = {.score = LANE_SCORE};
    search(scene, figure, 1, (struct rectangle){x - SPAN_PX + 1, y - SPAN_PX + 1, SPAN_PX, SPAN_PX},
           figure->stride, &best);
    return fit_near(scene, figure, 1, &best, 1);
}

struct evidence fit_evidence(const struct scene *scene, const struct fit *fit)
{
    const struct figure *figure = fit->figure;
    const struct cell_pixels pixels = pixels_under(scene, fit);
    const union mask open = plane_cell(&scene->open, fit->left, fit->top);
    const union mask trim = mask_and(pixels.trim, figure->trim);
    const union mask face = mask_and(mask_without(open, pixels.black), figure->face);
    const union mask plain = mask_without(figure->body, figure->face);
    return (struct evidence){
        .expected = mask_overlap(open, plain),
        .found = mask_overlap(pixels.hued, plain),
        .trim_found = mask_count(trim),
        .shown = mask_count(mask_or(mask_or(mask_and(pixels.hued, figure->outline), trim), face)),
        .black = mask_overlap(pixels.black, figure->solid),
        .astray = mask_overlap(pixels.hued_in_lanes, figure->clear),
    };
}
