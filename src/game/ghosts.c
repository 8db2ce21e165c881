#include "mspacbot/game/motion.h"
#include "mspacbot/game/steering.h"
#include "parts.h"

void ghosts_reverse(struct game *game)
{
    for (int name = 0; name < GHOSTS; name++)
        game->ghosts[name].must_reverse = true;
}

bool ghost_leave_centre(struct ghost *ghost)
{
    if (ghost->must_reverse)
        ghost->next = (uint8_t)direction_opposite(ghost->direction);
    ghost->must_reverse = false;
    ghost->direction = ghost->next;
    const struct tile tile = ghost_tile(ghost);
    ghost->ahead =
        tile_at(tile.col + direction_dx(ghost->direction), tile.row + direction_dy(ghost->direction));
    return !is_tunnel_col(tile.col);
}

/* `pixels` is 0 or 1. It is multiplied in because the processor cannot predict the speed patterns. */
static inline void move(struct ghost *ghost, enum ghost_name name, int pixels, const struct maze *maze,
                        struct requests *requests)
{
    static const int8_t DX[DIRECTIONS] = {0, -1, 0, 1};
    static const int8_t DY[DIRECTIONS] = {-1, 0, 1, 0};
    /* No tunnel of the arcade's ends at a wall, but a user's may. */
    if ((x_past_centre(ghost->x) | y_past_centre(ghost->y) | (pixels ^ 1)) == 0
        && (ghost_leave_centre(ghost) || !maze_is_open(maze, ghost->ahead, ghost->direction))) {
        requests->asked[requests->count].name = name;
        requests->asked[requests->count++].blue = ghost->blue;
    }
    ghost->x = wrapped_x(ghost->x + pixels * DX[ghost->direction]);
    ghost->y = (int16_t)(ghost->y + pixels * DY[ghost->direction]);
    ghost->emerging &= !pixels;
}

void eyes_move(struct game *game, const struct maze *maze, struct requests *requests)
{
    for (enum ghost_name name = BLINKY; name <= SUE; name++) {
        struct ghost *ghost = &game->ghosts[name];
        if (ghost->place == GHOST_ENTERING)
            house_take_in(game, name);
        else if (ghost->place == GHOST_EYES) {
            move(ghost, name, 1, maze, requests);
            if (ghost->x == DOOR_X && ghost->y == DOOR_Y)
                ghost->place = GHOST_ENTERING;
        }
    }
}

static void update_elroy(struct game *game, const struct game_rules *rules)
{
    if (game->ghosts[SUE].place == GHOST_WAITING || game->ghosts[BLINKY].place != GHOST_OUT)
        return;
    while (game->elroy < 2 && game->dots_eaten >= rules->elroy_dots[game->elroy])
        game->elroy++;
}

void ghosts_move(struct game *game, const struct game_rules *rules, struct requests *requests)
{
    const bool even = rules->variant.even_speeds;
    update_elroy(game, rules);
    for (enum ghost_name name = BLINKY; name <= SUE; name++) {
        struct ghost *ghost = &game->ghosts[name];
        if (ghost->place != GHOST_OUT)
            continue;
        const enum ghost_pace pace = ghost_pace(game, rules, name);
        move(ghost, name, clock_tick(&ghost->clocks[pace], &rules->ghost_speeds[pace], even), &rules->maze,
             requests);
    }
}
