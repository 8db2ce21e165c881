#include "mspacbot/game/game.h"

#include "mspacbot/base/numbers.h"
#include "mspacbot/game/steering.h"
#include "parts.h"

enum {
    FLASH_TICK_FRAMES = 14,
    BLINK_FRAMES = 20,
    LEVEL_CLEAR_FRAMES = CLEAR_FROZEN_FRAMES + CLEAR_FLASHES * CLEAR_FLASH_FRAMES + CLEAR_BLANK_FRAMES,
    NOBODY = -1,
};

static int draw_uniformly(void *rng, const struct game *, enum game_draw, int, int limit)
{
    return rng_below(rng, limit);
}

struct game_chance game_chance_from(struct rng *rng)
{
    return (struct game_chance){draw_uniformly, rng};
}

const char *game_event_name(enum game_event event)
{
    static const char *const NAMES[] = {
        "pill",       "power_pill", "ghost_eaten", "fruit_eaten", "caught", "level_cleared", "game_began",
        "life_began", "game_ended", "blue_began",  "blue_ended",  "paused", "level_limit",   "time_limit"};
    return NAMES[__builtin_ctz(event)];
}

static void enter_phase(struct game *game, enum game_phase phase)
{
    game->phase = (uint8_t)phase;
    game->phase_frames = 0;
}

void game_init(struct game *game, const struct game_rules *rules, int lives)
{
    *game = (struct game){.lives = (uint8_t)lives};
    game_start_level(game, rules);
    enter_phase(game, PHASE_NEW_GAME);
}

void game_start_level(struct game *game, const struct game_rules *rules)
{
    *game = (struct game){.score = game->score, .lives = game->lives};
    for (int row = 0; row < BOARD_ROWS; row++)
        game->dots.rows[row] = rules->maze.pills.rows[row] | rules->maze.power_pills.rows[row];
    game_start_life(game, rules);
}

void game_start_life(struct game *game, const struct game_rules *rules)
{
    game->player = (struct player){.x = PLAYER_START_X,
                                   .y = PLAYER_START_Y,
                                   .direction = DIR_LEFT,
                                   .stick = DIR_NONE,
                                   .stall = !rules->variant.speed_up};
    house_place_ghosts(game, rules);
    game->fruit = (struct fruit){.drawn = game->fruit.drawn};
    game->life_frames = game->scatter_frames = game->blue_substeps = game->idle_frames = 0;
    game->elroy = game->flash_frames = game->blink_frames = game->global_dots = 0;
    game->white = false;
    enter_phase(game, rules->variant.no_ready_pause ? PHASE_PLAY : PHASE_READY);
}

void game_skip_ready(struct game *game)
{
    enter_phase(game, PHASE_PLAY);
}

static int ghost_in_reach(const struct game *game, const struct game_variant *variant)
{
    for (int name = SUE; name >= BLINKY; name--) {
        const struct ghost *ghost = &game->ghosts[name];
        const int reach = ghost->blue && variant->bite_px ? variant->bite_px : variant->reach_px;
        const int dy = abs(ghost->y - game->player.y);
        if (dy >= reach || ghost->place != GHOST_OUT)
            continue;
        const int across = abs(ghost->x - game->player.x);
        const int dx = min_int(across, abs(WRAP_PX - variant->tunnel_skip_px - across));
        if (variant->round_reach ? dx * dx + dy * dy < reach * reach : dx < reach)
            return name;
    }
    return NOBODY;
}

static int ghost_in_her_tile(const struct game *game)
{
    const struct player *player = &game->player;
    for (int name = SUE; name >= BLINKY; name--) {
        const struct ghost *ghost = &game->ghosts[name];
        const bool same_tile = ((ghost->x ^ player->x) | (ghost->y ^ player->y)) >> 3 == 0;
        if (same_tile && ghost->place == GHOST_OUT && !ghost->emerging)
            return name;
    }
    if (game->blue_substeps == 0)
        return NOBODY;
    for (int name = SUE; name >= BLINKY; name--) {
        const struct ghost *ghost = &game->ghosts[name];
        const bool solid = ghost->place == GHOST_OUT || (ghost->place == GHOST_LEAVING && !ghost->blue);
        if (((player->x - ghost->x) | (ghost->y - player->y)) >> 2 == 0 && solid)
            return name;
    }
    return NOBODY;
}

static void send_home(struct game *game, const struct game_rules *rules)
{
    struct ghost *ghost = &game->ghosts[game->met_ghost];
    ghost->place = GHOST_EYES;
    ghost->bodiless = !rules->variant.no_eyes;
    ghost->emerging = false;
    if (rules->variant.no_eyes)
        house_revive(game, game->met_ghost);
    enter_phase(game, PHASE_PLAY);
}

static unsigned meet(struct game *game, const struct game_rules *rules, int name)
{
    game->met_ghost = (uint8_t)name;
    if (!game->ghosts[name].blue) {
        enter_phase(game, PHASE_DYING);
        return EVENT_CAUGHT;
    }
    game_add_points(game, FIRST_GHOST_POINTS << game->ghosts_in_a_row % GHOSTS);
    game->ghosts_in_a_row++;
    enter_phase(game, PHASE_GHOST_EATEN);
    if (rules->variant.no_freeze)
        send_home(game, rules);
    return EVENT_GHOST_EATEN;
}

static void count_blue_time(struct game *game)
{
    if (game->blue_substeps == 0)
        return;
    game->blue_substeps--;
    if (game->blue_substeps > 0)
        return;
    game->white = false;
    for (int name = 0; name < GHOSTS; name++)
        game->ghosts[name].blue = false;
}

