#include "mspacbot/game/steering.h"

#include <limits.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/game/motion.h"

static const struct target CORNERS[SCATTER_CORNERS] = {{25, -4}, {2, -4}, {27, 31}, {0, 31}};
enum { SUE_CORNER = AIM_BOTTOM_LEFT - AIM_TOP_RIGHT, MAZE_3_CORNER_COL = 14, LOOKAHEAD_JUNCTIONS = 2 };

static struct target target_of(struct tile tile)
{
    return (struct target){tile.col, tile.row};
}

/* The arcade adds both coordinates as one number, so up also carries into left. */
static struct target ahead_of_player(const struct player *player, const struct game_rules *rules, int tiles)
{
    const struct tile tile = player_tile(player);
    const int dx =
        player->direction == DIR_UP && !rules->variant.no_upward_slip ? -1 : direction_dx(player->direction);
    return (struct target){tile.col + tiles * dx, tile.row + tiles * direction_dy(player->direction)};
}

static struct target mirrored_target(const struct game *game, const struct game_rules *rules)
{
    const struct target pivot = ahead_of_player(&game->player, rules, 2);
    const struct ghost *blinky = &game->ghosts[BLINKY];
    const struct tile tile = rules->variant.choice_px ? ghost_tile(blinky) : blinky->ahead;
    const int col = 2 * pivot.col - tile.col;
    return (struct target){col >= 60 ? col - 256 : col, 2 * pivot.row - tile.row};
}

static bool is_shy_now(const struct game *game, enum ghost_name name)
{
    return target_distance(target_of(player_tile(&game->player)), game->ghosts[name].ahead, DIR_NONE)
           < SUE_SHY_DISTANCE;
}

static struct target aim_target(enum aim aim, const struct game *game, const struct game_rules *rules,
                                enum ghost_name name, int corner)
{
    if (aim == AIM_TWO_AHEAD || aim == AIM_FOUR_AHEAD)
        return ahead_of_player(&game->player, rules, aim == AIM_TWO_AHEAD ? 2 : 4);
    if (aim == AIM_MIRRORED)
        return mirrored_target(game, rules);
    if (aim == AIM_SHY && is_shy_now(game, name))
        return CORNERS[SUE_CORNER];
    if (aim == AIM_ANY_CORNER)
        return corner == SUE_CORNER && rules->maze.number == 3
                   ? (struct target){MAZE_3_CORNER_COL, CORNERS[corner].row}
                   : CORNERS[corner];
    return aim >= AIM_TOP_RIGHT && aim <= AIM_BOTTOM_LEFT ? CORNERS[aim - AIM_TOP_RIGHT]
                                                          : target_of(player_tile(&game->player));
}

static const struct policy *hunting_policy(const struct game *game, const struct game_rules *rules,
                                           enum ghost_name name)
{
    return &rules->policies[name][ghost_mode(game, rules, name, false)];
}

bool ghost_draws_corners(const struct game *game, const struct game_rules *rules, enum ghost_name name)
{
    return game->ghosts[name].place != GHOST_EYES && hunting_policy(game, rules, name)->aim == AIM_ANY_CORNER;
}

struct target ghost_target(const struct game *game, const struct game_rules *rules, enum ghost_name name,
                           int corner)
{
    if (game->ghosts[name].place == GHOST_EYES)
        return target_of(tile_of_point(DOOR_X, DOOR_Y));
    return aim_target(hunting_policy(game, rules, name)->aim, game, rules, name, corner);
}

static unsigned exits_onward(const struct maze *maze, struct tile tile, enum direction arrival)
{
    return maze_exits(maze, tile) & ~(1U << direction_opposite(arrival));
}

unsigned ghost_choices(const struct ghost *ghost, const struct maze *maze)
{
    const unsigned onward = exits_onward(maze, ghost->ahead, ghost->direction);
    /* Only a user's maze can have a dead end. */
    return onward ? onward : 1U << direction_opposite(ghost->direction);
}

int target_distance(struct target target, struct tile from, enum direction exit)
{
    const int dx = from.col + direction_dx(exit) - target.col;
    const int dy = from.row + direction_dy(exit) - target.row;
    return dx * dx + dy * dy;
}

static enum direction first_of(unsigned choices)
{
    return (enum direction)__builtin_ctz(choices);
}

/* The exits that share the least cost so far. */
struct cheapest {
    int cost;
    unsigned exits;
};

static const struct cheapest NONE_YET = {INT_MAX, 0};

static void offer(struct cheapest *cheapest, int cost, enum direction exit)
{
    if (cost <= cheapest->cost)
        *cheapest = (struct cheapest){cost, (cost == cheapest->cost ? cheapest->exits : 0) | 1U << exit};
}

static unsigned line_exits(struct target target, struct tile from, unsigned choices, int sign)
{
    struct cheapest cheapest = NONE_YET;
    for (; choices; choices &= choices - 1)
        offer(&cheapest, sign * target_distance(target, from, first_of(choices)), first_of(choices));
    return cheapest.exits;
}

enum direction target_best_exit(struct target target, struct tile from, unsigned choices)
{
    return first_of(line_exits(target, from, choices, 1));
}

