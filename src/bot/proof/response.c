#include "response.h"

#include <stdlib.h>

#include "mspacbot/base/numbers.h"

enum {
    STRIDE_PX = 6, /* more than a misreading, or a cut corner, moves her */
    LONGEST_STRIDE_PX = 32,
    ASKING_US = 500000, /* well over the longest lag and a stride */
    /* With no key a real one soon stands at a wall, and gets another trial. */
    STANDING_US = 1000000,
    /* A video takes the turn that we would have three times in four. */
    UNASKED_TURN_COST = 6,
    DISTRUSTED = 30,
    ENOUGH_BUTTON_PRESSES = 12,
};

static bool was_asked(const struct response *response, enum direction way, int64_t time_us)
{
    return way == response->last_held || time_us - response->held_us[way] <= ASKING_US;
}

/* She may turn back anywhere, but only when she is asked to, and turns nowhere by herself. */
static void judge_stride(struct response *response, enum direction way, int64_t time_us)
{
    int cost = 0;
    if (way != response->heading)
        cost = was_asked(response, way, time_us) ? -1 : UNASKED_TURN_COST;
    else if (way == direction_opposite(response->last_held) && time_us - response->pressed_us > ASKING_US)
        cost = 1;
    response->distrust = max_int(response->distrust + cost, 0);
}

static void follow_her(struct response *response, const struct seen_actor *player, bool steers,
                       int64_t time_us)
{
    const int dx = player->x - response->place.x, dy = player->y - response->place.y;
    const int stride_px = max_int(abs(dx), abs(dy));
    if (response->place.seen && stride_px < STRIDE_PX) {
        if (response->distrust >= DISTRUSTED && time_us - response->place_us >= STANDING_US)
            response->distrust = DISTRUSTED / 2;
        return;
    }
    enum direction way = abs(dx) > abs(dy) ? (dx < 0 ? DIR_LEFT : DIR_RIGHT) : (dy < 0 ? DIR_UP : DIR_DOWN);
    if (!response->place.seen || stride_px > LONGEST_STRIDE_PX)
        way = DIR_NONE;
    else if (steers && response->heading != DIR_NONE && response->distrust < DISTRUSTED)
        judge_stride(response, way, time_us);
    response->heading = way;
    response->place = *player;
    response->place_us = time_us;
}

static void follow_buttons(struct response *response, const struct sighting *sighting, enum button button)
{
    response->button_presses += button != BUTTON_NONE && button != response->button;
    response->button = button;
    if (sighting_shows_play(sighting) && !sighting->credit_shown)
        response->button_presses = 0;
}

enum standing response_follow(struct response *response, const struct sighting *sighting,
                              struct held_keys held, int64_t time_us)
{
    if (held.stick != DIR_NONE) {
        if (held.stick != response->last_held || time_us - response->held_us[held.stick] > ASKING_US)
            response->pressed_us = time_us;
        response->held_us[held.stick] = time_us;
        response->last_held = held.stick;
    }
    const bool is_play = sighting_shows_play(sighting);
    if (is_play && sighting->player.seen)
        follow_her(response, &sighting->player, held.stick != DIR_NONE, time_us);
    follow_buttons(response, sighting, held.button);
    if (response->button_presses > ENOUGH_BUTTON_PRESSES)
        return STANDING_IGNORES_BUTTONS;
    return is_play && response->distrust >= DISTRUSTED ? STANDING_IGNORES_STICK : STANDING_RUNNING;
}
