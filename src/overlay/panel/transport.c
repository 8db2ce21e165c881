#include "transport.h"

#include <math.h>

#include "mspacbot/base/numbers.h"
#include "overlay/draw/figures.h"
#include "overlay/draw/text.h"
#include "overlay/draw/theme.h"
#include "overlay/layout.h"

enum { MARGIN = 16, SEEK_HEIGHT = 24, BUTTON_WIDTH = 32, BUTTON_HEIGHT = 24, SPEED_WIDTH = 52 };

/* A jump to a death lands this long before it, while the mistake is being made. */
enum { DEATH_LEAD_US = 2000000 };

static const int SPEEDS_PERCENT[] = {10, 25, 50, 100, 200, 400, 800};

static const char *const HINTS[CONTROLS + 1] = {
    [CONTROL_EARLIER_DEATH] = "To just before the last death: Page Up",
    [CONTROL_BACK] = "A frame back: Left. A second: Shift+Left",
    [CONTROL_PLAY] = "Play or pause: Space",
    [CONTROL_FORWARD] = "A frame on: Right. A second: Shift+Right",
    [CONTROL_LATER_DEATH] = "To just before the next death: Page Down",
    [CONTROL_SLOWER] = "Slower: Down",
    [CONTROL_FASTER] = "Faster: Up",
    [CONTROL_SEEK] = "Click or drag to seek. The ends: Home and End",
    [CONTROLS] = "Space pauses, arrows step, 1 to 9 switch layers",
};

struct box control_box(enum control control)
{
    if (control == CONTROL_SEEK)
        return (struct box){MARGIN, OVERLAY_HEIGHT, OVERLAY_WIDTH - 2 * MARGIN, SEEK_HEIGHT};
    const int left = MARGIN + (int)control * (BUTTON_WIDTH + 4) + (control >= CONTROL_SLOWER ? MARGIN : 0)
                     + (control == CONTROL_FASTER ? SPEED_WIDTH : 0);
    return (struct box){(float)left, OVERLAY_HEIGHT + SEEK_HEIGHT, BUTTON_WIDTH, BUTTON_HEIGHT};
}

enum control control_at(struct point pointer)
{
    enum control control = CONTROL_EARLIER_DEATH;
    while (control < CONTROLS && !box_holds(control_box(control), pointer))
        control++;
    return control;
}

int transport_frames_in(const struct transport *transport, int duration_us)
{
    if (transport->length_us <= 0)
        return duration_us / FRAME_US;
    const double share = fmin(1, duration_us / (double)transport->length_us);
    return max_int(1, (int)lround(share * (transport->frame_count - 1)));
}

static int frame_within(const struct transport *transport, int frame)
{
    return max_int(0, min_int(frame, transport->frame_count - 1));
}

struct transport_command frame_command(enum transport_action action, const struct transport *transport,
                                       int frame)
{
    return (struct transport_command){action, frame_within(transport, frame)};
}

/* `sense` is 1 for the next and -1 for the one before, here and below. */
static struct transport_command death_command(const struct transport *transport, int sense)
{
    for (int i = 0; i < transport->death_count; i++) {
        const int death = transport->deaths[sense > 0 ? i : transport->death_count - 1 - i];
        const struct transport_command command =
            frame_command(TRANSPORT_STEP, transport, death - transport_frames_in(transport, DEATH_LEAD_US));
        if (sign_of(command.value - transport->frame) == sense)
            return command;
    }
    return (struct transport_command){TRANSPORT_NOTHING, 0};
}

static struct transport_command speed_command(const struct transport *transport, int sense)
{
    for (int i = 0; i < COUNT_OF(SPEEDS_PERCENT); i++) {
        const int speed = SPEEDS_PERCENT[sense > 0 ? i : COUNT_OF(SPEEDS_PERCENT) - 1 - i];
        if (sign_of(speed - transport->speed_percent) == sense)
            return (struct transport_command){TRANSPORT_SPEED, speed};
    }
    return (struct transport_command){TRANSPORT_NOTHING, 0};
}

static int frame_at(const struct transport *transport, struct point pointer)
{
    const struct box bar = control_box(CONTROL_SEEK);
    return (int)lroundf((pointer.x - bar.x) / bar.width * (float)(transport->frame_count - 1));
}

