#include "tree_search.h"

#include <stdio.h>

#include "mspacbot/base/numbers.h"

struct search {
    const struct board *board;
    const struct threats *threats;
    const struct rule_limits *limits;
    struct nearest goal; /* draws her on when the routes hold nothing */
    int dots_to_finish;  /* the dots left, if they are few, else FAR_AWAY */
    struct route route;
    struct branch *best;
};

static bool is_better(const struct branch *a, const struct branch *b)
{
    if (a->route.steps == 0 || b->route.steps == 0)
        return a->route.steps > 0;
    return a->cost != b->cost ? a->cost < b->cost : a->benefit > b->benefit;
}

static bool is_new_tile(const struct route *route, int step)
{
    for (int earlier = step - 2; earlier >= 0; earlier -= 2)
        if (tile_equal(route->tiles[earlier], route->tiles[step]))
            return false;
    return true;
}

static int tile_benefit(const struct search *search, struct tile tile)
{
    const struct board *board = search->board;
    const struct rule_limits *limits = search->limits;
    int benefit = tile_set_has(&board->pills, tile) * limits->pill_benefit;
    if (board->fruit.present && tile_equal(board->fruit.tile, tile))
        benefit += limits->fruit_benefit;
    for (int name = 0; name < GHOSTS && board->edible_count > 0; name++)
        if (ghost_is_edible(&board->ghosts[name]) && tile_equal(board->ghosts[name].actor.tile, tile))
            benefit += limits->edible_benefit;
    return benefit;
}

static int route_benefit(const struct search *search)
{
    const struct route *route = &search->route;
    const struct rule_limits *limits = search->limits;
    float benefit = 0;
    float weight = 1;
    int nearest = search->goal.distance;
    for (int step = 1; step <= route->steps; step++) {
        const struct tile tile = route->tiles[step];
        const int to_goal = search->goal.distance == FAR_AWAY
                                ? FAR_AWAY
                                : distance_between(search->board->distances, tile, search->goal.tile);
        benefit +=
            weight * (float)(tile_benefit(search, tile) + (to_goal < nearest) * limits->approach_benefit);
        nearest = min_int(nearest, to_goal);
        weight *= 1 - (float)limits->benefit_fading_percent / 100;
    }
    const bool turns_back = search->board->player.heading != DIR_NONE
                            && route->ways[0] == direction_opposite(search->board->player.heading);
    return (int)benefit + (turns_back ? 0 : limits->heading_benefit);
}

static bool starts_at_a_near_ghost(const struct search *search)
{
    const struct board *board = search->board;
    for (int name = 0; name < GHOSTS; name++) {
        struct tile tile;
        if (!ghost_is_dangerous(&board->ghosts[name]) || !ghost_meeting_tile(&board->ghosts[name], &tile))
            continue;
        for (int step = 1; step < search->limits->tree_near_tiles && step <= search->route.steps; step++)
            if (tile_equal(search->route.tiles[step], tile))
                return true;
    }
    return false;
}

static void weigh_leaf(struct search *search, bool clears_maze)
{
    const struct rule_limits *limits = search->limits;
    const int danger = threats_on_route(search->threats, &search->route);
    const int cost =
        max_int(danger - limits->tolerated_danger, 0) + starts_at_a_near_ghost(search) * NEAR_GHOST_COST;
    if (search->best->route.steps > 0 && cost > search->best->cost)
        return;
    const int bonus =
        clears_maze && cost == 0 ? LAST_PILLS_BENEFIT - search->route.steps * limits->pill_benefit : 0;
    const struct branch leaf = {search->route, cost, route_benefit(search) + bonus};
    if (is_better(&leaf, search->best))
        *search->best = leaf;
}

/* Goes one tile `way`, and on from there. A power pill or the last dot ends the route. */
static void grow(struct search *search, enum direction way, int junctions_left, int dots)
{
    const struct board *board = search->board;
    struct route *route = &search->route;
    route_add(route, way);
    const struct tile tile = route_end(route);
    const bool power_pill = tile_set_has(&board->power_pills, tile);
    if (search->dots_to_finish != FAR_AWAY && (power_pill || tile_set_has(&board->pills, tile)))
        dots += is_new_tile(route, route->steps);
    junctions_left -= graph_is_junction(&board->graph, tile);
    unsigned onward = maze_exits(&board->maze, tile) & ~(1U << direction_opposite(way));
    if (junctions_left == 0 || power_pill || dots == search->dots_to_finish || !onward
        || route->steps == MAX_ROUTE_STEPS)
        weigh_leaf(search, dots == search->dots_to_finish);
    else
        for (; onward; onward &= onward - 1)
            grow(search, (enum direction)__builtin_ctz(onward), junctions_left, dots);
    route->steps--;
}

static struct nearest next_goal(const struct board *board, const struct rule_limits *limits)
{
    if (board->nearest_edible.distance <= limits->chase_max_edible_tiles)
        return board->nearest_edible;
    if (board->fruit.present) {
        const struct nearest fruit = {
            distance_between(board->distances, board->player.tile, board->fruit.tile), board->fruit.tile};
        if (fruit.distance < limits->fruit_reach_tiles)
            return fruit;
    }
    return board->pill_count > 0 ? board->nearest_pill : board->nearest_power_pill;
}

void tree_search(const struct threats *threats, const struct rule_limits *limits,
                 struct branch branches[DIRECTIONS])
{
    const struct board *board = threats->board;
    const int dots = board->pill_count + board->power_pill_count;
    struct search search = {.board = board,
                            .threats = threats,
                            .limits = limits,
                            .goal = next_goal(board, limits),
                            .dots_to_finish = dots > 0 && dots <= limits->last_pills ? dots : FAR_AWAY};
    route_start(&search.route, board->player.tile);
    for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
        search.best = &branches[way];
        route_start(&search.best->route, board->player.tile);
        if (maze_is_open(&board->maze, board->player.tile, way))
            grow(&search, way, limits->tree_depth, 0);
    }
}

const struct branch *best_branch(const struct branch branches[DIRECTIONS])
{
    const struct branch *best = &branches[0];
    for (int way = 1; way < DIRECTIONS; way++)
        if (is_better(&branches[way], best))
            best = &branches[way];
    return best;
}

void note_branches(const struct branch branches[DIRECTIONS], struct notes *notes)
{
    for (int way = 0; way < DIRECTIONS; way++) {
        const struct branch *branch = &branches[way];
        if (branch->route.steps == 0)
            continue;
        char label[sizeof notes->paths[0].label];
        snprintf(label, sizeof label, "cost %d, +%d", branch->cost, branch->benefit);
        route_note(&branch->route, notes,
                   branch == best_branch(branches) ? PATH_CHOSEN
                   : branch->cost > 0              ? PATH_DEADLY
                                                   : PATH_BRANCH,
                   label);
    }
}
