#include "rules.h"

#include <stdlib.h>

#include "../common/hunger.h"
#include "moves.h"
#include "mspacbot/base/memory.h"
#include "outlook.h"

struct rules_agent {
    struct rule_limits limits;
    struct outlook outlook;
    struct threats threats;
    struct hunger hunger;
    enum ambush ambush;
    int64_t ambush_start_us;
};

static void update_ambush(struct rules_agent *agent, enum rule rule, int64_t time_us)
{
    if (agent->ambush == AMBUSH_NONE)
        agent->ambush_start_us = time_us;
    const bool patient = (time_us - agent->ambush_start_us) / 1000 < agent->limits.ambush_max_ms;
    agent->ambush = rule == RULE_WAIT && patient ? AMBUSH_WAITING
                    : rule <= RULE_SPRING        ? AMBUSH_OVER
                                                 : AMBUSH_NONE;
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

    struct rule_limits limits = agent->limits;
    limits.tolerated_danger +=
        hunger_percent(&agent->hunger, seen, limits.patience_ms) * CERTAIN_DANGER / 100;
    const struct situation now = situation_of(&agent->threats, &limits, agent->ambush);
    const enum rule rule = first_matching_rule(&now);
    const struct route route = follow_rule(rule, &now, notes);
    update_ambush(agent, rule, board->time_us);

    note_distance(notes, "ghost (G)", board->nearest_ghost.distance);
    note_distance(notes, "power pill (P)", board->nearest_power_pill.distance);
    note_distance(notes, "its ghost (GP)", now.guard_tiles);
    note_distance(notes, "edible (E)", board->nearest_edible.distance);
    note_distance(notes, "pill", board->nearest_pill.distance);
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
