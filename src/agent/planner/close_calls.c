#include "close_calls.h"

#include "mspacbot/game/steering.h"

enum { NEAR_PX = 80, AMPLE_LEEWAY_PX = 3 };

/* By how much she could be out along her way, and the ghost choose the same. */
static int leeway_px(struct game game, enum ghost_name name, const struct game_rules *rules,
                     const struct game_chance *chance)
{
    const struct player player = game.player;
    for (int px = 1; px <= AMPLE_LEEWAY_PX; px++)
        for (int off = -px; off <= px; off += 2 * px) {
            game.player.x = wrapped_x(player.x + off * direction_dx(player.direction));
            game.player.y = (int16_t)(player.y + off * direction_dy(player.direction));
            const struct tile tile = player_tile(&game.player);
            if (!tile_equal(tile, player_tile(&player)) && maze_is_floor(&rules->maze, tile)
                && ghost_decide(&game, rules, name, false, chance) != game.ghosts[name].next)
                return px - 1;
        }
    return AMPLE_LEEWAY_PX;
}

int close_calls(const struct game *game, const struct tile aheads[GHOSTS], const struct game_rules *rules,
                const struct game_chance *chance)
{
    int sum = 0;
    for (enum ghost_name name = BLINKY; name <= SUE; name++) {
        const struct ghost *ghost = &game->ghosts[name];
        if (tile_equal(ghost->ahead, aheads[name]) || ghost->blue || ghost->place != GHOST_OUT
            || gap_px(game->player.x, game->player.y, ghost->x, ghost->y) > NEAR_PX
            || __builtin_popcount(ghost_choices(ghost, &rules->maze)) < 2)
            continue;
        const int short_px = AMPLE_LEEWAY_PX - leeway_px(*game, name, rules, chance);
        sum += short_px * short_px;
    }
    return sum;
}