struct transport_command control_command(enum control control, const struct transport *transport,
                                         struct point pointer)
{
    switch (control) {
    case CONTROL_EARLIER_DEATH:
    case CONTROL_LATER_DEATH:
        return death_command(transport, control == CONTROL_LATER_DEATH ? 1 : -1);
    case CONTROL_BACK:
    case CONTROL_FORWARD:
        return frame_command(TRANSPORT_STEP, transport,
                             transport->frame + (control == CONTROL_FORWARD ? 1 : -1));
    case CONTROL_SLOWER:
    case CONTROL_FASTER:
        return speed_command(transport, control == CONTROL_FASTER ? 1 : -1);
    case CONTROL_PLAY:
        return (struct transport_command){transport->paused ? TRANSPORT_PLAY : TRANSPORT_PAUSE, 0};
    case CONTROL_SEEK:
        return frame_command(TRANSPORT_SEEK, transport, frame_at(transport, pointer));
    default:
        return (struct transport_command){TRANSPORT_NOTHING, 0};
    }
}

static struct point seek_point(const struct transport *transport, int frame)
{
    const struct box bar = control_box(CONTROL_SEEK);
    const float share = (float)frame_within(transport, frame) / (float)max_int(1, transport->frame_count - 1);
    return (struct point){bar.x + bar.width * share, box_centre(bar).y};
}

static void draw_seek_bar(const struct canvas *canvas, const struct transport *transport)
{
    const struct box bar = control_box(CONTROL_SEEK);
    const struct point knob = seek_point(transport, transport->frame);
    canvas_fill(canvas, shape_box(box_around(box_centre(bar), bar.width / 2 + 2, 2), 2), COLOUR_HOVERED);
    canvas_fill(canvas, shape_line(seek_point(transport, 0), knob, 4), COLOUR_PLAYER);
    for (int i = 0; i < transport->death_count; i++)
        canvas_fill(canvas, shape_box(box_around(seek_point(transport, transport->deaths[i]), 2, 8), 1),
                    COLOUR_DANGER);
    canvas_fill(canvas, shape_disc(knob, 6), COLOUR_TEXT);
}

static void draw_stroke(const struct canvas *canvas, struct point centre, float x, float half_width,
                        float half_height)
{
    canvas_block(canvas, box_around((struct point){centre.x + x, centre.y}, half_width, half_height),
                 COLOUR_TEXT);
}

static void draw_icon(const struct canvas *canvas, enum control control, struct point centre, bool paused)
{
    const struct point way = way_of(control < CONTROL_PLAY ? DIR_LEFT : DIR_RIGHT);
    if (control >= CONTROL_SLOWER) {
        draw_stroke(canvas, centre, 0, 5, 1);
        draw_stroke(canvas, centre, 0, 1, control == CONTROL_FASTER ? 5 : 1);
    } else if (control == CONTROL_PLAY && paused)
        canvas_fill(canvas, shape_arrowhead(centre, way, 7.5F), COLOUR_TEXT);
    else if (control == CONTROL_PLAY) {
        draw_stroke(canvas, centre, -3.5F, 2, 6);
        draw_stroke(canvas, centre, 3.5F, 2, 6);
    } else if (control == CONTROL_BACK || control == CONTROL_FORWARD) {
        canvas_fill(canvas, shape_arrowhead(point_towards(centre, way, 2), way, 5), COLOUR_TEXT);
        draw_stroke(canvas, centre, -4 * way.x, 1, 5);
    } else {
        canvas_fill(canvas, shape_arrowhead(point_towards(centre, way, -5), way, 5), COLOUR_TEXT);
        draw_cross(canvas, point_towards(centre, way, 5), 3, COLOUR_DANGER);
    }
}

void draw_transport(const struct canvas *canvas, const struct transport *transport, struct point pointer)
{
    const enum control hovered = control_at(pointer);
    draw_seek_bar(canvas, transport);
    for (enum control control = CONTROL_EARLIER_DEATH; control < CONTROL_SEEK; control++) {
        canvas_fill(canvas, shape_box(control_box(control), 6),
                    control == hovered ? COLOUR_HOVERED : COLOUR_RAISED);
        draw_icon(canvas, control, box_centre(control_box(control)), transport->paused);
    }
    struct box line = control_box(CONTROL_SLOWER);
    line.width = OVERLAY_WIDTH - MARGIN - line.x;
    box_take_left(&line, BUTTON_WIDTH);
    text_line(canvas, box_take_left(&line, SPEED_WIDTH + 4),
              (struct style){TYPE_BODY_BOLD, COLOUR_TEXT, ALIGN_CENTRE}, "%g×",
              transport->speed_percent / 100.0);
    box_take_left(&line, BUTTON_WIDTH + MARGIN);
    text_line(canvas, line, (struct style){TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT}, "%s", HINTS[hovered]);
    const int centiseconds = (int)(transport->time_us / 10000);
    text_line(canvas, line, (struct style){TYPE_BODY, COLOUR_TEXT, ALIGN_RIGHT}, "%d:%05.2f   frame %d of %d",
              centiseconds / 6000, centiseconds % 6000 / 100.0, transport->frame, transport->frame_count);
}
