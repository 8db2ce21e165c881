#include "mspacbot/game/fruit.h"

#include <string.h>

#include "parts.h"

enum {
    FRAMES_PER_TILE = 16,
    LEFT_START_X = -5,
    RIGHT_START_X = 227,
    STANDING_Y = 164,
    STANDING_FRAMES = 560
};

/* Legs of so many tiles. Entries end, and exits start, below the house. */
static const struct {
    int row;
    const char *entry, *exit;
} ROUTES[ARCADE_MAZES][FRUIT_PATHS] = {
    {{17, "L4 D3 L9 U3", "L1 D3 R9 U3 R4"},
     {17, "R4 D6 R15 U3 L3 U3", "L4 D3 L9 U3 L4"},
     {8, "R4 U4 R3 D4 R3 D3 R9 D6 L3", "L7 U6 L6 U3 L4"},
     {8, "L4 D9 L3 U3 L3 D3 L3", "L1 D3 R9 U12 R4"}},
    {{23, "L4 U3 L8 U3 L1", "D3 R8 D3 R4"},
     {23, "R4 U3 R8 D3 R5 U6 L1", "D6 L5 U3 L8 D3 L4"},
     {1, "R7 D3 R3 D7 R9 D6 L3", "L7 U13 L3 U3 L7"},
     {1, "L7 D3 L3 D13 L3", "D3 R5 U10 R5 U6 L5 U3 R7"}},
    {{9, "L5 D2 L5 D6 L3", "L1 D3 R3 D3 R3 U3 R5 U11 R2"},
     {9, "R5 D2 R14 D6 L3", "L4 D3 L3 D3 L3 U3 L5 U11 L2"},
     {9, "R5 D2 R14 D6 L3", "L4 D3 L3 D3 L3 U3 L5 U11 L2"},
     {9, "L2 D5 L3 D3 L8", "L1 D3 R3 D3 R3 U6 L3 U6 R5 U2 R5"}},
    {{16, "L4 D2 L3 D2 L6 U3", "L1 D3 R6 U2 R3 U2 R4"},
     {16, "R4 D2 R3 D2 R6 D3 R3 U6", "L4 D3 L6 U2 L3 U2 L4"},
     {13, "R4 U5 R3 U3 R3 D3 R3 D3 R6 D6 L3", "L7 U3 L3 U3 L3 D2 L4"},
     {13, "L4 U2 L3 D3 L3 D3 L3", "L1 D3 R6 U9 R3 D2 R4"}},
};
static const char LOOP[] = "L6 U6 R9 D6 L2";

/* The bounce: a step along each axis for each frame in a tile. */
static const struct {
    const char *x, *y;
} STEPS[DIRECTIONS] = {
    [DIR_UP] = {"0000000000000000", "---------0-00+0+"},
    [DIR_LEFT] = {"00-0-0-0-0-0-0--", "00-000-0000000++"},
    [DIR_DOWN] = {"0000000000000000", "0+++++++++++--0-"},
    [DIR_RIGHT] = {"0+0+0+0+0+0+0++0", "0-000-0000000++0"},
};

static int step_of(char mark)
{
    return (mark == '+') - (mark == '-');
}

/* The direction after so many tiles, or DIR_NONE past the end. */
static enum direction direction_along(const char *legs, int tiles)
{
    static const char LETTERS[] = "ULDR";
    while (*legs) {
        const char letter = *legs++;
        int length = 0;
        for (; *legs >= '0' && *legs <= '9'; legs++)
            length = 10 * length + *legs - '0';
        tiles -= length;
        if (tiles < 0)
            return (enum direction)(strchr(LETTERS, letter) - LETTERS);
    }
    return DIR_NONE;
}

static const char *legs_of(const struct fruit *fruit, int maze_number)
{
    if (fruit->stage == FRUIT_CIRCLING)
        return LOOP;
    return fruit->stage == FRUIT_ENTERING ? ROUTES[maze_number - 1][fruit->path].entry
                                          : ROUTES[maze_number - 1][fruit->path].exit;
}

