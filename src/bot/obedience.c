#include "obedience.h"

enum {
    DISOBEYED_US = 450000, /* well over the longest lag */
    ENOUGH_PRESSES = 5,    /* more than fit into the stillness after a death or a level */
};

bool obedience_wants_fresh_press(struct obedience *obedience, const struct sighting *sighting,
                                 const struct account *account, const struct board *board)
{
    const struct board_actor *player = &board->player;
    const enum direction key = board->key_down;
    const bool ready_ended = obedience->was_ready && sighting->screen == SCREEN_PLAY;
    obedience->was_ready = sighting->screen == SCREEN_READY;
    if (player->heading != obedience->last_heading && player->heading == key
        && board->progress.phase == LIFE_PLAYING)
        obedience->futile_presses = 0;
    obedience->last_heading = player->heading;

    const bool can_move = sighting->screen == SCREEN_PLAY && sighting->player.seen
                          && !sighting->ghost_points.seen && board->progress.phase <= LIFE_PLAYING
                          && board->pill_count + board->power_pill_count > 0;
    const bool stuck = player->x == obedience->last_x && player->y == obedience->last_y;
    obedience->last_x = player->x;
    obedience->last_y = player->y;
    const bool disobeys = can_move && maze_is_open(&board->maze, player->tile, key)
                          && (stuck || (player->heading != key && key == obedience->last_key));
    obedience->last_key = key;
    if (stretch_us(&obedience->disobeyed, disobeys, board->time_us) < DISOBEYED_US)
        return ready_ended;
    obedience->disobeyed.holds = false;
    /* While nothing moves, the keys are not to blame. */
    const bool scene_moves = account->frozen_us < DISOBEYED_US;
    obedience->futile_presses += obedience->futile_presses <= ENOUGH_PRESSES && scene_moves;
    return true;
}

bool obedience_is_lacking(const struct obedience *obedience)
{
    return obedience->futile_presses > ENOUGH_PRESSES;
}