static unsigned path_exits(const struct distances *distances, struct tile from, struct tile to,
                           unsigned choices, int sign)
{
    struct cheapest cheapest = NONE_YET;
    for (; choices; choices &= choices - 1)
        offer(&cheapest, sign * distance_between(distances, tile_step(from, first_of(choices)), to),
              first_of(choices));
    return cheapest.exits;
}

/* For a step so short that only its direction counts. */
static unsigned compass_exits(int dx, int dy, unsigned choices, bool by_size)
{
    struct cheapest cheapest = NONE_YET;
    for (; choices; choices &= choices - 1) {
        const int gain = dx * direction_dx(first_of(choices)) + dy * direction_dy(first_of(choices));
        offer(&cheapest, by_size ? -gain : gain <= 0, first_of(choices));
    }
    return cheapest.exits;
}

/* As far as the corridor goes. */
static struct tile floor_ahead_of_player(const struct player *player, const struct maze *maze, int tiles)
{
    struct tile tile = player_tile(player);
    for (; tiles > 0 && maze_is_open(maze, tile, player->direction); tiles--)
        tile = tile_step(tile, player->direction);
    return tile;
}

/* Ranks the paths of so many junctions by where they end. One that meets her ends there, which keeps the
 * ghost from circling her. */
static struct cheapest look_ahead(const struct maze *maze, struct tile from, unsigned choices,
                                  struct tile her, int junctions)
{
    struct cheapest cheapest = NONE_YET;
    for (; choices; choices &= choices - 1) {
        struct tile tile = from;
        unsigned onward = choices & -choices;
        int length = 0;
        do {
            const enum direction way = first_of(onward);
            tile = tile_step(tile, way);
            onward = exits_onward(maze, tile, way);
        } while (++length < MAX_FLOOR_TILES && !tile_equal(tile, her) && __builtin_popcount(onward) == 1);
        const bool goes_on = junctions > 1 && onward && !tile_equal(tile, her);
        const int cost = goes_on ? look_ahead(maze, tile, onward, her, junctions - 1).cost
                                 : target_distance(target_of(her), tile, DIR_NONE) * MAX_FLOOR_TILES;
        offer(&cheapest, cost + length, first_of(choices));
    }
    return cheapest;
}

void ghost_leanings(const struct game *game, const struct game_rules *rules, enum ghost_name name,
                    unsigned favoured[LEANINGS])
{
    const struct ghost *ghost = &game->ghosts[name];
    const unsigned choices = ghost_choices(ghost, &rules->maze);
    const struct tile her = player_tile(&game->player);
    favoured[LEAN_STRAIGHT_ON] = choices & 1U << ghost->direction;
    favoured[LEAN_PATH_TO_HER] = path_exits(rules->distances, ghost->ahead, her, choices, 1);
    favoured[LEAN_LINE_TO_HER] = line_exits(target_of(her), ghost->ahead, choices, 1);
    favoured[LEAN_PATH_AHEAD_OF_HER] = path_exits(
        rules->distances, ghost->ahead, floor_ahead_of_player(&game->player, &rules->maze, 4), choices, 1);
}

static unsigned favourite_exits(const struct policy *policy, const struct game *game,
                                const struct game_rules *rules, enum ghost_name name, unsigned choices)
{
    unsigned favoured[LEANINGS];
    ghost_leanings(game, rules, name, favoured);
    struct cheapest cheapest = NONE_YET;
    for (; choices; choices &= choices - 1) {
        int favour = 0;
        for (int leaning = 0; leaning < LEANINGS; leaning++)
            favour += favoured[leaning] >> first_of(choices) & 1U ? policy->leanings[leaning] : 0;
        offer(&cheapest, -favour, first_of(choices));
    }
    return cheapest.exits;
}

static unsigned clockwise_exit(int draw, unsigned choices)
{
    /* Clockwise is backwards through enum direction. */
    while ((choices >> draw & 1U) == 0)
        draw = (draw + DIRECTIONS - 1) % DIRECTIONS;
    return 1U << draw;
}

static unsigned nth_exit(int skipped, unsigned choices)
{
    for (; skipped > 0; skipped--)
        choices &= choices - 1;
    return choices & -choices;
}

static unsigned target_exits(const struct policy *policy, const struct game *game,
                             const struct game_rules *rules, enum ghost_name name, int corner)
{
    const struct tile from = game->ghosts[name].ahead;
    const unsigned choices = ghost_choices(&game->ghosts[name], &rules->maze);
    const struct player *her = &game->player;
    const enum aim aim = policy->aim;
    const int sign = aim == AIM_AWAY ? -1 : 1;
    const struct target target = aim_target(aim, game, rules, name, corner);
    const bool is_on_her = aim == AIM_HER || aim == AIM_AWAY || (aim == AIM_SHY && !is_shy_now(game, name));
    if (policy->metric == METRIC_PATH && (is_on_her || aim <= AIM_FOUR_AHEAD)) {
        const int tiles = is_on_her ? 0 : aim == AIM_TWO_AHEAD ? 2 : 4;
        return path_exits(rules->distances, from, floor_ahead_of_player(her, &rules->maze, tiles), choices,
                          sign);
    }
    if (policy->metric == METRIC_LINE || policy->metric == METRIC_PATH)
        return line_exits(target, from, choices, sign);
    const int dx = is_on_her ? her->x - tile_centre_x(from) : target.col - from.col;
    const int dy = is_on_her ? her->y - tile_centre_y(from) : target.row - from.row;
    return compass_exits(sign * dx, sign * dy, choices, policy->metric == METRIC_FINE_LINE);
}

