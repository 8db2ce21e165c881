#include "mspacbot/game/steering.h"

#include <limits.h>

#include "mspacbot/base/numbers.h"

static const struct target CORNERS[SCATTER_CORNERS] = {{25, -4}, {2, -4}, {27, 31}, {0, 31}};
enum { INKY_CORNER = 2, SUE_CORNER = 3, MAZE_3_CORNER_COL = 14 };

static struct target target_of(struct tile tile)
{
    return (struct target){tile.col, tile.row};
}

/* The arcade adds both coordinates as one number, so up also carries into left. */
static struct target ahead_of_player(const struct player *player, int tiles)
{
    const struct tile tile = player_tile(player);
    const int dx = player->direction == DIR_UP ? -1 : direction_dx(player->direction);
    return (struct target){tile.col + tiles * dx, tile.row + tiles * direction_dy(player->direction)};
}

static struct target inky_target(const struct game *game)
{
    const struct target pivot = ahead_of_player(&game->player, 2);
    const struct tile blinky = game->ghosts[BLINKY].ahead;
    const int col = 2 * pivot.col - blinky.col;
    return (struct target){col >= 60 ? col - 256 : col, 2 * pivot.row - blinky.row};
}

bool ghost_draws_corners(const struct game *game, const struct game_rules *rules, enum ghost_name name)
{
    return game_is_scattering(game, rules) && game->ghosts[name].place != GHOST_EYES
           && (name == PINKY || (name == BLINKY && game->elroy == 0));
}

struct target ghost_target(const struct game *game, const struct game_rules *rules, enum ghost_name name,
                           int corner)
{
    const struct ghost *ghost = &game->ghosts[name];
    const struct target her = target_of(player_tile(&game->player));
    if (ghost->place == GHOST_EYES)
        return target_of(tile_of_point(DOOR_X, DOOR_Y));
    if (ghost_draws_corners(game, rules, name))
        return corner == SUE_CORNER && rules->maze.number == 3
                   ? (struct target){MAZE_3_CORNER_COL, CORNERS[corner].row}
                   : CORNERS[corner];
    const bool scattering = game_is_scattering(game, rules);
    switch (name) {
    case PINKY:
        return ahead_of_player(&game->player, 4);
    case INKY:
        return scattering ? CORNERS[INKY_CORNER] : inky_target(game);
    case SUE:
        return scattering || target_distance(her, ghost->ahead, DIR_NONE) < SUE_SHY_DISTANCE
                   ? CORNERS[SUE_CORNER]
                   : her;
    default:
        return her;
    }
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

/* Keeps the least cost, and among equals the first direction, in one number. */
static int ranked(int least, int cost, enum direction exit)
{
    return min_int(least, cost * DIRECTIONS + (int)exit);
}

enum direction target_best_exit(struct target target, struct tile from, unsigned choices)
{
    int least = INT_MAX;
    for (; choices; choices &= choices - 1)
        least = ranked(least, target_distance(target, from, first_of(choices)), first_of(choices));
    return (enum direction)(least % DIRECTIONS);
}

static enum direction shortest_exit(const struct distances *distances, struct tile from, struct tile to,
                                    unsigned choices)
{
    int least = INT_MAX;
    for (; choices; choices &= choices - 1)
        least = ranked(least, distance_between(distances, tile_step(from, first_of(choices)), to),
                       first_of(choices));
    return (enum direction)(least % DIRECTIONS);
}

/* Ranks the paths of so many junctions by where they end. One that meets her ends there, which keeps the
 * ghost from circling her. */
static int rank_paths(const struct maze *maze, struct tile from, unsigned choices, struct tile her,
                      int junctions)
{
    int least = INT_MAX;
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
        const int cost = goes_on ? rank_paths(maze, tile, onward, her, junctions - 1) / DIRECTIONS
                                 : target_distance(target_of(her), tile, DIR_NONE) * MAX_FLOOR_TILES;
        least = ranked(least, cost + length, first_of(choices));
    }
    return least;
}

static enum direction blue_exit(int draw, unsigned choices)
{
    /* Clockwise is backwards through enum direction. */
    while ((choices >> draw & 1U) == 0)
        draw = (draw + DIRECTIONS - 1) % DIRECTIONS;
    return (enum direction)draw;
}

static enum direction nth_exit(int skipped, unsigned choices)
{
    for (; skipped > 0; skipped--)
        choices &= choices - 1;
    return first_of(choices);
}

/* Straight-line steering can circle for ever in a maze that was not made for it. */
static enum direction homeward_exit(const struct game_rules *rules, const struct ghost *ghost,
                                    unsigned choices)
{
    const struct tile door = tile_of_point(DOOR_X, DOOR_Y);
    return rules->maze.number == 0 && rules->distances
               ? shortest_exit(rules->distances, ghost->ahead, door, choices)
               : target_best_exit(target_of(door), ghost->ahead, choices);
}

enum direction ghost_choose_as(const struct game *game, const struct game_rules *rules, enum ghost_name name,
                               bool blue, enum ghost_ai ai, const struct game_chance *chance)
{
    const struct ghost *ghost = &game->ghosts[name];
    const unsigned choices = ghost_choices(ghost, &rules->maze);
    if ((choices & (choices - 1)) == 0)
        return first_of(choices);
    if (ghost->place == GHOST_EYES)
        return homeward_exit(rules, ghost, choices);
    if (blue)
        return blue_exit(chance->draw(chance->context, game, DRAW_BLUE_TURN, (int)name, DIRECTIONS), choices);
    const struct tile her = player_tile(&game->player);
    switch (ai) {
    case GHOST_AI_RANDOM:
        return nth_exit(
            chance->draw(chance->context, game, DRAW_RANDOM_TURN, (int)name, __builtin_popcount(choices)),
            choices);
    case GHOST_AI_SHORTEST:
        return shortest_exit(rules->distances, ghost->ahead, her, choices);
    case GHOST_AI_LOOKAHEAD:
        return (enum direction)(rank_paths(&rules->maze, ghost->ahead, choices, her, 2) % DIRECTIONS);
    default:
        break;
    }
    const int corner = ghost_draws_corners(game, rules, name)
                           ? chance->draw(chance->context, game, DRAW_CORNER, (int)name, SCATTER_CORNERS)
                           : 0;
    return target_best_exit(ghost_target(game, rules, name, corner), ghost->ahead, choices);
}

enum direction ghost_choose(const struct game *game, const struct game_rules *rules, enum ghost_name name,
                            enum ghost_ai ai, const struct game_chance *chance)
{
    return ghost_choose_as(game, rules, name, game->ghosts[name].blue, ai, chance);
}
