#include "mspacbot/maze/graph.h"
#include "support/test.h"

static struct maze maze;
static struct graph graph;

static const struct node *node_at(int col, int row)
{
    assert_int_not_equal(graph.node_at[row][col], NO_NODE);
    return &graph.nodes[graph.node_at[row][col]];
}

TEST(nodes_have_their_kinds)
{
    maze_init_arcade(&maze, 1);
    graph_init(&graph, &maze);
    assert_int_equal(node_at(1, 1)->kind, NODE_CORNER);
    assert_int_equal(node_at(6, 4)->kind, NODE_CROSS);
    assert_int_equal(node_at(0, 8)->kind, NODE_TELEPORTER);
    assert_int_equal(graph.node_at[1][2], NO_NODE);
    assert_ptr_equal(&graph.nodes[node_at(0, 8)->next[DIR_LEFT]], node_at(27, 8));
    assert_int_equal(node_at(0, 8)->length[DIR_LEFT], 5);
}

TEST(edges_go_both_ways_and_cover_every_step)
{
    for (int number = 1; number <= ARCADE_MAZES; number++) {
        maze_init_arcade(&maze, number);
        graph_init(&graph, &maze);
        int steps = 0;
        for (int i = 0; i < graph.node_count; i++)
            for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
                const struct node *node = &graph.nodes[i];
                assert_int_equal(node->next[way] != NO_NODE, maze_is_open(&maze, node->tile, way));
                if (node->next[way] != NO_NODE)
                    assert_int_equal(graph.nodes[node->next[way]].next[direction_opposite(way)], i);
                steps += node->length[way];
            }
        for (int row = 0; row < BOARD_ROWS; row++)
            for (int col = 0; col < WRAP_COLS; col++)
                if (maze.cells[row][col] == MAZE_FLOOR)
                    steps -= __builtin_popcount(maze.exits[row][col]);
        assert_int_equal(steps, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nodes_have_their_kinds),
        cmocka_unit_test(edges_go_both_ways_and_cover_every_step),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