unsigned policy_best_exits(const struct policy *policy, const struct game *game,
                           const struct game_rules *rules, enum ghost_name name, int draw)
{
    if (policy_has_target(policy))
        return target_exits(policy, game, rules, name, draw);
    const struct ghost *ghost = &game->ghosts[name];
    const unsigned choices = ghost_choices(ghost, &rules->maze);
    if (policy->aim == AIM_LOOKAHEAD)
        return look_ahead(&rules->maze, ghost->ahead, choices, player_tile(&game->player),
                          LOOKAHEAD_JUNCTIONS)
            .exits;
    if (policy->aim == AIM_LEANINGS)
        return favourite_exits(policy, game, rules, name, choices);
    return policy->aim == AIM_CLOCKWISE ? clockwise_exit(draw, choices) : nth_exit(draw, choices);
}

int policy_draws(const struct policy *policy, unsigned choices)
{
    return policy->aim == AIM_NOTHING      ? __builtin_popcount(choices)
           : policy->aim == AIM_CLOCKWISE  ? DIRECTIONS
           : policy->aim == AIM_ANY_CORNER ? SCATTER_CORNERS
                                           : 1;
}

enum direction break_tie(int tie_order, unsigned exits)
{
    if (tie_order == 0 || (exits & (exits - 1)) == 0)
        return first_of(exits);
    /* The order is a permutation's number, whose digits pick from the directions that are left. */
    unsigned left = (1U << DIRECTIONS) - 1;
    for (int count = DIRECTIONS;; tie_order /= count--) {
        const unsigned next = nth_exit(tie_order % count, left);
        if (exits & next)
            return first_of(next);
        left &= ~next;
    }
}

/* Straight-line steering can circle for ever in a maze that was not made for it. */
static enum direction homeward_exit(const struct game_rules *rules, const struct ghost *ghost,
                                    unsigned choices)
{
    const struct tile door = tile_of_point(DOOR_X, DOOR_Y);
    return rules->maze.number == 0 && rules->distances
               ? first_of(path_exits(rules->distances, ghost->ahead, door, choices, 1))
               : target_best_exit(target_of(door), ghost->ahead, choices);
}

static enum direction choose_by(const struct policy *policy, const struct game *game,
                                const struct game_rules *rules, enum ghost_name name,
                                const struct game_chance *chance)
{
    static const struct policy WHIM = {.aim = AIM_NOTHING};
    const struct ghost *ghost = &game->ghosts[name];
    const unsigned choices = ghost_choices(ghost, &rules->maze);
    if (rules->variant.u_turns && policy->metric == METRIC_PATH && !ghost->blue && ghost->place == GHOST_OUT
        && tile_is_on_board(ghost->ahead))
        return first_of(path_exits(rules->distances, ghost->ahead, player_tile(&game->player),
                                   maze_exits(&rules->maze, ghost->ahead), 1));
    if ((choices & (choices - 1)) == 0)
        return first_of(choices);
    if (ghost->place == GHOST_EYES)
        return homeward_exit(rules, ghost, choices);
    if (policy->whim_percent > 0
        && chance->draw(chance->context, game, DRAW_WHIM, (int)name, 100) >= 100 - policy->whim_percent)
        policy = &WHIM;
    const int draws = policy_draws(policy, choices);
    const enum game_draw what = policy->aim == AIM_NOTHING     ? DRAW_RANDOM_TURN
                                : policy->aim == AIM_CLOCKWISE ? DRAW_BLUE_TURN
                                                               : DRAW_CORNER;
    const int draw = draws > 1 ? chance->draw(chance->context, game, what, (int)name, draws) : 0;
    return break_tie(rules->variant.tie_order, policy_best_exits(policy, game, rules, name, draw));
}

enum direction ghost_decide(const struct game *game, const struct game_rules *rules, enum ghost_name name,
                            bool blue, const struct game_chance *chance)
{
    return choose_by(&rules->policies[name][ghost_mode(game, rules, name, blue)], game, rules, name, chance);
}

enum direction ghost_choose_as(const struct game *game, const struct game_rules *rules, enum ghost_name name,
                               bool blue, enum ghost_ai ai, const struct game_chance *chance)
{
    const struct policy policy = ghost_ai_policy(ai, name, ghost_mode(game, rules, name, blue));
    return choose_by(&policy, game, rules, name, chance);
}

enum direction ghost_choose(const struct game *game, const struct game_rules *rules, enum ghost_name name,
                            enum ghost_ai ai, const struct game_chance *chance)
{
    return ghost_choose_as(game, rules, name, game->ghosts[name].blue, ai, chance);
}
