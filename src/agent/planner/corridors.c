#include "corridors.h"

#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/game/motion.h"

enum { MAX_CORRIDORS = BOARD_ROWS * WRAP_COLS * DIRECTIONS };

struct departures {
    int16_t corridors[BOARD_ROWS][WRAP_COLS][DIRECTIONS];
};

static bool is_junction(const struct maze *maze, struct tile tile)
{
    return maze_is_floor(maze, tile) && __builtin_popcount(maze_exits(maze, tile)) != 2;
}

static int number_departures(const struct maze *maze, struct departures *departures)
{
    int count = 0;
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < WRAP_COLS; col++)
            for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
                const bool starts =
                    is_junction(maze, tile_at(col, row)) && maze_is_open(maze, tile_at(col, row), way);
                departures->corridors[row][col][way] = (int16_t)(starts ? count++ : NO_CORRIDOR);
            }
    return count;
}

static void lay(struct corridors *corridors, const struct distances *distances,
                const struct departures *departures, struct tile tile, enum direction way)
{
    const struct maze *maze = &corridors->maze;
    const int16_t index = departures->corridors[tile.row][tile.col][way];
    struct corridor *corridor = &corridors->all[index];
    const struct tile start = tile;
    for (;;) {
        tile = tile_step(tile, way);
        corridor->length_px += tile_length_px(tile, corridors->skip_px);
        corridors->arrivals[tile.row][tile_wrapped_col(tile)][way] =
            (struct spot){index, (int16_t)corridor->length_px};
        if (is_junction(maze, tile))
            break;
        const enum direction onward =
            (enum direction)__builtin_ctz(maze_exits(maze, tile) & ~(1U << direction_opposite(way)));
        corridor->corners += onward != way;
        way = onward;
    }
    corridor->detour_tiles =
        max_int(corridor->length_px / TILE_PX - distance_between(distances, start, tile), 0);
    const int16_t *leaving = departures->corridors[tile.row][tile_wrapped_col(tile)];
    corridor->reverse = leaving[direction_opposite(way)];
    for (enum direction exit = DIR_UP; exit < DIR_NONE; exit++)
        if (leaving[exit] != NO_CORRIDOR && exit != direction_opposite(way))
            corridor->onward[corridor->onward_count++] = leaving[exit];
    if (corridor->onward_count == 0)
        corridor->onward[corridor->onward_count++] = corridor->reverse;
}

/* A corridor is queued again whenever a shorter way to it is found. */
static void spread(const struct corridors *corridors, int from, struct approach *approaches)
{
    int16_t queue[MAX_CORRIDORS];
    bool is_queued[MAX_CORRIDORS] = {0};
    for (int i = 0; i < corridors->count; i++)
        approaches[i].px = OUT_OF_RANGE_PX;
    struct approach end = {0, 0};
    for (int head = 0, tail = 0, at = from;; at = queue[head++ % MAX_CORRIDORS]) {
        const struct corridor *corridor = &corridors->all[at];
        if (head > 0)
            end =
                (struct approach){(int16_t)(approaches[at].px + corridor->length_px), approaches[at].choices};
        is_queued[at] = false;
        for (int i = 0; i < corridor->onward_count; i++) {
            const int next = corridor->onward[i];
            if (end.px >= approaches[next].px)
                continue;
            approaches[next] = (struct approach){end.px, (int16_t)(end.choices + 1)};
            if (!is_queued[next])
                queue[tail++ % MAX_CORRIDORS] = (int16_t)next;
            is_queued[next] = true;
        }
        if (head == tail)
            return;
    }
}

void corridors_follow(struct corridors *corridors, const struct game_rules *rules)
{
    if (corridors->all && corridors->skip_px == rules->variant.tunnel_skip_px
        && maze_same_walls(&corridors->maze, &rules->maze))
        return;
    corridors_destroy(corridors);
    struct departures departures;
    corridors->maze = rules->maze;
    corridors->skip_px = rules->variant.tunnel_skip_px;
    corridors->count = number_departures(&rules->maze, &departures);
    const size_t count = (size_t)corridors->count;
    corridors->all = memory_zeroed(count + 1, sizeof *corridors->all);
    corridors->approaches = memory_zeroed(count * count + 1, sizeof *corridors->approaches);
    memset(corridors->arrivals, NO_CORRIDOR, sizeof corridors->arrivals);
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < WRAP_COLS; col++)
            for (enum direction way = DIR_UP; way < DIR_NONE; way++)
                if (departures.corridors[row][col][way] != NO_CORRIDOR)
                    lay(corridors, rules->distances, &departures, tile_at(col, row), way);
    for (int from = 0; from < corridors->count; from++)
        spread(corridors, from, corridors->approaches + from * corridors->count);
}

void corridors_destroy(struct corridors *corridors)
{
    free(corridors->all);
    free(corridors->approaches);
}
