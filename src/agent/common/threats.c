#include "threats.h"

#include <math.h>
#include <string.h>

#include "mspacbot/board/walk.h"

enum {
    CORNER_GAIN_PX = 3,
    SURE_HIT_FRAMES = 4, /* two that pass a tile's centre so close in time share the tile */
    HEAD_ON_TILES = 3,
    DOORWAY_FRAMES_PER_PX = 2,
    MAX_MOVES = MAX_FLOOR_TILES * DIRECTIONS,
};

/* A ghost that has just left a tunnel or its fright has been measured too slow. */
static const float LEAST_SPEED_SHARE = 0.94F;
static const float BLUE_SPEED_SHARE = 0.62F;

struct move {
    struct tile from;
    uint8_t way;
};

struct spread {
    struct threat *threat;
    const struct board *board;
    int aggression;
    int count;
    struct move moves[MAX_MOVES];
};

static void add_moves(struct spread *spread, struct tile from, unsigned ways, int steps, int odds)
{
    const struct board *board = spread->board;
    const bool weighs = spread->aggression > 0 && (ways & (ways - 1)) != 0;
    const int from_her = weighs ? distance_between(board->distances, from, board->player.tile) : 0;
    for (; ways; ways &= ways - 1) {
        const enum direction way = (enum direction)__builtin_ctz(ways);
        uint8_t *known = &spread->threat->steps[from.row][tile_wrapped_col(from)][way];
        if (*known != 0 || spread->count == MAX_MOVES)
            continue;
        const bool away =
            weighs && distance_between(board->distances, tile_step(from, way), board->player.tile) > from_her;
        *known = (uint8_t)steps;
        spread->threat->odds[from.row][tile_wrapped_col(from)][way] =
            (uint8_t)(away ? odds * (100 - spread->aggression) / 100 : odds);
        spread->moves[spread->count++] = (struct move){from, (uint8_t)way};
    }
}

/* Starts from the centre that the ghost passed last, so that its own tile is always counted. */
static void start_spread(struct spread *spread, const struct board_ghost *ghost, struct tile tile)
{
    struct threat *threat = spread->threat;
    const struct maze *maze = &spread->board->maze;
    const enum direction heading = ghost->actor.heading;
    if (ghost->in_house || heading == DIR_NONE) {
        threat->first_frames =
            ghost->in_house ? (float)((ghost->actor.y - DOOR_Y) * DOORWAY_FRAMES_PER_PX) : 0;
        add_moves(spread, tile, maze_exits(maze, tile), 1, 100);
        return;
    }
    const int past_px = actor_px_past_centre(&ghost->actor, heading);
    threat->first_frames = (float)-past_px * threat->frames_per_tile / TILE_PX;
    int steps = 1;
    if (past_px > 0 && maze_is_open(maze, tile, heading)) {
        threat->steps[tile.row][tile_wrapped_col(tile)][heading] = (uint8_t)steps++;
        threat->odds[tile.row][tile_wrapped_col(tile)][heading] = 100;
        tile = tile_step(tile, heading);
    }
    /* An iris that shows the heading may be late in showing the next turn, just after a centre. */
    const unsigned ways = ways_onward(maze, tile, heading);
    const bool shows_exit = (ways >> ghost->iris & 1U) && !(ghost->iris == heading && past_px == 1);
    add_moves(spread, tile, shows_exit ? 1U << ghost->iris : ways, steps, 100);
}

static void spread_threat(struct threat *threat, const struct threats *threats, int name, struct tile tile)
{
    struct spread spread;
    spread.threat = threat;
    spread.board = threats->board;
    spread.aggression = threats->caution->aggression[name];
    spread.count = 0;
    memset(threat->steps, 0, sizeof threat->steps);
    start_spread(&spread, &threats->board->ghosts[name], tile);
    for (int i = 0; i < spread.count; i++) {
        const struct move move = spread.moves[i];
        const int col = tile_wrapped_col(move.from);
        const int steps = threat->steps[move.from.row][col][move.way];
        if (steps > threats->caution->horizon_tiles)
            break;
        const struct tile next = tile_step(move.from, move.way);
        add_moves(&spread, next, ways_onward(&threats->board->maze, next, move.way), steps + 1,
                  threat->odds[move.from.row][col][move.way]);
    }
}

