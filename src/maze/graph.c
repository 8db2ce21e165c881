#include "mspacbot/maze/graph.h"

/* Returns false for a tile that only continues a straight corridor. */
static bool find_node_kind(const struct maze *maze, struct tile tile, enum node_kind *kind)
{
    const unsigned exits = maze_exits(maze, tile);
    const bool straight =
        exits == (1U << DIR_LEFT | 1U << DIR_RIGHT) || exits == (1U << DIR_UP | 1U << DIR_DOWN);
    const bool tunnel_mouth = (tile.col == 0 && maze_is_open(maze, tile, DIR_LEFT))
                              || (tile.col == BOARD_COLS - 1 && maze_is_open(maze, tile, DIR_RIGHT));
    *kind = __builtin_popcount(exits) > 2 ? NODE_CROSS : tunnel_mouth ? NODE_TELEPORTER : NODE_CORNER;
    return tunnel_mouth || !straight;
}

static void link_node(const struct graph *graph, const struct maze *maze, struct node *node)
{
    for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
        node->next[way] = NO_NODE;
        node->length[way] = 0;
        for (struct tile tile = node->tile; node->next[way] == NO_NODE && maze_is_open(maze, tile, way);) {
            tile = tile_step(tile, way);
            node->next[way] = graph->node_at[tile.row][tile_wrapped_col(tile)];
            node->length[way]++;
        }
    }
}

void graph_init(struct graph *graph, const struct maze *maze)
{
    graph->node_count = 0;
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < WRAP_COLS; col++) {
            const struct tile tile = tile_at(col, row);
            enum node_kind kind;
            graph->node_at[row][col] = NO_NODE;
            if (col < BOARD_COLS && graph->node_count < MAX_NODES && maze_is_floor(maze, tile)
                && find_node_kind(maze, tile, &kind)) {
                graph->node_at[row][col] = (int16_t)graph->node_count;
                graph->nodes[graph->node_count++] = (struct node){.tile = tile, .kind = (uint8_t)kind};
            }
        }
    for (int i = 0; i < graph->node_count; i++)
        link_node(graph, maze, &graph->nodes[i]);
}
