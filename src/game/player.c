#include "mspacbot/base/numbers.h"
#include "mspacbot/game/fruit.h"
#include "mspacbot/game/motion.h"
#include "parts.h"

enum { PILL_STALL_SUBSTEPS = 2, POWER_PILL_STALL_SUBSTEPS = 7, PILL_POINTS = 10, POWER_PILL_POINTS = 50 };
enum { EXTRA_LIFE_SCORE = 10000 };

void game_add_points(struct game *game, int points)
{
    if (game->score < EXTRA_LIFE_SCORE && game->score + points >= EXTRA_LIFE_SCORE && game->lives < UINT8_MAX)
        game->lives++;
    game->score += points;
}

static void energise(struct game *game, const struct game_rules *rules)
{
    game->blue_substeps = (uint16_t)max_int(1, 2 * rules->blue_frames);
    game->ghosts_in_a_row = 0;
    game->flash_frames = 0;
    game->white = false;
    for (int name = 0; name < GHOSTS; name++)
        game->ghosts[name].blue = game->ghosts[name].place != GHOST_ABSENT;
    if (rules->blue_frames > 0 || !rules->variant.no_bare_reversal)
        ghosts_reverse(game);
}

static unsigned eat_dot(struct game *game, const struct game_rules *rules, bool turned)
{
    const struct tile tile = player_tile(&game->player);
    const bool is_at_centre = turned || (x_past_centre(game->player.x) | y_past_centre(game->player.y)) == 0;
    if (!tile_set_has(&game->dots, tile) || (rules->variant.dots_at_centre && !is_at_centre))
        return 0;
    const bool power = tile_set_has(&rules->maze.power_pills, tile);
    tile_set_remove(&game->dots, tile);
    game->dots_eaten++;
    game_add_points(game, power ? POWER_PILL_POINTS : PILL_POINTS);
    house_count_dot(game);
    if (!rules->variant.speed_up && !rules->variant.no_pill_stall)
        game->player.stall = power ? POWER_PILL_STALL_SUBSTEPS : PILL_STALL_SUBSTEPS;
    if (power)
        energise(game, rules);
    return power ? EVENT_POWER_PILL : EVENT_PILL;
}

static unsigned eat_fruit(struct game *game)
{
    struct fruit *fruit = &game->fruit;
    if (!fruit_is_out(fruit))
        return 0;
    const int right = fruit->x - game->player.x;
    const int above = game->player.y - fruit->y;
    if (right < -3 || right > 2 || above < -3 || above > 2)
        return 0;
    game_add_points(game, fruit_points(fruit->kind));
    fruit->stage = FRUIT_EATEN;
    fruit->frames = 0;
    return EVENT_FRUIT_EATEN;
}

static bool may_take(const struct player *player, const struct game_rules *rules, enum direction key)
{
    const struct tile tile = player_tile(player);
    if (rules->variant.centre_reversals && key == direction_opposite(player->direction)
        && past_centre(player->x, player->y, player->direction) != 0)
        return false;
    /* With no cornering she is between two centres, and may go back to the last. */
    if (!maze_is_open(&rules->maze, tile, key))
        return rules->variant.no_cornering && key == direction_opposite(player->direction)
               && past_centre(player->x, player->y, player->direction) > 0;
    if (direction_is_horizontal(key))
        return !rules->variant.no_cornering || y_past_centre(player->y) == 0;
    return !is_tunnel_col(tile.col) && (!rules->variant.no_cornering || x_past_centre(player->x) == 0);
}

/* One pixel ahead, and one towards the centre line. False if she stands at a wall. */
static bool advance(struct player *player, const struct game_rules *rules)
{
    const struct maze *maze = &rules->maze;
    const bool horizontal = direction_is_horizontal(player->direction);
    const int past_x = x_past_centre(player->x);
    const int past_y = y_past_centre(player->y);
    if (!maze_is_open(maze, player_tile(player), player->direction) && (horizontal ? past_x : past_y) == 0)
        return false;
    player->x = x_stepped(player->x, horizontal ? direction_dx(player->direction) : -sign_of(past_x),
                          rules->variant.tunnel_skip_px);
    player->y = (int16_t)(player->y + (horizontal ? -sign_of(past_y) : direction_dy(player->direction)));
    return true;
}

/* A pixel that she gains is one more sub-step in which she moves. */
static bool takes_step(struct player *player, const struct game_rules *rules, enum player_pace pace)
{
    const bool is_due = clock_tick(&player->clocks[pace], &rules->player_speeds[pace]);
    if (player->bonus_px == 0 || is_due == (player->bonus_px > 0))
        return is_due;
    player->bonus_px = (int8_t)(player->bonus_px - sign_of(player->bonus_px));
    return !is_due;
}

unsigned player_move(struct game *game, const struct game_rules *rules, enum direction key)
{
    struct player *player = &game->player;
    if (key != DIR_NONE || !rules->variant.remembered_stick)
        player->stick = (uint8_t)key;
    if (player->stall > 0) {
        player->stall--;
        return 0;
    }
    if (!takes_step(player, rules, player_pace(game)))
        return 0;
    game->idle_held = rules->variant.speed_up;
    const bool in_tunnel = is_tunnel_col(player_tile(player).col);
    const bool was_horizontal = direction_is_horizontal(player->direction);
    if (player->stick != player->direction && may_take(player, rules, player->stick))
        player->direction = player->stick;
    const bool turned = direction_is_horizontal(player->direction) != was_horizontal;
    if (turned)
        player->bonus_px = (int8_t)rules->variant.corner_gain_px;
    if (!advance(player, rules) || in_tunnel)
        return 0;
    const unsigned events = eat_fruit(game);
    return events | eat_dot(game, rules, turned);
}