static void find_threat(struct threat *threat, const struct threats *threats, int name)
{
    const struct board *board = threats->board;
    const struct board_ghost *ghost = &board->ghosts[name];
    const bool edible = ghost_is_edible(ghost);
    struct tile tile;
    threat->active = (ghost_is_dangerous(ghost)
                      || (edible && threats->caution->minds_blue_time && ghost->mood == MOOD_FLASHING))
                     && ghost_meeting_tile(ghost, &tile);
    if (!threat->active)
        return;
    const float least_speed = board->player.speed * (edible ? BLUE_SPEED_SHARE : LEAST_SPEED_SHARE);
    threat->frames_per_tile = TILE_PX / fmaxf(ghost->actor.speed, least_speed);
    threat->harmless_frames =
        edible ? (float)(board->edible_frames_left - threats->caution->blue_margin_frames) : -INFINITY;
    spread_threat(threat, threats, name, tile);
}

void threats_find(struct threats *threats, const struct board *board, const struct caution *caution)
{
    threats->board = board;
    threats->caution = caution;
    for (int name = 0; name < GHOSTS; name++)
        find_threat(&threats->ghosts[name], threats, name);
}

/* 0 to 100, for her reaching the tile's centre after `frames`, going `heading`. */
static float danger_at(const struct threat *threat, const struct caution *caution, struct tile tile,
                       enum direction heading, float frames)
{
    const uint8_t *steps = threat->steps[tile.row][tile_wrapped_col(tile)];
    float worst = 0;
    for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
        if (steps[way] == 0)
            continue;
        const float lead = threat->first_frames + (float)(steps[way] - 1) * threat->frames_per_tile - frames;
        /* It has just left this tile for those that she comes by. */
        const bool head_on = way == direction_opposite(heading) && lead <= 0
                             && lead > -HEAD_ON_TILES * threat->frames_per_tile;
        const float danger =
            head_on ? 1 : 1 - (fabsf(lead) - SURE_HIT_FRAMES) / (float)caution->margin_frames;
        const float weighed =
            (danger < 1 ? danger : 1) * (float)threat->odds[tile.row][tile_wrapped_col(tile)][way];
        worst = weighed > worst ? weighed : worst;
    }
    return worst;
}

static int step_px(const struct route *route, int step, const struct board_actor *player)
{
    if (step == 0)
        return TILE_PX - actor_px_past_centre(player, route->ways[0]);
    return route->ways[step] == route->ways[step - 1] ? TILE_PX : TILE_PX - CORNER_GAIN_PX;
}

int threats_on_route(const struct threats *threats, const struct route *route)
{
    const struct board *board = threats->board;
    const struct caution *caution = threats->caution;
    float worst[GHOSTS] = {0};
    float frames = 0;
    float weight = 1;
    for (int step = 0; step < route->steps; step++) {
        const struct tile tile = route->tiles[step + 1];
        const bool power_pill = tile_set_has(&board->power_pills, tile); /* eaten at the tile's edge */
        const int way_px = step_px(route, step, &board->player) - power_pill * TILE_PX / 2;
        frames += (float)way_px / board->player.speed;
        for (int name = 0; name < GHOSTS; name++) {
            const struct threat *threat = &threats->ghosts[name];
            if (!threat->active || frames < threat->harmless_frames)
                continue;
            const float danger = weight * danger_at(threat, caution, tile, route->ways[step], frames);
            worst[name] = danger > worst[name] ? danger : worst[name];
        }
        if (power_pill)
            break;
        weight *= 1 - (float)caution->fading_percent / 100;
    }
    return (int)(worst[BLINKY] + worst[PINKY] + worst[INKY] + worst[SUE] + 0.5F);
}
