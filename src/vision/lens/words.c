#include "words.h"

#include <stdlib.h>

#include "ledges.h"

/* In game pixels. */
enum { HIGH_WIDTH = 31, SPACE_WIDTH = 9, SCORE_WIDTH = 39, LETTER_HEIGHT = 7 };
/* In the picture's: those of a screen that fills the largest picture. */
enum { MAX_WORD_WIDTH = 1500, MAX_WORD_HEIGHT = 200 };

struct search {
    const struct picture *picture;
    int boxed_to[MAX_PICTURE_SIDE / LEDGE_SPACING_PX]; /* for each column, the end of the last box in it */
    struct rectangle *headers;
    int count;
};

struct ink {
    const struct picture *picture;
    int limit;
    int scanline_gap;
};

static bool is_any_lit(const struct ink *ink, enum axis axis, int first, int count, int across)
{
    for (int i = first; i < first + count; i++)
        if (shade_along(ink->picture, axis, i, across) >= ink->limit)
            return true;
    return false;
}

/* The top row of the screen can touch the frame of its window. */
static bool is_frame(const struct ink *ink, struct rectangle box, int y)
{
    int beyond = max_int(box.width, 8 * box.height);
    for (int x = box.x - beyond; x < box.x + box.width + beyond; x++)
        if (shade_at(ink->picture, x, y) < ink->limit)
            return false;
    return true;
}

/* How far it is to the next lit column or row on that side of the box; 0 if further than `reach`. */
static int next_column(const struct ink *ink, struct rectangle box, int step, int reach)
{
    int edge = step < 0 ? box.x : box.x + box.width - 1;
    for (int distance = 1; distance <= reach; distance++)
        if (is_any_lit(ink, AXIS_Y, box.y, box.height, edge + step * distance))
            return distance;
    return 0;
}

static int next_row(const struct ink *ink, struct rectangle box, int step)
{
    int edge = step < 0 ? box.y : box.y + box.height - 1;
    for (int distance = 1; distance <= 1 + ink->scanline_gap; distance++)
        if (is_any_lit(ink, AXIS_X, box.x, box.width, edge + step * distance))
            return is_frame(ink, box, edge + step * distance) ? 0 : distance;
    return 0;
}

/* Grows the box over the gaps between letters, but not over a space. */
static struct rectangle box_word(const struct ink *ink, struct rectangle box)
{
    while (box.width <= MAX_WORD_WIDTH && box.height <= MAX_WORD_HEIGHT) {
        int up = next_row(ink, box, -1);
        int down = next_row(ink, box, 1);
        box.y -= up;
        box.height += up + down;
        int reach = 1 + max_int(box.height * 3 / 5, box.width / 9);
        int left = next_column(ink, box, -1, reach);
        int right = next_column(ink, box, 1, reach);
        box.x -= left;
        box.width += left + right;
        if (up + down + left + right == 0)
            break;
    }
    return box;
}

static bool is_about(double measured, double game_px, double scale)
{
    return fabs(measured - game_px * scale) <= 1 + 2.5 * scale;
}

static bool find_second_word(const struct ink *ink, struct rectangle high, struct rectangle *header)
{
    double scale = (double)high.width / HIGH_WIDTH;
    double aspect = high.height / (LETTER_HEIGHT * scale);
    if (scale < LEAST_SCALE || aspect < LEAST_ASPECT || aspect > MOST_ASPECT)
        return false;
    int space = next_column(ink, high, 1, high.width / 2) - 1;
    if (!is_about(space, SPACE_WIDTH, scale))
        return false;
    struct rectangle score =
        box_word(ink, (struct rectangle){high.x + high.width + space, high.y, 1, high.height});
    *header = (struct rectangle){high.x, high.y, score.x + score.width - high.x, high.height};
    return is_about(score.width, SCORE_WIDTH, scale) && score.height <= high.height + 1 + high.height / 8;
}

static void try_ledge(void *context, struct ledge ledge)
{
    struct search *search = context;
    if (ledge.y < search->boxed_to[ledge.x / LEDGE_SPACING_PX] || ledge.shade < 2 * BLACK_LIMIT
        || search->count == MAX_HEADERS)
        return;
    struct ink ink = {search->picture, ledge.shade / 2, 0};
    struct rectangle stroke = ledge_run(search->picture, ledge, ink.limit);
    ink.scanline_gap = min_int(stroke.width / 8, 4);
    struct rectangle word = box_word(&ink, stroke);
    for (int x = word.x; x < word.x + word.width; x += LEDGE_SPACING_PX) {
        int *boxed_to = &search->boxed_to[x / LEDGE_SPACING_PX];
        *boxed_to = max_int(*boxed_to, word.y + word.height);
    }
    search->count += find_second_word(&ink, word, &search->headers[search->count]);
}

int words_find_headers(const struct picture *picture, struct rectangle headers[MAX_HEADERS])
{
    struct search search = {.picture = picture, .headers = headers};
    ledges_scan(picture, try_ledge, &search);
    return search.count;
}
