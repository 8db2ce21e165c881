/* Follows her and the fruit, and sees whether anybody moves. */
#include "mspacbot/base/numbers.h"
#include "parts.h"

enum {
    SLOWEST_PIXEL_US = 55000,
    PLAYER_HIDDEN_US = 1500000,
    PLAYER_IN_TELEPORTER_US = 10000000,
    FRUIT_HIDDEN_US = 500000,
    FRUIT_TOUCH_PX = 8,
    LONGEST_STILLNESS_US = 60000000,
};

void actors_forget(struct tracker *tracker)
{
    struct board *board = &tracker->board;
    tracker->actors = (struct actors){0};
    tracker->account.still_looks = tracker->account.still_us = 0;
    board->player = board->fruit = (struct board_actor){.heading = DIR_NONE};
    for (int name = 0; name < GHOSTS; name++)
        board->ghosts[name] = (struct board_ghost){.actor.heading = DIR_NONE, .iris = DIR_NONE};
}

static bool has_stayed(const struct seen_actor *now, const struct seen_actor *before)
{
    return !now->seen || (now->x == before->x && now->y == before->y);
}

/* Eyes go on while the rest stand still for an eaten ghost, and she is not shown. */
static void time_stillness(struct account *account, const struct cast *before, int elapsed_us)
{
    const struct cast *now = &account->cast;
    bool still = now->player.seen == before->player.seen && has_stayed(&now->player, &before->player);
    for (int name = 0; name < GHOSTS; name++) {
        const struct seen_actor *then = &before->ghosts[account->former_names[name]].actor;
        if (then->seen && (now->ghosts[name].look != LOOK_EYES || now->player.seen))
            still &= has_stayed(&now->ghosts[name].actor, then);
    }
    account->still_us = still ? min_int(account->still_us + elapsed_us, LONGEST_STILLNESS_US) : 0;
    account->still_looks = still ? account->still_looks + (account->still_us < LONGEST_STILLNESS_US) : 0;
}

/* With no ghost in sight it may be only she who stands. The points may be off screen, or never shown. */
static bool game_stands_still(const struct account *account, const struct sighting *sighting)
{
    bool sees_body = false;
    for (int i = 0; i < sighting->ghost_count; i++)
        sees_body |= sighting->ghosts[i].look != LOOK_EYES;
    return sighting->ghost_points.seen || (sees_body && account->still_us > SLOWEST_PIXEL_US);
}

static void follow_player(struct trail *trail, struct board *board, const struct seen_actor *seen,
                          int elapsed_us)
{
    struct board_actor *player = &board->player;
    if (seen->seen) {
        trail_follow(trail, player, &board->maze, seen, elapsed_us);
        /* Her mouth shows a turn before her path does. */
        if (seen->facing != DIR_NONE && seen->facing != player->heading && !seen->obstructed
            && seen->facing == board->key_down) {
            player->heading = seen->facing;
            trail->anchor_x = player->x;
            trail->anchor_y = player->y;
        }
    } else if (player->present) {
        const int pixels = trail_coast(trail, player, elapsed_us);
        const struct board_actor last = *player;
        if (board->progress.phase == LIFE_PLAYING)
            player_walk(player, &board->maze, board->key_down, pixels);
        if (is_in_teleporter(&last) && !is_in_teleporter(player))
            *player = last; /* she has not come out, or she would be seen */
        player->present =
            trail->unseen_us <= (is_in_teleporter(player) ? PLAYER_IN_TELEPORTER_US : PLAYER_HIDDEN_US);
    }
}

static void follow_fruit(struct actors *actors, struct board *board, struct update *update)
{
    const struct sighting *sighting = update->sighting;
    struct board_actor *fruit = &board->fruit;
    /* A scrap of another sprite can pass for part of a fruit. */
    if (sighting->fruit.seen && (!sighting->fruit.obstructed || fruit->present || actors->fruit_is_touched)) {
        if (!sighting->fruit.obstructed)
            board->fruit_kind = sighting->fruit_kind;
        /* Its bounce would pass for a turn. */
        struct seen_actor seen = sighting->fruit;
        seen.obstructed = true;
        trail_follow(&actors->fruit, fruit, &board->maze, &seen, update->moving_us);
        actors->fruit_is_touched = false;
    } else if (fruit->present || actors->fruit_is_touched) {
        trail_coast(&actors->fruit, fruit, update->moving_us);
        actors->fruit_is_touched |=
            board->player.present && actor_gap_px(&board->player, fruit->x, fruit->y) <= FRUIT_TOUCH_PX;
        fruit->present = !actors->fruit_is_touched;
        if (actors->fruit.unseen_us > FRUIT_HIDDEN_US) {
            update->fruit_gone = actors->fruit_is_touched;
            fruit->present = actors->fruit_is_touched = false;
        }
    }
}

void actors_update(struct tracker *tracker, struct update *update)
{
    const struct cast before = tracker->account.cast;
    identify_ghosts(tracker, update);
    time_stillness(&tracker->account, &before, update->elapsed_us);
    update->moving_us = game_stands_still(&tracker->account, update->sighting) ? 0 : update->elapsed_us;
    follow_player(&tracker->actors.player, &tracker->board, &tracker->account.cast.player, update->moving_us);
    ghosts_update(tracker, update);
    follow_fruit(&tracker->actors, &tracker->board, update);
}
