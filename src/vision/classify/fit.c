#include "fit.h"

#include "mspacbot/base/numbers.h"

/* Scores for a pixel. Keeping to a lane is worth less than any, and only settles ties. */
enum { BODY_SCORE = 2, TRIM_SCORE = 3, BLACK_PENALTY = 3, ASTRAY_PENALTY = 2, LANE_SCORE = 1 };

static inline bool is_in_lane(int left, int top)
{
    return ((left + POINT_X) & 7) == 3 || ((top + POINT_Y) & 7) == 4;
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
    fit.score -= ASTRAY_PENALTY * mask_overlap(hued, figure->clear);
    if (most_from_trim > 0)
        fit.score += TRIM_SCORE * mask_overlap(fit_pixels(scene, &fit, figure->trim_hue), figure->trim);
    if (fit.score > best->score)
        *best = fit;
}

COUNTS_BITS static struct fit search(const struct scene *scene, const struct figure *figures, int count,
                                     struct rectangle corners)
{
    const int first_left = max_int(corners.x, -CELL_PX), first_top = max_int(corners.y, 0);
    const int last_left = min_int(corners.x + corners.width - 1, SCREEN_WIDTH);
    const int last_top = min_int(corners.y + corners.height, SCREEN_HEIGHT) - 1;
    struct fit best = {.score = LANE_SCORE};
    for (const struct figure *figure = figures; figure < figures + count; figure++) {
        const int most_from_trim = TRIM_SCORE * mask_count(figure->trim);
        /* Upwards, as sprites are found by their top rows: an early good score cuts the rest short. */
        for (int top = last_top; top >= first_top; top--)
            for (int left = first_left; left <= last_left; left++)
                try_figure(scene, (struct fit){figure, left, top, 0}, most_from_trim, &best);
    }
    return best;
}

struct fit fit_best(const struct scene *scene, const struct figure *figures, int count,
                    struct rectangle corners)
{
    return search(scene, figures, count, corners);
}

struct evidence fit_evidence(const struct scene *scene, const struct fit *fit)
{
    const struct figure *figure = fit->figure;
    const union mask open = plane_cell(&scene->open, fit->left, fit->top);
    const union mask black = mask_without(open, plane_cell(&scene->layers->lit, fit->left, fit->top));
    const union mask hued = fit_pixels(scene, fit, figure->hue);
    const union mask plain = mask_without(figure->body, figure->face);
    return (struct evidence){
        .expected = mask_overlap(open, plain),
        .found = mask_overlap(hued, plain),
        .trim_expected = mask_overlap(open, figure->trim),
        .trim_found = mask_overlap(fit_pixels(scene, fit, figure->trim_hue), figure->trim),
        .black = mask_overlap(black, figure->solid),
        .astray = mask_overlap(hued, figure->clear),
    };
}