void fruit_enter(struct fruit *fruit, int maze_number, int path)
{
    fruit->stage = FRUIT_ENTERING;
    fruit->path = (uint8_t)path;
    fruit->frames = 0;
    fruit->x = *legs_of(fruit, maze_number) == 'L' ? RIGHT_START_X : LEFT_START_X;
    fruit->y = (int16_t)tile_centre_y(tile_at(0, ROUTES[maze_number - 1][path].row));
}

void fruit_advance(struct fruit *fruit, int maze_number)
{
    const int frame = fruit->frames % FRAMES_PER_TILE;
    if (frame == 0)
        fruit->direction =
            (uint8_t)direction_along(legs_of(fruit, maze_number), fruit->frames / FRAMES_PER_TILE);
    if (fruit->direction == DIR_NONE) {
        /* This is the idle frame that starts the next stage. */
        fruit->stage = fruit->stage == FRUIT_LEAVING ? FRUIT_ABSENT : (uint8_t)(fruit->stage + 1);
        fruit->frames = 0;
        return;
    }
    fruit->x = (int16_t)(fruit->x + step_of(STEPS[fruit->direction].x[frame]));
    fruit->y = (int16_t)(fruit->y + step_of(STEPS[fruit->direction].y[frame]));
    fruit->frames++;
}

static void appear(struct game *game, const struct game_rules *rules, const struct game_chance *chance)
{
    const int kind = rules->level <= LAST_FIXED_FRUIT_LEVEL
                         ? rules->level - 1
                         : chance->draw(chance->context, game, DRAW_FRUIT_KIND, -1, 32) % FRUIT_KINDS;
    game->fruit.kind = (uint8_t)kind;
    if (rules->variant.standing_fruit) {
        game->fruit = (struct fruit){.x = DOOR_X,
                                     .y = STANDING_Y,
                                     .stage = FRUIT_LEAVING,
                                     .kind = (uint8_t)kind,
                                     .path = FRUIT_OFF_ROUTE,
                                     .drawn = game->fruit.drawn};
        return;
    }
    fruit_enter(&game->fruit, rules->maze.number,
                chance->draw(chance->context, game, DRAW_FRUIT_PATH, -1, FRUIT_PATHS));
}

void fruit_update(struct game *game, const struct game_rules *rules, const struct game_chance *chance)
{
    struct fruit *fruit = &game->fruit;
    if (fruit_is_out(fruit)) {
        if (rules->variant.standing_fruit && game->phase == PHASE_PLAY && ++fruit->frames >= STANDING_FRAMES)
            fruit->stage = FRUIT_ABSENT;
        if (game->phase != PHASE_PLAY || fruit->path == FRUIT_OFF_ROUTE)
            return;
        const bool circling = fruit->stage == FRUIT_CIRCLING;
        fruit_advance(fruit, rules->maze.number);
        if (circling && fruit->stage == FRUIT_LEAVING)
            fruit->path = (uint8_t)chance->draw(chance->context, game, DRAW_FRUIT_PATH, -1, FRUIT_PATHS);
        return;
    }
    if (fruit->stage == FRUIT_EATEN && ++fruit->frames >= FRUIT_VALUE_FRAMES)
        fruit->stage = FRUIT_ABSENT;
    const unsigned due = game->dots_eaten == FIRST_FRUIT_DOTS    ? 1
                         : game->dots_eaten == SECOND_FRUIT_DOTS ? 2
                                                                 : 0;
    if ((due & ~fruit->drawn) == 0 || rules->maze.number == 0)
        return;
    fruit->drawn |= (uint8_t)due;
    /* One that is due while the last one's value shows is lost. */
    if (fruit->stage == FRUIT_ABSENT)
        appear(game, rules, chance);
}
