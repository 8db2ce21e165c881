#include "scene.h"

#include <math.h>

#include "draw/text.h"
#include "draw/theme.h"
#include "layout.h"
#include "panel/cards.h"
#include "stage/stage.h"

enum { TITLE_HEIGHT = 38, PROGRESS_HEIGHT = 54, DECISION_HEIGHT = 140, HISTORY_HEIGHT = 74 };
enum { GHOSTS_HEIGHT = 114, TIMING_HEIGHT = 88, STATUS_HEIGHT = 26 };

static void draw_title(const struct canvas *canvas, struct box box, const struct moment *moment,
                       const char *hint)
{
    if (hint) {
        text_paragraph(canvas, box, (struct style){TYPE_BODY, COLOUR_TEXT, ALIGN_LEFT}, hint);
        return;
    }
    box_take_left(&box, 12
                            + text_line(canvas, box, (struct style){TYPE_HUGE, COLOUR_PLAYER, ALIGN_LEFT},
                                        "%s", moment->agent ? moment->agent : ""));
    const char *status = moment->status ? moment->status : "";
    const enum type type = text_width(canvas, TYPE_BODY, status) > 1.7F * box.width ? TYPE_SMALL : TYPE_BODY;
    text_paragraph(canvas, box, (struct style){type, COLOUR_TEXT, ALIGN_RIGHT}, status);
}

static struct box take_card(struct box *panel, float height)
{
    const struct box card = box_take_top(panel, height);
    box_take_top(panel, GAP);
    return card;
}

void draw_scene(const struct canvas *canvas, const struct moment *moment, const struct history *history,
                const struct switches *switches)
{
    canvas_clear(canvas, COLOUR_BACKGROUND);
    draw_stage(canvas, moment, switches);
    struct box panel = panel_box();
    draw_title(canvas, take_card(&panel, TITLE_HEIGHT), moment, switches_hint(switches));
    draw_progress_card(canvas, take_card(&panel, PROGRESS_HEIGHT), moment);
    draw_decision_card(canvas, take_card(&panel, DECISION_HEIGHT), moment->notes);
    draw_history_card(canvas, take_card(&panel, HISTORY_HEIGHT), history, moment->board);
    draw_ghosts_card(canvas, take_card(&panel, GHOSTS_HEIGHT), moment->board);
    draw_timing_card(canvas, take_card(&panel, TIMING_HEIGHT), moment);
    switches_draw(canvas, switches);
}

void draw_whole_window(const struct canvas *canvas, const struct picture *picture, const char *status)
{
    struct box rest = {0, 0, OVERLAY_WIDTH, OVERLAY_HEIGHT};
    const struct box room = box_take_top(&rest, OVERLAY_HEIGHT - STATUS_HEIGHT);
    const struct point half = {(float)picture->width / 2, (float)picture->height / 2};
    const float scale = fminf(room.width / half.x, room.height / half.y) / 2;
    canvas_clear(canvas, COLOUR_BACKGROUND);
    canvas_picture(canvas, picture, box_around(box_centre(room), half.x * scale, half.y * scale));
    text_line(canvas, rest, (struct style){TYPE_BODY, COLOUR_TEXT, ALIGN_CENTRE}, "%s", status);
}
