#include "words.h"

#include <stdlib.h>

#include "ledges.h"

/* In game pixels. */
enum { HIGH_WIDTH = 31, SPACE_WIDTH = 9, SCORE_WIDTH = 39, LETTER_HEIGHT = 7 };
enum { MOST_STROKES_WIDE = 40, MOST_STROKES_HIGH = 14, MOST_STROKES_IN_HIGH = 8, GROWTH_ROUNDS = 3 };
/* In the picture's pixels. A wider stroke is a frame or a wall. */
enum { MAX_STROKE_WIDTH = 64, MAX_WORD_WIDTH = 700, LEAST_BLANK_WIDTH = 8 };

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
            return distance;
    return 0;
}

static struct rectangle grown_up(const struct ink *ink, struct rectangle box)
{
    int highest = min_int(MOST_STROKES_HIGH * ink->stroke_width, MAX_WORD_WIDTH / 4);
    for (int up;
         box.height <= highest && (up = next_row_up(ink, box)) > 0 && !is_frame(ink, box, box.y - up);) {
        box.y -= up;
        box.height += up;
    }
    return box;
}

/* Over the gaps between letters, but not over a space. */
static struct rectangle grown_sideways(const struct ink *ink, struct rectangle box, int step)
{
    int widest = min_int(MOST_STROKES_WIDE * ink->stroke_width, MAX_WORD_WIDTH);
    for (int gain = 1; gain > 0 && box.width <= widest;) {
        /* Each of the three falls short for some stretch, blur or first stroke. */
        int reach =
            1 + max_int(max_int(box.height * 3 / 5, box.width / 9), min_int(ink->stroke_width, box.height));
        gain = next_column(ink, box, step, reach);
        box.x -= step < 0 ? gain : 0;
        box.width += gain;
    }
    return box;
}

/* The box does not grow down, where blur joins the words to the score. */
static struct rectangle box_word(const struct ink *ink, struct rectangle box)
{
    for (int round = 0; round < GROWTH_ROUNDS; round++)
        box = grown_sideways(ink, grown_sideways(ink, grown_up(ink, box), -1), 1);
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

/* A few strokes to the left of any in HIGH there is a wide blank. This quick test spares growing boxes all
 * over photographs and pages of text. */
static bool follows_blank(const struct ink *ink, struct rectangle stroke)
{
    int left = stroke.x, strokes = 0;
    for (int x = stroke.x - 1; strokes <= MOST_STROKES_IN_HIGH && stroke.x - x <= MAX_WORD_WIDTH; x--) {
        if (shade_at(ink->picture, x, stroke.y) >= ink->limit) {
            strokes += x < left - 1;
            left = x;
            if (stroke.x - left > MOST_STROKES_WIDE * stroke.width / 2)
                return false;
        } else if (left - x >= LEAST_BLANK_WIDTH + (stroke.x + stroke.width - left) / 3) {
            return x >= 0;
        }
    }
    return false;
}

static void try_ledge(void *context, struct ledge ledge)
{
    struct search *search = context;
    if (ledge.y < search->boxed_to[ledge.x / LEDGE_SPACING_PX] || ledge.shade <= BLACK_LIMIT)
        return;
    int limit = ledge.shade * 3 / 5;
    struct rectangle stroke = ledge_run(search->picture, ledge, limit);
    struct ink ink = {search->picture, limit, stroke.width, min_int(stroke.width / 5, 4)};
    bool is_letter = stroke.width <= MAX_STROKE_WIDTH && follows_blank(&ink, stroke);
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
