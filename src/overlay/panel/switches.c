#include "switches.h"

#include "overlay/draw/text.h"
#include "overlay/draw/theme.h"
#include "overlay/layout.h"

enum { COLUMNS = 5, SPACING = 4 };

static const struct {
    const char *name;
    uint32_t colour;
    const char *hint;
} LEGEND[SWITCHES] = {
    [SWITCH_PICTURE] = {"Picture", COLOUR_TEXT, "The captured picture, as the classifier saw it."},
    [SWITCH_BOARD] = {"Board", COLOUR_EDIBLE,
                      "The 28x31 cells as the agent has them: walls, pills and actors."},
    [SWITCH_GRAPH] = {"Graph", COLOUR_CROSS,
                      "Nodes: a square is a corner, a ring a junction, a diamond a teleporter."},
    [SWITCH_HEADINGS] = {"Headings", COLOUR_PLAYER,
                         "An arrowhead is the way an actor moves. The eye is the iris that was read."},
    [SWITCH_HIDDEN] = {"Hidden", COLOUR_TELEPORTER,
                       "A ring is an actor remembered in a tunnel or behind another."},
    [SWITCH_TARGETS] = {"Targets", COLOUR_WARNING,
                        "A frame is a ghost's target, the hook its next turn, the shaded cell its last."},
    [SWITCH_PATH] = {"Path", COLOUR_GOOD, "The way that the agent has chosen."},
    [SWITCH_BRANCHES] = {"Branches", COLOUR_BRANCH,
                         "Ways that it weighed and did not take. Those that end in a cross are deadly."},
    [SWITCH_FORECAST] = {"Forecast", COLOUR_DANGER, "Dots show where the agent expects each ghost to go."},
    [SWITCH_HOLD] = {"Hold", COLOUR_WARNING, "Keeps this moment on show while the game goes on."},
};

struct switches switches_default(int count)
{
    struct switches switches = {.count = count};
    for (int which = 0; which < LAYERS; which++)
        switches.on[which] = which != SWITCH_BOARD;
    return switches;
}

struct box switch_box(enum overlay_switch which)
{
    struct box rows = panel_box();
    box_take_top(&rows, rows.height - SWITCHES_HEIGHT);
    struct box cell = box_cell(rows, COLUMNS, (int)which, (SWITCHES_HEIGHT + SPACING) / 2.0F, SPACING);
    cell.height -= SPACING;
    return cell;
}

static bool is_hovered(const struct switches *switches, int which)
{
    return box_holds(switch_box((enum overlay_switch)which), switches->pointer);
}

void switches_click(struct switches *switches)
{
    for (int which = 0; which < switches->count; which++)
        switches->on[which] ^= is_hovered(switches, which);
}

const char *switches_hint(const struct switches *switches)
{
    for (int which = 0; which < switches->count; which++)
        if (is_hovered(switches, which))
            return LEGEND[which].hint;
    return nullptr;
}

void switches_draw(const struct canvas *canvas, const struct switches *switches)
{
    for (int which = 0; which < switches->count; which++) {
        struct box box = switch_box((enum overlay_switch)which);
        const bool on = switches->on[which];
        if (on || is_hovered(switches, which))
            canvas_fill(canvas, shape_box(box, 6),
                        is_hovered(switches, which) ? COLOUR_HOVERED : COLOUR_RAISED);
        else
            canvas_outline(canvas, shape_box(box, 6), 1, COLOUR_RAISED);
        const struct shape lamp = shape_disc(box_centre(box_take_left(&box, 17)), 3.5F);
        canvas_outline(canvas, lamp, on ? 8 : 1, on ? LEGEND[which].colour : COLOUR_FAINT);
        text_line(canvas, box, (struct style){TYPE_SMALL, on ? COLOUR_TEXT : COLOUR_MUTED, ALIGN_LEFT}, "%s",
                  LEGEND[which].name);
    }
}
