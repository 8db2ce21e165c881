#include "rules.h"

#include <stdlib.h>

#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"
#include "outlook.h"
#include "tree_search.h"

struct rules_agent {
    struct rule_limits limits;
    struct outlook outlook;
    struct threats threats;
    bool in_ambush, sprung;
    int64_t ambush_start_us;
};

/* What one decision works from. The paper's G, P and E are the board's nearest things. */
struct situation {
    const struct board *board;
    const struct rule_limits *limits;
    const struct threats *threats;
    int guard_tiles; /* GP: from her to the ghost that is nearest to the power pill */
    int crowd;
    struct route to_power_pill;
    bool wins_race; /* to the power pill */
    bool in_ambush, ambush_is_over;
};

static struct route route_to(const struct board *board, struct tile goal)
{
    struct route route;
    route_start(&route, board->player.tile);
    route_extend(&route, board->distances, goal, board->player.heading);
    return route;
}

static bool is_safe(const struct situation *now, const struct route *route)
{
    return threats_on_route(now->threats, route) <= now->limits->tolerated_danger;
}

static void measure_ghosts(struct situation *now)
{
    const struct board *board = now->board;
    int least = FAR_AWAY;
    now->guard_tiles = FAR_AWAY;
    for (int name = 0; name < GHOSTS && board->nearest_power_pill.distance != FAR_AWAY; name++) {
        struct tile tile;
        if (!ghost_is_dangerous(&board->ghosts[name]) || !ghost_meeting_tile(&board->ghosts[name], &tile))
            continue;
        const int from_her = distance_between(board->distances, tile, board->player.tile);
        const int from_pill = distance_between(board->distances, tile, board->nearest_power_pill.tile);
        now->crowd += from_her <= now->limits->ambush_crowd_tiles;
        if (from_pill < least) {
            least = from_pill;
            now->guard_tiles = from_her;
        }
    }
}

static bool may_take_power_pill(const struct board *board)
{
    return board->nearest_power_pill.distance != FAR_AWAY && board->edible_count == 0;
}

static bool should_wait_in_ambush(const struct situation *now)
{
    const struct board *board = now->board;
    return may_take_power_pill(board) && now->wins_race && !now->ambush_is_over
           && board->nearest_power_pill.distance <= now->limits->ambush_max_power_tiles
           && board->nearest_ghost.distance >= now->limits->ambush_min_ghost_tiles
           && now->guard_tiles - board->nearest_power_pill.distance >= now->limits->ambush_min_lead_tiles;
}

static bool should_spring_ambush(const struct situation *now)
{
    return may_take_power_pill(now->board) && now->in_ambush
           && now->board->nearest_power_pill.distance <= now->limits->ambush_max_power_tiles
           && threats_on_route(now->threats, &now->to_power_pill) < 80;
}

static bool should_take_power_pill(const struct situation *now)
{
    const struct board *board = now->board;
    return may_take_power_pill(board) && now->wins_race && now->crowd >= now->limits->ambush_crowd
           && board->nearest_ghost.distance <= now->limits->power_max_ghost_tiles
           && board->nearest_power_pill.distance <= now->limits->power_max_power_tiles
           && now->guard_tiles >= board->nearest_power_pill.distance;
}

static bool should_chase_edible(const struct board *board, const struct rule_limits *limits)
{
    return board->edible_count > 0 && board->nearest_ghost.distance >= limits->chase_min_ghost_tiles
           && board->nearest_edible.distance <= limits->chase_max_edible_tiles;
}

static bool should_fetch_fruit(const struct board *board, const struct rule_limits *limits)
{
    return board->fruit.present && board->nearest_ghost.distance >= limits->graze_min_ghost_tiles
           && distance_between(board->distances, board->player.tile, board->fruit.tile)
                  < limits->fruit_max_tiles;
}

static bool should_graze(const struct board *board, const struct rule_limits *limits)
{
    return board->nearest_pill.distance != FAR_AWAY
           && board->nearest_ghost.distance >= limits->graze_min_ghost_tiles;
}

/* She cannot stand still, so she shuttles: towards the pill, and back as soon as she is near it. */
static struct route ambush_route(const struct situation *now)
{
    struct route route = now->to_power_pill;
    if (route.steps > now->limits->ambush_wait_tiles) {
        route.steps -= now->limits->ambush_wait_tiles;
    } else if (route.steps > 0) {
        const enum direction back = direction_opposite(route.ways[0]);
        const unsigned ways = maze_exits(&now->board->maze, route.tiles[0]) & ~(1U << route.ways[0]);
        route.steps = 0;
        if (ways)
            route_add(&route, ways >> back & 1U ? back : (enum direction)__builtin_ctz(ways));
    }
    return route;
}

