#include "stage.h"

#include "layers.h"
#include "overlay/draw/theme.h"
#include "overlay/layout.h"

static unsigned roles_shown(const bool *on)
{
    const unsigned ghosts = ((1U << GHOSTS) - 1) << PATH_BLINKY;
    return (on[SWITCH_PATH] ? 1U << PATH_CHOSEN : 0)
           | (on[SWITCH_BRANCHES] ? 1U << PATH_BRANCH | 1U << PATH_DEADLY : 0)
           | (on[SWITCH_FORECAST] ? ghosts : 0);
}

static bool has_markings(const bool *on)
{
    for (int layer = SWITCH_BOARD; layer < LAYERS; layer++)
        if (on[layer])
            return true;
    return false;
}

static void draw_markings(const struct canvas *canvas, const struct moment *moment, const bool *on)
{
    const struct board *board = moment->board;
    if (on[SWITCH_BOARD])
        draw_board(canvas, board);
    if (on[SWITCH_GRAPH])
        draw_graph(canvas, &board->graph);
    if (on[SWITCH_TARGETS])
        draw_previous_cells(canvas, board);
    if (moment->notes)
        draw_paths(canvas, moment->notes, roles_shown(on));
    if (moment->screen && on[SWITCH_PICTURE])
        draw_sprites(canvas, moment->screen, board);
    if (on[SWITCH_TARGETS])
        draw_ghost_intents(canvas, board);
    if (on[SWITCH_HIDDEN])
        draw_hidden_actors(canvas, board);
    if (on[SWITCH_HEADINGS])
        draw_headings(canvas, board);
    if (moment->notes)
        draw_path_labels(canvas, moment->notes, roles_shown(on), board);
}

void draw_stage(const struct canvas *canvas, const struct moment *moment, const struct switches *switches)
{
    const struct canvas stage = canvas_clipped(canvas, stage_box());
    const bool marked = moment->board && moment->board->has_maze && has_markings(switches->on);
    canvas_clear(&stage, COLOUR_STAGE);
    if (moment->screen && switches->on[SWITCH_PICTURE])
        draw_screen(&stage, moment->screen, marked ? &moment->board->maze : nullptr);
    if (marked)
        draw_markings(&stage, moment, switches->on);
    if (switches->on[SWITCH_HOLD])
        canvas_outline(&stage, shape_box(stage_box(), 0), 2, COLOUR_WARNING);
}
