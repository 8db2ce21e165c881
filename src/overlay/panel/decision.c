#include <stdio.h>

#include "cards.h"
#include "mspacbot/base/numbers.h"
#include "overlay/draw/figures.h"
#include "overlay/draw/text.h"
#include "overlay/draw/theme.h"

enum { LINE = 15, KEY_SIZE = 19, FEWEST_FACT_ROWS = 4 };

static const struct style CAPTION = {TYPE_SMALL_BOLD, COLOUR_FAINT, ALIGN_LEFT};

/* A negative value is unknown. */
static void draw_count(const struct canvas *canvas, struct box box, const char *caption, int value)
{
    char digits[12] = "–";
    if (value >= 0)
        snprintf(digits, sizeof digits, "%d", value);
    text_line(canvas, box_take_top(&box, LINE), CAPTION, "%s", caption);
    text_line(canvas, box, (struct style){TYPE_HUGE, value < 0 ? COLOUR_FAINT : COLOUR_TEXT, ALIGN_LEFT},
              "%s", digits);
}

/* Laid out as on a keyboard. */
static void draw_arrow_keys(const struct canvas *canvas, struct box box, enum direction held)
{
    for (enum direction key = DIR_UP; key <= DIR_RIGHT; key++) {
        const struct point place = {(float)direction_dx(key), key == DIR_UP ? -0.5F : 0.5F};
        const struct point centre = point_towards(box_centre(box), place, KEY_SIZE + 2);
        canvas_fill(canvas, shape_box(box_around(centre, KEY_SIZE / 2.0F, KEY_SIZE / 2.0F), 4),
                    key == held ? COLOUR_PLAYER : COLOUR_RAISED);
        canvas_fill(canvas, shape_arrowhead(centre, way_of(key), 5),
                    key == held ? COLOUR_STAGE : COLOUR_FAINT);
    }
}

void draw_progress_card(const struct canvas *canvas, struct box box, const struct moment *moment)
{
    const struct progress unknown = {.score = -1, .lives = -1, .level = -1, .deaths = -1};
    const struct progress *progress = moment->board ? &moment->board->progress : &unknown;
    struct box inside = draw_card(canvas, box, nullptr);
    struct box keys = box_take_right(&inside, 3 * KEY_SIZE + 4);
    draw_arrow_keys(canvas, keys, moment->key);
    if (moment->button != BUTTON_NONE) {
        const char *name = moment->button == BUTTON_COIN ? "coin" : "start";
        draw_tag(canvas, tag_box(canvas, box_centre(keys), name), COLOUR_PLAYER, name);
    }
    draw_count(canvas, box_take_left(&inside, 112), "SCORE", progress->score);
    draw_count(canvas, box_take_left(&inside, 56), "LEVEL", progress->level > 0 ? progress->level : -1);
    draw_count(canvas, box_take_left(&inside, 52), "LIVES", progress->lives);
    draw_count(canvas, inside, "DEATHS", progress->deaths);
}

static void draw_fact(const struct canvas *canvas, struct box box, const struct note_fact *fact)
{
    const float used =
        text_line(canvas, box, (struct style){TYPE_BODY_BOLD, COLOUR_TEXT, ALIGN_RIGHT}, "%s", fact->value);
    box_take_right(&box, used + 4);
    const enum type type = text_width(canvas, TYPE_BODY, fact->name) > box.width ? TYPE_SMALL : TYPE_BODY;
    text_line(canvas, box, (struct style){type, COLOUR_MUTED, ALIGN_LEFT}, "%s", fact->name);
}

void draw_decision_card(const struct canvas *canvas, struct box box, const struct notes *notes)
{
    struct box inside = draw_card(canvas, box, "WHY");
    const struct box headline = box_take_top(&inside, 26);
    if (!notes || !notes->reason[0]) {
        text_line(canvas, headline, (struct style){TYPE_BODY, COLOUR_FAINT, ALIGN_LEFT}, "Nothing to decide");
        return;
    }
    const enum type type =
        text_width(canvas, TYPE_LARGE, notes->reason) > headline.width ? TYPE_BODY_BOLD : TYPE_LARGE;
    text_line(canvas, headline, (struct style){type, COLOUR_GOOD, ALIGN_LEFT}, "%s", notes->reason);
    const int rows = max_int(FEWEST_FACT_ROWS, (notes->fact_count + 1) / 2);
    for (int i = 0; i < notes->fact_count; i++)
        draw_fact(canvas, box_cell(inside, 2, i, inside.height / (float)rows, 20), &notes->facts[i]);
}

void draw_history_card(const struct canvas *canvas, struct box box, const struct history *history,
                       const struct board *board)
{
    struct box inside = draw_card(canvas, box, "BEFORE THAT");
    for (int i = 0; board && i < history->count && inside.height >= LINE; i++) {
        const struct history_entry *entry = &history->entries[i];
        if (entry->time_us == board->time_us && !entry->death)
            continue;
        struct box line = box_take_top(&inside, LINE);
        text_line(canvas, box_take_right(&line, 56), (struct style){TYPE_SMALL, COLOUR_FAINT, ALIGN_RIGHT},
                  "%.1f s ago", (double)(board->time_us - entry->time_us) / 1e6);
        text_line(canvas, line,
                  (struct style){TYPE_BODY, entry->death ? COLOUR_DANGER : COLOUR_MUTED, ALIGN_LEFT}, "%s",
                  entry->reason);
    }
}
