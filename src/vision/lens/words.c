#include "words.h"

#include <stdlib.h>

#include "ledges.h"

/* In game pixels. */
enum { HIGH_WIDTH = 31, SPACE_WIDTH = 9, SCORE_WIDTH = 39, LETTER_HEIGHT = 7 };
enum { MOST_STROKES_WIDE = 40, MOST_STROKES_HIGH = 14, GROUND_SPOTS = 12 };
/* In the picture's pixels. Anything wider is a frame or a wall. */
enum { MAX_STROKE_WIDTH = 64 };

struct search {
    const struct picture *picture;
    int boxed_to[MAX_PICTURE_SIDE / LEDGE_SPACING_PX]; /* for each column, the end of the last box in it */
    struct header *headers;
    int count;
};

struct ink {
    const struct picture *picture;
    int limit;
    int stroke_width, scanline_gap;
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
    int beyond = max_int(box.width, 4 * box.height);
    int left = box.x, right = box.x;
    while (left > box.x - beyond && shade_at(ink->picture, left, y) >= ink->limit)
        left--;
    while (right < box.x + box.width + beyond && shade_at(ink->picture, right, y) >= ink->limit)
        right++;
    return right - left >= box.width + beyond;
}

/* How far it is to the next lit column on that side of the box; 0 if further than `reach`. */
static int next_column(const struct ink *ink, struct rectangle box, int step, int reach)
{
    int edge = step < 0 ? box.x : box.x + box.width - 1;
    for (int distance = 1; distance <= reach; distance++)
        if (is_any_lit(ink, AXIS_Y, box.y, box.height, edge + step * distance))
            return distance;
    return 0;
}

static int next_row_up(const struct ink *ink, struct rectangle box)
{
    for (int distance = 1; distance <= 1 + ink->scanline_gap; distance++)
        if (is_any_lit(ink, AXIS_X, box.x, box.width, box.y - distance))
            return is_frame(ink, box, box.y - distance) ? 0 : distance;
    return 0;
}

/* Grows the box over the gaps between letters, but not over a space. It does not grow down, where blur joins
 * the words to the score. */
static struct rectangle box_word(const struct ink *ink, struct rectangle box)
{
    while (box.width <= MOST_STROKES_WIDE * ink->stroke_width
           && box.height <= MOST_STROKES_HIGH * ink->stroke_width) {
        int up = next_row_up(ink, box);
        box.y -= up;
        box.height += up;
        int reach = 1 + max_int(box.height * 3 / 5, box.width / 9);
        int left = next_column(ink, box, -1, reach);
        int right = next_column(ink, box, 1, reach);
        box.x -= left;
        box.width += left + right;
        if (up + left + right == 0)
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

/* A ledge part of the way down the letters gives a header that is too low; the one at their feet mends it. */
static void add_header(struct search *search, struct header header)
{
    struct rectangle box = header.box;
    for (struct header *known = search->headers; known < search->headers + search->count; known++) {
        if (abs(known->box.x - box.x) < box.height && abs(known->box.y - box.y) < box.height) {
            *known = header;
            return;
        }
    }
    if (search->count < MAX_HEADERS)
        search->headers[search->count++] = header;
}

/* Saves growing boxes all over a light page. */
static bool stands_on_black(const struct ink *ink, struct rectangle stroke)
{
    int lit = 0;
    for (int i = -GROUND_SPOTS / 2; i < GROUND_SPOTS / 2; i++)
        lit += shade_at(ink->picture, stroke.x + (2 * i + 1) * (stroke.width + 2),
                        stroke.y + 2 + stroke.width / 4)
               >= ink->limit;
    return lit <= GROUND_SPOTS / 2;
}

static void try_ledge(void *context, struct ledge ledge)
{
    struct search *search = context;
    if (ledge.y < search->boxed_to[ledge.x / LEDGE_SPACING_PX] || ledge.shade <= BLACK_LIMIT)
        return;
    int limit = ledge.shade * 3 / 5;
    struct rectangle stroke = ledge_run(search->picture, ledge, limit);
    struct ink ink = {search->picture, limit, stroke.width, min_int(stroke.width / 5, 4)};
    bool is_letter = stroke.width <= MAX_STROKE_WIDTH && stands_on_black(&ink, stroke);
    struct rectangle word = !is_letter ? stroke : box_word(&ink, stroke);
    for (int x = word.x; x < word.x + word.width; x += LEDGE_SPACING_PX) {
        int *boxed_to = &search->boxed_to[x / LEDGE_SPACING_PX];
        *boxed_to = max_int(*boxed_to, word.y + word.height);
    }
    struct rectangle header;
    if (is_letter && find_second_word(&ink, word, &header))
        add_header(search, (struct header){header, limit});
}

int words_find_headers(const struct picture *picture, struct header headers[MAX_HEADERS])
{
    struct search search = {.picture = picture, .headers = headers};
    ledges_scan(picture, try_ledge, &search);
    return search.count;
}