static struct route step_away(const struct board *board)
{
    struct route route;
    int farthest = -1;
    route_start(&route, board->player.tile);
    for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
        if (!maze_is_open(&board->maze, board->player.tile, way))
            continue;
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
    notes_reason(notes, "rule 6: evade");
    if (!now->limits->tree_search)
        return now->board->nearest_ghost.distance == FAR_AWAY ? now->to_power_pill : step_away(now->board);
    struct branch branches[DIRECTIONS];
    tree_search(now->threats, now->limits, branches);
    note_branches(branches, notes);
    return best_branch(branches)->route;
}

static bool spends_power_pill(const struct board *board, const struct route *route)
{
    for (int step = 1; step <= route->steps; step++)
        if (tile_set_has(&board->power_pills, route->tiles[step]))
            return true;
    return false;
}

static struct route go_to(const struct situation *now, struct tile goal, const char *reason,
                          struct notes *notes)
{
    const struct route route = route_to(now->board, goal);
    const bool wasteful = now->limits->power_pill_cost > 0 && now->board->edible_count > 0
                          && spends_power_pill(now->board, &route);
    if (wasteful || (now->limits->checks_routes && !is_safe(now, &route)))
        return evade(now, notes);
    notes_reason(notes, "%s", reason);
    return route;
}

static struct route apply_rules(const struct situation *now, bool waits, struct notes *notes)
{
    const struct board *board = now->board;
    if (waits) {
        notes_reason(notes, "rule 1: wait in ambush");
        return ambush_route(now);
    }
    if (should_spring_ambush(now)) {
        notes_reason(notes, "rule 2: spring the ambush");
        return now->to_power_pill;
    }
    if (should_take_power_pill(now)) {
        notes_reason(notes, "rule 3: take the power pill");
        return now->to_power_pill;
    }
    if (should_chase_edible(board, now->limits))
        return go_to(now, board->nearest_edible.tile, "rule 4: chase an edible ghost", notes);
    if (should_fetch_fruit(board, now->limits))
        return go_to(now, board->fruit.tile, "fetch the fruit", notes);
    if (should_graze(board, now->limits))
        return go_to(now, board->nearest_pill.tile, "rule 5: eat the nearest pill", notes);
    return evade(now, notes);
}

static struct situation take_stock(struct rules_agent *agent)
{
    const struct board *board = &agent->outlook.board;
    struct situation now = {
        .board = board, .limits = &agent->limits, .threats = &agent->threats, .in_ambush = agent->in_ambush};
    now.ambush_is_over =
        agent->sprung
        || (agent->in_ambush
            && board->time_us - agent->ambush_start_us > agent->limits.ambush_max_ms * INT64_C(1000));
    now.to_power_pill =
        route_to(board, board->nearest_power_pill.distance == FAR_AWAY ? board->player.tile
                                                                       : board->nearest_power_pill.tile);
    now.wins_race = is_safe(&now, &now.to_power_pill);
    measure_ghosts(&now);
    return now;
}

static void note_distance(struct notes *notes, const char *name, int tiles)
{
    if (tiles == FAR_AWAY)
        notes_fact(notes, name, "none");
    else
        notes_fact(notes, name, "%d", tiles);
}

static enum direction decide(void *state, const struct board *seen, struct notes *notes)
{
    struct rules_agent *agent = state;
    const struct board *board = &agent->outlook.board;
    outlook_update(&agent->outlook, seen, &agent->limits);
    threats_find(&agent->threats, board, &agent->limits.caution);

    const struct situation now = take_stock(agent);
    const bool waits = should_wait_in_ambush(&now);
    const struct route route = apply_rules(&now, waits, notes);
    if (!agent->in_ambush)
        agent->ambush_start_us = board->time_us;
    agent->sprung = !waits && should_spring_ambush(&now);
    agent->in_ambush = waits || agent->sprung;

    note_distance(notes, "G ghost", board->nearest_ghost.distance);
    note_distance(notes, "P power pill", board->nearest_power_pill.distance);
    note_distance(notes, "GP its ghost", now.guard_tiles);
    note_distance(notes, "E edible", board->nearest_edible.distance);
    note_distance(notes, "pill", board->nearest_pill.distance);
    route_note(&route, notes, PATH_CHOSEN, NULL);
    return route_key(&route, board);
}

static void *create(const struct settings *settings)
{
    struct rules_agent *agent = memory_zeroed(1, sizeof *agent);
    settings_fill(settings, &RULE_SETTINGS, &agent->limits);
    return agent;
}

static void destroy(void *state)
{
    struct rules_agent *agent = state;
    outlook_destroy(&agent->outlook);
    free(agent);
}

const struct agent_type RULES_AGENT = {
    AGENT_INTERFACE_VERSION, "rules", 65, &RULE_SETTINGS, create, destroy, decide};
