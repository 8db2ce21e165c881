#include "mspacbot/maze/distances.h"

#include <string.h>

static void index_floor(struct distances *distances, const struct maze *maze)
{
    distances->floor_count = 0;
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = -2; col < WRAP_COLS - 2; col++) {
            const struct tile tile = tile_at(col, row);
            int index = MAX_FLOOR_TILES;
            if (maze_is_floor(maze, tile) && distances->floor_count < MAX_FLOOR_TILES) {
                index = distances->floor_count++;
                distances->floor[index] = tile;
            }
            distances->index[row][tile_wrapped_col(tile)] = (uint16_t)index;
        }
}

/* Dijkstra's algorithm. Every step costs one tile, so its priority queue is a plain one. */
static void spread_from(struct distances *distances, const struct maze *maze, int source)
{
    uint8_t *tiles = distances->tiles[source];
    int queue[MAX_FLOOR_TILES] = {source};
    tiles[source] = 0;
    for (int head = 0, tail = 1; head < tail && tiles[queue[head]] + 1 < DISTANCE_UNREACHABLE; head++) {
        const struct tile tile = distances->floor[queue[head]];
        for (unsigned exits = maze_exits(maze, tile); exits; exits &= exits - 1) {
            const int next =
                distances_index(distances, tile_step(tile, (enum direction)__builtin_ctz(exits)));
            if (next != MAX_FLOOR_TILES && tiles[next] == DISTANCE_UNREACHABLE) {
                tiles[next] = (uint8_t)(tiles[queue[head]] + 1);
                queue[tail++] = next;
            }
        }
    }
}

void distances_init(struct distances *distances, const struct maze *maze)
{
    index_floor(distances, maze);
    memset(distances->tiles, DISTANCE_UNREACHABLE, sizeof distances->tiles);
    for (int source = 0; source < distances->floor_count; source++)
        spread_from(distances, maze, source);
}

static void add_shortcut(struct distances *distances, int entry, int exit, int length)
{
    for (int from = 0; from < distances->floor_count; from++)
        for (int to = 0; to < distances->floor_count; to++) {
            const int tiles = distances->tiles[from][entry] + length + distances->tiles[exit][to];
            if (tiles < distances->tiles[from][to])
                distances->tiles[from][to] = distances->tiles[to][from] = (uint8_t)tiles;
        }
}

void distances_shorten_tunnels(struct distances *distances, const struct maze *maze, int skipped_tiles)
{
    for (int row = 0; row < BOARD_ROWS && skipped_tiles > 0; row++)
        if (maze_is_floor(maze, tile_at(-1, row)))
            add_shortcut(distances, distances_index(distances, tile_at(0, row)),
                         distances_index(distances, tile_at(BOARD_COLS - 1, row)),
                         WRAP_COLS - BOARD_COLS + 1 - skipped_tiles);
}

enum direction distances_step_towards(const struct distances *distances, struct tile from, struct tile to,
                                      enum direction heading)
{
    enum direction best = DIR_NONE;
    int least = DISTANCE_UNREACHABLE;
    for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
        const struct tile next = tile_step(from, way);
        if (next.row < 0 || next.row >= BOARD_ROWS)
            continue;
        const int distance = distance_between(distances, next, to);
        if (distance < least || (distance == least && way == heading && best != DIR_NONE)) {
            least = distance;
            best = way;
        }
    }
    return best;
}
