#include "exhibit.h"
#include "mspacbot/base/numbers.h"
#include "overlay/draw/figures.h"
#include "overlay/draw/text.h"
#include "overlay/draw/theme.h"
#include "overlay/layout.h"

enum { TITLE_HEIGHT = 40, MODES_HEIGHT = 28, CARD_HEIGHT = 88, LINE = 20, EXIT_WIDTH = 70 };

static const struct style PLAIN = {TYPE_BODY, COLOUR_MUTED, ALIGN_LEFT};

static const char *const AIMS[MODE_FRIGHTENED][GHOSTS] = {
    [MODE_CHASE] =
        {"Aims at her tile.",
         "Aims four tiles ahead of her. When she faces up, an overflow adds four to the left.",
         "Doubles the line from Blinky to two tiles ahead of her, with the same overflow.",
         "Aims at her from outside the ring of eight tiles, and at the bottom left corner inside it."},
    [MODE_SCATTER] = {"Draws one of the four corners anew for each decision.",
                      "Draws one of the four corners anew for each decision.",
                      "Aims at the bottom right corner.", "Aims at the bottom left corner."},
};

struct box mode_button_box(enum world_mode mode)
{
    struct box rows = panel_box();
    box_take_top(&rows, TITLE_HEIGHT);
    return box_cell(rows, MODES, (int)mode, MODES_HEIGHT, GAP);
}

static struct box card_slot(int index)
{
    struct box rows = panel_box();
    box_take_top(&rows, TITLE_HEIGHT + MODES_HEIGHT + GAP + (float)index * (CARD_HEIGHT + GAP));
    return rows;
}

struct box ghost_card_box(enum ghost_name name)
{
    struct box rest = card_slot((int)name);
    return box_take_top(&rest, CARD_HEIGHT);
}

static void draw_modes(const struct canvas *canvas, const struct exhibit *exhibit)
{
    static const char *const NAMES[MODES] = {"Chase", "Scatter", "Frightened"};
    for (enum world_mode mode = MODE_CHASE; mode < MODES; mode++) {
        const struct box box = mode_button_box(mode);
        const bool current = mode == exhibit->world.mode;
        const uint32_t resting = box_holds(box, exhibit->pointer) ? COLOUR_HOVERED : COLOUR_RAISED;
        canvas_fill(canvas, shape_box(box, 6), current ? COLOUR_PLAYER : resting);
        text_line(canvas, box,
                  (struct style){TYPE_BODY_BOLD, current ? COLOUR_STAGE : COLOUR_MUTED, ALIGN_CENTRE}, "%s",
                  NAMES[mode]);
    }
}

static void draw_exit(const struct canvas *canvas, struct box box, const struct world *world,
                      enum ghost_name name, enum direction exit)
{
    const struct ghost *ghost = &world->game.ghosts[name];
    const bool taken = exit == ghost->next;
    const struct style style = {TYPE_BODY_BOLD, taken ? COLOUR_STAGE : COLOUR_MUTED, ALIGN_LEFT};
    canvas_fill(canvas, shape_box(box_inset(box, 0, 1), 5), taken ? ghost_colour(name) : COLOUR_RAISED);
    canvas_fill(canvas, shape_arrowhead(box_centre(box_take_left(&box, 21)), way_of(exit), 5), style.colour);
    if (ghost->blue)
        text_line(canvas, box, style, "%s", direction_name(exit));
    else
        text_line(canvas, box, style, "%.2f", (double)exit_distance(world, name, exit));
}