/* One bit for each enum ghost_place that some ghost has, so that a sub-step can skip what nobody needs. */
static unsigned places_taken(const struct game *game)
{
    unsigned places = 0;
    for (int name = 0; name < GHOSTS; name++)
        places |= 1U << game->ghosts[name].place;
    return places;
}

static unsigned sub_step(struct game *game, const struct game_rules *rules, enum direction key,
                         struct requests *requests)
{
    if (places_taken(game) & (1U << GHOST_EYES | 1U << GHOST_ENTERING))
        eyes_move(game, rules, requests);
    if (game->phase != PHASE_PLAY)
        return 0;
    const int met = rules->variant.reach_px ? ghost_in_reach(game, &rules->variant) : ghost_in_her_tile(game);
    /* After the last dot, the next frame ends the level before she can die. */
    if (met != NOBODY && !game->ghosts[met].blue && game->dots_eaten >= rules->dot_count)
        return 0;
    unsigned events = met != NOBODY ? meet(game, rules, met) : 0;
    if (game->phase != PHASE_PLAY)
        return events;
    events |= player_move(game, rules, key);
    ghosts_move(game, rules, requests);
    count_blue_time(game);
    if (places_taken(game) & 1U << GHOST_WAITING)
        house_release_by_dots(game, rules);
    return events;
}

static void count_scatter_time(struct game *game, const struct game_rules *rules)
{
    if (game->blue_substeps > 0 || game->scatter_frames == UINT16_MAX)
        return;
    game->scatter_frames++;
    for (int change = 0; change < rules->wave_changes; change++)
        if (game->scatter_frames == rules->reversal_frames[change])
            ghosts_reverse(game);
}

static void count_flash_time(struct game *game)
{
    if (game->flash_frames-- > 0)
        return;
    game->flash_frames = FLASH_TICK_FRAMES - 1;
    game->white = game->blue_substeps > 0 && game->blue_substeps < FLASHING_SUBSTEPS && !game->white;
    for (int name = 0; name < GHOSTS; name++)
        game->ghosts[name].bodiless = ghost_is_eyes(&game->ghosts[name]);
}

static void run_timers(struct game *game, const struct game_rules *rules, const struct game_chance *chance)
{
    house_release_by_time(game, rules);
    if (game->phase == PHASE_PLAY) {
        if (++game->life_frames % 2 == 0 && places_taken(game) != 1U << GHOST_OUT)
            house_move_ghosts(game, rules);
        const int odds = rules->variant.reversal_odds;
        if (odds > 0 && chance->draw(chance->context, game, DRAW_REVERSAL, NOBODY, odds) == odds - 1)
            ghosts_reverse(game);
        count_scatter_time(game, rules);
        count_flash_time(game);
    }
    game->blink_frames = (uint8_t)((game->blink_frames + 1) % BLINK_FRAMES);
    fruit_update(game, rules, chance);
}

static unsigned play_frame(struct game *game, const struct game_rules *rules, enum direction key,
                           const struct game_chance *chance)
{
    if (game->phase == PHASE_PLAY && game->dots_eaten >= rules->dot_count) {
        enter_phase(game, PHASE_LEVEL_CLEAR);
        return EVENT_LEVEL_CLEARED;
    }
    struct requests requests;
    requests.count = 0;
    unsigned events = sub_step(game, rules, key, &requests);
    if (game->phase == PHASE_GHOST_EATEN && game->phase_frames >= GHOST_EATEN_FRAMES)
        send_home(game, rules);
    if (game->phase != PHASE_DYING)
        events |= sub_step(game, rules, key, &requests);
    run_timers(game, rules, chance);
    for (int i = 0; i < requests.count; i++) {
        const enum ghost_name name = requests.asked[i].name;
        if (game->ghosts[name].place <= GHOST_EYES)
            game->ghosts[name].next =
                (uint8_t)ghost_decide(game, rules, name, requests.asked[i].blue, chance);
    }
    return events;
}

static void lose_life(struct game *game, const struct game_rules *rules)
{
    if (game->lives <= 1) {
        game->lives = 0;
        enter_phase(game, PHASE_GAME_OVER);
        return;
    }
    game->lives--;
    game->counts_globally = game->idle_held = true;
    game_start_life(game, rules);
}

unsigned game_step(struct game *game, const struct game_rules *rules, enum direction key,
                   const struct game_chance *chance)
{
    if (game->phase_frames < UINT16_MAX)
        game->phase_frames++;
    if (game_is_in_play(game))
        return play_frame(game, rules, key, chance);
    if (game->phase == PHASE_NEW_GAME && game->phase_frames >= NEW_GAME_FRAMES)
        game_start_life(game, rules);
    else if (game->phase == PHASE_READY && game->phase_frames >= READY_FRAMES)
        game_skip_ready(game);
    else if (game->phase == PHASE_DYING && game->phase_frames >= DEATH_FRAMES)
        lose_life(game, rules);
    else if (game->phase == PHASE_LEVEL_CLEAR && game->phase_frames >= LEVEL_CLEAR_FRAMES)
        enter_phase(game, PHASE_LEVEL_DONE);
    return 0;
}

void game_step_unending(struct game *game, const struct game_rules *rules, enum direction key,
                        const struct game_chance *chance)
{
    if (game_step(game, rules, key, chance) & (EVENT_CAUGHT | EVENT_LEVEL_CLEARED))
        game->phase = PHASE_PLAY;
}
