#include "watch.h"

enum {
    BAD_FRAMES_US = 200000,
    FROZEN_US = 3000000, /* a won level stands still for two seconds */
    FROZEN_READY_US = 6000000,
    DISOBEYED_US = 450000, /* well over the longest lag */
    ENOUGH_PRESSES = 5,    /* more than fit into the stillness after a death or a level */
    DARK_LEVEL = 32,
    BLACK_SAMPLE_PX = 3,
};

static uint64_t mix(uint64_t hash, uint32_t value)
{
    return (hash ^ value) * 0x100000001b3U;
}

static uint64_t mix_actor(uint64_t hash, const struct seen_actor *actor)
{
    return actor->seen ? mix(mix(hash, (uint32_t)actor->x), (uint32_t)actor->y) : hash;
}

static uint64_t scene_hash(const struct sighting *sighting)
{
    uint64_t hash =
        mix_actor(mix(sighting->screen, (uint32_t)tile_set_count(&sighting->power_pills)), &sighting->player);
    for (int i = 0; i < sighting->ghost_count; i++)
        hash = mix_actor(hash, &sighting->ghosts[i].actor);
    return hash;
}

static bool is_black(const struct screen *screen)
{
    for (int y = 0; y < SCREEN_HEIGHT; y += BLACK_SAMPLE_PX)
        for (int x = 0; x < SCREEN_WIDTH; x += BLACK_SAMPLE_PX) {
            const uint32_t pixel = screen->pixels[y][x];
            if (pixel_red(pixel) > DARK_LEVEL || pixel_green(pixel) > DARK_LEVEL
                || pixel_blue(pixel) > DARK_LEVEL)
                return false;
        }
    return true;
}

const char *watch_picture(struct watch *watch, const struct sighting *sighting, const struct screen *screen,
                          int64_t time_us)
{
    const uint64_t scene = scene_hash(sighting);
    const bool should_move = sighting->screen == SCREEN_PLAY || sighting->screen == SCREEN_READY;
    const int64_t still_us = stretch_us(&watch->still, should_move && scene == watch->last_scene, time_us);
    watch->last_scene = scene;
    if (stretch_us(&watch->unreadable, sighting->dimmed || sighting->screen == SCREEN_NONE, time_us)
        >= BAD_FRAMES_US) {
        if (screen && is_black(screen))
            return "waiting: the picture is black, or has no playfield";
        return sighting->dimmed ? "waiting: the picture is dimmed, as in a pause"
                                : "waiting: the picture is not the game";
    }
    if (still_us >= (sighting->screen == SCREEN_READY ? FROZEN_READY_US : FROZEN_US))
        return "waiting: the game is paused or frozen";
    return NULL;
}

bool watch_wants_fresh_press(struct watch *watch, const struct sighting *sighting, const struct board *board)
{
    const struct board_actor *player = &board->player;
    const enum direction key = board->key_down;
    const bool ready_ended = watch->was_ready && sighting->screen == SCREEN_PLAY;
    watch->was_ready = sighting->screen == SCREEN_READY;
    if (player->heading != watch->last_heading && player->heading == key
        && board->progress.phase == LIFE_PLAYING)
        watch->futile_presses = 0;
    watch->last_heading = player->heading;

    const bool can_move = sighting->screen == SCREEN_PLAY && sighting->player.seen
                          && !sighting->ghost_points.seen && board->progress.phase <= LIFE_PLAYING
                          && board->pill_count + board->power_pill_count > 0;
    const bool stuck = player->x == watch->last_x && player->y == watch->last_y;
    watch->last_x = player->x;
    watch->last_y = player->y;
    const bool disobeys = can_move && maze_is_open(&board->maze, player->tile, key)
                          && (stuck || (player->heading != key && key == watch->last_key));
    watch->last_key = key;
    if (stretch_us(&watch->disobeyed, disobeys, board->time_us) < DISOBEYED_US)
        return ready_ended;
    watch->disobeyed.holds = false;
    /* While nothing moves, the keys are not to blame. */
    const bool scene_moves = board->time_us - watch->still.start_us < DISOBEYED_US / 2;
    watch->futile_presses += watch->futile_presses <= ENOUGH_PRESSES && scene_moves;
    return true;
}

bool watch_keys_are_ignored(const struct watch *watch)
{
    return watch->futile_presses > ENOUGH_PRESSES;
}
