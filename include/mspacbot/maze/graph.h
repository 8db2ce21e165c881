/* The graph that lies over a maze: its corners, junctions and tunnel mouths, and the corridors between. */
#pragma once

#include "mspacbot/maze/maze.h"

enum { MAX_NODES = 640, NO_NODE = -1 };

enum node_kind { NODE_CORNER, NODE_CROSS, NODE_TELEPORTER };

struct node {
    struct tile tile;
    uint8_t kind;               /* enum node_kind */
    int16_t next[DIRECTIONS];   /* the node that each direction leads to, or NO_NODE */
    uint8_t length[DIRECTIONS]; /* in tiles */
};

struct graph {
    int node_count;
    struct node nodes[MAX_NODES];
    int16_t node_at[BOARD_ROWS][WRAP_COLS]; /* or NO_NODE */
};

void graph_init(struct graph *graph, const struct maze *maze);

/* The tile's row must be on the board. */
static inline bool graph_is_junction(const struct graph *graph, struct tile tile)
{
    const int node = graph->node_at[tile.row][tile_wrapped_col(tile)];
    return node != NO_NODE && graph->nodes[node].kind == NODE_CROSS;
}