static void draw_exits(const struct canvas *canvas, struct box line, const struct world *world,
                       enum ghost_name name)
{
    const struct ghost *ghost = &world->game.ghosts[name];
    if (!world_ghost_decides(world, name)) {
        text_line(canvas, line, (struct style){TYPE_BODY, COLOUR_WARNING, ALIGN_LEFT},
                  ghost->must_reverse ? "The change of mode turns it round"
                                      : "It decides nothing in a tunnel");
        return;
    }
    for (enum direction exit = DIR_UP; exit <= DIR_RIGHT; exit++)
        if (ghost_choices(ghost, &world->rules.maze) >> exit & 1U) {
            draw_exit(canvas, box_take_left(&line, EXIT_WIDTH), world, name, exit);
            box_take_left(&line, GAP);
        }
}

static void draw_ghost_card(const struct canvas *canvas, const struct exhibit *exhibit, enum ghost_name name)
{
    const struct world *world = &exhibit->world;
    const bool plain = exhibit->plain[name];
    struct box inside = draw_card(canvas, ghost_card_box(name), nullptr);
    if (box_holds(ghost_card_box(name), exhibit->pointer))
        canvas_outline(canvas, shape_box(ghost_card_box(name), 7), 1, COLOUR_HOVERED);
    struct box title = box_take_top(&inside, LINE);
    draw_ghost(canvas, box_centre(box_take_left(&title, 16)), 8, faded(ghost_colour(name), plain ? 0.35F : 1),
               world->game.ghosts[name].direction);
    box_take_left(&title, 8);
    text_line(canvas, title, (struct style){TYPE_LARGE, plain ? COLOUR_FAINT : COLOUR_TEXT, ALIGN_LEFT}, "%s",
              ghost_title(name));
    const bool aims = world->mode != MODE_FRIGHTENED;
    if (aims)
        text_line(canvas, title, (struct style){TYPE_SMALL, COLOUR_MUTED, ALIGN_RIGHT},
                  "target: column %d, row %d", world_target(world, name).col, world_target(world, name).row);
    text_paragraph(
        canvas, box_take_top(&inside, inside.height - LINE), PLAIN,
        aims ? AIMS[world->mode][name]
             : "Has no target: it draws a direction, and takes the first open one clockwise from it.");
    if (plain)
        text_line(canvas, inside, (struct style){TYPE_BODY, COLOUR_FAINT, ALIGN_LEFT}, "Details hidden");
    else
        draw_exits(canvas, inside, world, name);
}

static void draw_help(const struct canvas *canvas, struct box box)
{
    static const char *const KEYS[][2] = {
        {"Arrows, WASD", "move everyone by one tile"},
        {"with Shift", "she only turns"},
        {"M", "change the mode"},
        {"1-4, B P I U", "hide a ghost's details"},
        {"R, Esc", "restart, quit"},
    };
    struct box inside = draw_card(canvas, box, nullptr);
    text_paragraph(
        canvas, box_take_top(&inside, 42), PLAIN,
        "A ghost takes the exit nearest to its target, never the way back. Ties go up, left, down, right.");
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        struct box line = box_cell(inside, 1, i, 17, 0);
        text_line(canvas, box_take_left(&line, 116), (struct style){TYPE_BODY_BOLD, COLOUR_TEXT, ALIGN_LEFT},
                  "%s", KEYS[i][0]);
        text_line(canvas, line, PLAIN, "%s", KEYS[i][1]);
    }
}

void draw_exhibit_panel(const struct canvas *canvas, const struct exhibit *exhibit)
{
    struct box panel = panel_box();
    const struct box title = box_take_top(&panel, TITLE_HEIGHT - GAP);
    text_line(canvas, title, (struct style){TYPE_HUGE, COLOUR_PLAYER, ALIGN_LEFT}, "ghosts");
    text_line(canvas, title, (struct style){TYPE_BODY, COLOUR_MUTED, ALIGN_RIGHT}, "level %d, step %d",
              exhibit->world.rules.level, exhibit->world.steps);
    draw_modes(canvas, exhibit);
    for (enum ghost_name name = BLINKY; name <= SUE; name++)
        draw_ghost_card(canvas, exhibit, name);
    draw_help(canvas, card_slot(GHOSTS));
}
