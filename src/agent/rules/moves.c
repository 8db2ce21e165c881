#include "moves.h"

#include "mspacbot/board/walk.h"
#include "tree_search.h"

/* She cannot stand still, so she shuttles: towards the pill, and back as soon as she is near it. */
static struct route ambush_route(const struct situation *now)
{
    struct route route = now->to_power_pill;
    if (route.steps > now->limits->ambush_wait_tiles) {
        route.steps -= now->limits->ambush_wait_tiles;
    } else if (route.steps > 0) {
        const enum direction back = direction_opposite(route.ways[0]);
        const unsigned ways = ways_onward(&now->board->maze, route.tiles[0], back);
        route.steps = 0;
        route_add(&route, ways >> back & 1U ? back : (enum direction)__builtin_ctz(ways));
    }
    return route;
}

static struct route route_of_rule(enum rule rule, const struct situation *now)
{
    const struct board *board = now->board;
    switch (rule) {
    case RULE_WAIT:
        return ambush_route(now);
    case RULE_CHASE:
        return route_to(board, board->nearest_edible.tile);
    case RULE_FRUIT:
        return route_to(board, board->fruit.tile);
    case RULE_GRAZE:
        return route_to(board, board->nearest_pill.tile);
    default:
        return now->to_power_pill;
    }
}

/* The paper's rules 4 and 5 never give way. Those that go for a power pill have weighed its route already. */
static bool gives_way(enum rule rule, const struct situation *now, const struct route *route)
{
    const struct rule_limits *limits = now->limits;
    if (rule <= RULE_POWER_PILL)
        return false;
    const bool checked = limits->checks_routes || (rule == RULE_CHASE && limits->caution.minds_blue_time);
    return checked && threats_on_route(now->threats, route) > limits->tolerated_danger;
}

/* What stands in for the tree search when that is switched off. */
static struct route step_away(const struct board *board)
{
    struct route route;
    int farthest = -1;
    route_start(&route, board->player.tile);
    for (unsigned ways = maze_exits(&board->maze, board->player.tile); ways; ways &= ways - 1) {
        const enum direction way = (enum direction)__builtin_ctz(ways);
        const int distance =
            distance_between(board->distances, tile_step(board->player.tile, way), board->nearest_ghost.tile);
        if (distance > farthest || (distance == farthest && way == board->player.heading)) {
            farthest = distance;
            route.steps = 0;
            route_add(&route, way);
        }
    }
    return route;
}

static struct route evade(const struct situation *now, struct notes *notes)
{
    notes_reason(notes, "%s", rule_text(RULE_EVADE));
    if (!now->limits->tree_search) {
        const bool pressed = now->board->nearest_ghost.distance < now->limits->graze_min_ghost_tiles;
        const struct route route = pressed ? step_away(now->board) : now->to_power_pill;
        route_note(&route, notes, PATH_CHOSEN, nullptr);
        return route;
    }
    struct branch branches[DIRECTIONS];
    tree_search(now->threats, now->limits, branches);
    note_branches(branches, notes);
    return best_branch(branches)->route;
}

struct route follow_rule(enum rule rule, const struct situation *now, struct notes *notes)
{
    if (rule == RULE_EVADE)
        return evade(now, notes);
    const struct route route = route_of_rule(rule, now);
    if (gives_way(rule, now, &route))
        return evade(now, notes);
    notes_reason(notes, "%s", rule_text(rule));
    route_note(&route, notes, PATH_CHOSEN, nullptr);
    return route;
}
