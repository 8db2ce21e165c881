#include "astar.h"

#include <math.h>
#include <stdlib.h>

#include "../common/hunger.h"
#include "../common/lag.h"
#include "../common/threats.h"
#include "cheapest.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/board/walk.h"

/* Of the cells beyond the window, those this much farther than the nearest with a value are tried too. */
enum { FAR_GOAL_SPREAD_TILES = 8 };
enum { PATIENCE_MS = 45000, DITHERING_US = 5000000 };

struct astar_limits {
    int window_tiles;
    int corridor_loss;
    int heading_value;
    struct field_weights weights;
};

#define NUMBER(name, field, preset, low, high, help)                                                         \
    {name, SETTING_INT, offsetof(struct astar_limits, field), #preset, low, high, help}
#define WEIGHT(field, preset, low, high, help) NUMBER(#field, weights.field, preset, low, high, help)

static const struct setting SETTINGS[] = {
    NUMBER("window_tiles", window_tiles, 9, 3, 31, "the side of the square round her whose cells are goals"),
    WEIGHT(path_tiles, 5, 2, 20, "how many cells of a near ghost's worst path count"),
    WEIGHT(path_shortening_tiles, 6, 1, 64,
           "one cell fewer counts for each so many tiles to the ghost; 64 for never"),
    WEIGHT(pill_value, 10, 1, 100, "the value of a pill"),
    WEIGHT(power_pill_value, 25, 1, 100, "the value of a power pill"),
    WEIGHT(fruit_value, 20, 0, 200, "the value of fruit"),
    WEIGHT(half_value_tiles, 6, 1, 40, "the distance at which a value has faded to half"),
    WEIGHT(ghost_loss, 60, 0, 500, "the value that a ghost's cell loses; those on its path lose less"),
    WEIGHT(ghost_cost, 150, 0, 1000, "the cost that a ghost's cell gains, where a step costs 10"),
    WEIGHT(edible_value, 30, 0, 200, "the value that a blue ghost's cell gains while its time is ample"),
    NUMBER("corridor_loss", corridor_loss, 200, 0, 1000,
           "the value lost by a path whose corridor a ghost enters first; 0 for no check"),
    NUMBER("heading_value", heading_value, 1, 0, 20, "the value of not turning back"),
};

static const struct setting_group ASTAR_SETTINGS = {"astar", SETTINGS, COUNT_OF(SETTINGS)};

static const struct caution CAUTION = {.horizon_tiles = 16,
                                       .margin_frames = 12,
                                       .fading_percent = 3,
                                       .minds_blue_time = true,
                                       .blue_margin_frames = 12};

struct astar_agent {
    struct astar_limits limits;
    struct board board; /* as it will be when the key lands */
    struct field field;
    struct threats threats;
    struct hunger hunger;
    int corridor_loss; /* less than the setting when she is hungry */
};

struct choice {
    struct route route;
    float value;
    bool gains; /* it holds more than the ghosts' paths take away */
};

/* Having reached her goal, she must still get out of its corridor, unless the level ends there. */
static int corridor_danger(const struct astar_agent *agent, struct route route)
{
    const struct board *board = &agent->board;
    const bool last_dot = board->pill_count == 1 && board->power_pill_count == 0
                          && tile_set_has(&board->pills, route_end(&route));
    while (!last_dot && route.steps < MAX_ROUTE_STEPS
           && !graph_is_junction(&board->graph, route_end(&route))) {
        const unsigned ways = ways_onward(&board->maze, route_end(&route), route.ways[route.steps - 1]);
        route_add(&route, (enum direction)__builtin_ctz(ways));
    }
    return threats_on_route(&agent->threats, &route);
}

static void try_goal(const struct astar_agent *agent, struct tile goal, struct choice *best)
{
    const struct board *board = &agent->board;
    struct route route;
    find_cheapest_route(&route, &agent->field, board, goal);
    if (route.steps == 0)
        return;
    const float gain = field_route_value(&agent->field, board, &route);
    const bool turns_back = direction_opposite(route.ways[0]) == board->player.heading;
    float value = gain - (float)(turns_back * agent->limits.heading_value);
    if (value <= best->value)
        return;
    value -= (float)(corridor_danger(agent, route) * agent->corridor_loss) / CERTAIN_DANGER;
    if (value > best->value)
        *best = (struct choice){route, value, gain > 0 && value > 0};
}

static bool is_in_window(const struct astar_agent *agent, struct tile tile)
{
    const struct tile her = agent->board.player.tile;
    const int reach = agent->limits.window_tiles / 2;
    const int cols = abs(tile.col - her.col);
    return abs(tile.row - her.row) <= reach && min_int(cols, WRAP_COLS - cols) <= reach;
}

static void search_window(const struct astar_agent *agent, struct choice *best)
{
    const struct distances *distances = agent->board.distances;
    for (int cell = 0; cell < distances->floor_count; cell++)
        if (is_in_window(agent, distances->floor[cell]))
            try_goal(agent, distances->floor[cell], best);
}

static void search_maze(const struct astar_agent *agent, struct choice *best)
{
    const struct distances *distances = agent->board.distances;
    const uint8_t *from_her = distances->tiles[distances_index(distances, agent->board.player.tile)];
    int nearest = DISTANCE_UNREACHABLE;
    for (int cell = 0; cell < distances->floor_count; cell++)
        if (agent->field.values[cell] > 0 && !is_in_window(agent, distances->floor[cell]))
            nearest = min_int(nearest, from_her[cell]);
    for (int cell = 0; cell < distances->floor_count; cell++)
        if (agent->field.values[cell] > 0 && from_her[cell] <= nearest + FAR_GOAL_SPREAD_TILES
            && !is_in_window(agent, distances->floor[cell]))
            try_goal(agent, distances->floor[cell], best);
}

/* A step towards one goal can make another the best, and so on for ever. The nearest dot stays nearest. */
static void try_nearest_dot(const struct astar_agent *agent, struct choice *best)
{
    const struct nearest pill = agent->board.nearest_pill, power_pill = agent->board.nearest_power_pill;
    const struct nearest dot = pill.distance <= power_pill.distance ? pill : power_pill;
    if (dot.distance < FAR_AWAY)
        try_goal(agent, dot.tile, best);
}

static void note_choice(const struct astar_agent *agent, const struct choice *best, struct notes *notes)
{
    notes_reason(notes, "%s",
                 !best->gains                                   ? "take the least bad path"
                 : is_in_window(agent, route_end(&best->route)) ? "take the best path in the window"
                                                                : "take the best path in the maze");
    notes_fact(notes, "value", "%d", best->route.steps > 0 ? (int)best->value : 0);
    notes_fact(notes, "tiles", "%d", best->route.steps);
    for (int name = 0; name < GHOSTS; name++)
        if (agent->field.worst_paths[name].steps > 0)
            route_note(&agent->field.worst_paths[name], notes, (enum path_role)(PATH_BLINKY + name), nullptr);
    route_note(&best->route, notes, PATH_CHOSEN, nullptr);
}

static enum direction decide(void *state, const struct board *board, struct notes *notes)
{
    struct astar_agent *agent = state;
    agent->board = *board;
    allow_for_lag(&agent->board);
    board_survey(&agent->board);
    field_init(&agent->field, &agent->board, &agent->limits.weights);
    threats_find(&agent->threats, &agent->board, &CAUTION);
    agent->corridor_loss =
        agent->limits.corridor_loss * (100 - hunger_percent(&agent->hunger, board, PATIENCE_MS)) / 100;

    struct choice best = {.value = -INFINITY};
    route_start(&best.route, agent->board.player.tile);
    if (board->time_us - agent->hunger.since_us > DITHERING_US)
        try_nearest_dot(agent, &best);
    if (!best.gains)
        search_window(agent, &best);
    if (!best.gains)
        search_maze(agent, &best);
    note_choice(agent, &best, notes);
    return route_key(&best.route, &agent->board);
}

static void *create(const struct settings *settings)
{
    struct astar_agent *agent = memory_zeroed(1, sizeof *agent);
    settings_fill(settings, &ASTAR_SETTINGS, &agent->limits);
    return agent;
}

const struct agent_type ASTAR_AGENT = {
    AGENT_INTERFACE_VERSION, "astar", 65, &ASTAR_SETTINGS, create, free, decide};
