#include "layers.h"
#include "overlay/draw/figures.h"
#include "overlay/draw/theme.h"
#include "overlay/layout.h"

static void mark_cell(const struct canvas *canvas, struct tile tile, uint32_t colour)
{
    canvas_block(canvas, cell_box(canvas, tile), colour);
}

static void draw_cell(const struct canvas *canvas, struct tile tile, enum board_cell cell)
{
    if (cell == CELL_WALL)
        mark_cell(canvas, tile, faded(COLOUR_WALL, 0.6F));
    else if (cell == CELL_EDIBLE)
        mark_cell(canvas, tile, COLOUR_EDIBLE);
    else if (cell >= CELL_BLINKY)
        mark_cell(canvas, tile, ghost_colour((enum ghost_name)(cell - CELL_BLINKY)));
    else
        mark_cell(canvas, tile, faded(COLOUR_TEXT, 0.07F));
    if (cell == CELL_PILL || cell == CELL_POWER_PILL) {
        const float radius = cell == CELL_PILL ? 3 : 6;
        canvas_block(canvas, box_around(stage_tile(tile), radius, radius), faded(COLOUR_WARNING, 0.7F));
    }
}

void draw_board(const struct canvas *canvas, const struct board *board)
{
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < BOARD_COLS; col++)
            draw_cell(canvas, tile_at(col, row), board->cells[row][col]);
    if (board->fruit.present)
        mark_cell(canvas, board->fruit.tile, COLOUR_GOOD);
    if (board->player.present)
        mark_cell(canvas, board->player.tile, COLOUR_PLAYER);
}

/* Each corridor is drawn from one of its ends. */
static void draw_corridors(const struct canvas *canvas, const struct node *node)
{
    const struct point from = stage_tile(node->tile);
    for (enum direction way = DIR_DOWN; way <= DIR_RIGHT; way++)
        if (node->next[way] != NO_NODE) {
            const struct point half =
                point_towards((struct point){0, 0}, way_of(way), (float)node->length[way] * TILE_SIZE / 2);
            canvas_block(canvas, box_around(point_towards(from, half, 1), half.x + 0.5F, half.y + 0.5F),
                         faded(COLOUR_CROSS, 0.2F));
        }
}

static void draw_node(const struct canvas *canvas, const struct node *node)
{
    const struct point centre = stage_tile(node->tile);
    if (node->kind == NODE_CORNER)
        canvas_outline(canvas, shape_box(box_around(centre, 4, 4), 1), 1, faded(COLOUR_CORNER, 0.8F));
    else if (node->kind == NODE_CROSS)
        canvas_outline(canvas, shape_disc(centre, 5.5F), 1.3F, faded(COLOUR_CROSS, 0.8F));
    else
        canvas_outline(canvas, shape_diamond(centre, 7.5F), 2, COLOUR_TELEPORTER);
}

void draw_graph(const struct canvas *canvas, const struct graph *graph)
{
    const struct canvas screen = canvas_clipped(canvas, screen_box());
    for (int i = 0; i < graph->node_count; i++)
        draw_corridors(&screen, &graph->nodes[i]);
    for (int i = 0; i < graph->node_count; i++)
        draw_node(canvas, &graph->nodes[i]);
}
