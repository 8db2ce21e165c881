#include "situation.h"

static void measure_ghosts(struct situation *now)
{
    const struct board *board = now->board;
    int least = FAR_AWAY;
    for (int name = 0; name < GHOSTS; name++) {
        struct tile tile;
        if (!ghost_is_dangerous(&board->ghosts[name]) || !ghost_meeting_tile(&board->ghosts[name], &tile))
            continue;
        const int from_her = distance_between(board->distances, tile, board->player.tile);
        const int from_pill = distance_between(board->distances, tile, board->nearest_power_pill.tile);
        now->crowd += from_her <= now->limits->crowd_tiles;
        if (from_pill < least) {
            least = from_pill;
            now->guard_tiles = from_her;
        }
    }
}

struct situation situation_of(const struct threats *threats, const struct rule_limits *limits,
                              enum ambush ambush)
{
    const struct board *board = threats->board;
    struct situation now = {.board = board,
                            .limits = limits,
                            .threats = threats,
                            .ambush = ambush,
                            .guard_tiles = FAR_AWAY,
                            .fruit_tiles = FAR_AWAY};
    if (board->fruit.present)
        now.fruit_tiles = distance_between(board->distances, board->player.tile, board->fruit.tile);
    route_start(&now.to_power_pill, board->player.tile);
    if (board->nearest_power_pill.distance != FAR_AWAY) {
        now.to_power_pill = route_to(board, board->nearest_power_pill.tile);
        now.danger_to_power_pill = threats_on_route(threats, &now.to_power_pill);
        measure_ghosts(&now);
    }
    return now;
}
