#include "actors.h"

enum {
    SLOWEST_PIXEL_US = 55000,
    PLAYER_HIDDEN_US = 1500000,
    PLAYER_IN_TELEPORTER_US = 10000000,
    FRUIT_HIDDEN_US = 500000,
    FRUIT_TOUCH_PX = 8
};

void actors_forget(struct actors *actors, struct board *board)
{
    *actors = (struct actors){0};
    board->player = board->fruit = (struct board_actor){.heading = DIR_NONE};
    for (int name = 0; name < GHOSTS; name++)
        board->ghosts[name] = (struct board_ghost){.actor.heading = DIR_NONE, .iris = DIR_NONE};
}

static bool has_stood(const struct actors *actors, const struct seen_actor *ghost, int elapsed_us)
{
    for (int name = 0; name < GHOSTS; name++) {
        const struct trail *trail = &actors->ghosts[name];
        if (trail->x == ghost->x && trail->y == ghost->y && trail->still_us + elapsed_us > SLOWEST_PIXEL_US)
            return true;
    }
    return false;
}

/* The points may be off screen, or another game may show none. */
bool actors_stand_still(const struct actors *actors, const struct sighting *sighting, int elapsed_us)
{
    int bodies = 0;
    int standing = 0;
    for (int i = 0; i < sighting->ghost_count; i++)
        if (sighting->ghosts[i].look != LOOK_EYES) {
            bodies++;
            standing += has_stood(actors, &sighting->ghosts[i].actor, elapsed_us);
        }
    const bool she_moves =
        sighting->player.seen
        && (sighting->player.x != actors->player.x || sighting->player.y != actors->player.y);
    return sighting->ghost_points.seen || (standing > 0 && standing == bodies && !she_moves);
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

static void follow_fruit(struct actors *actors, struct board *board, const struct sighting *sighting,
                         int elapsed_us)
{
    struct board_actor *fruit = &board->fruit;
    /* A scrap of another sprite can pass for part of a fruit. */
    if (sighting->fruit.seen && (!sighting->fruit.obstructed || fruit->present || actors->fruit_touched)) {
        if (!sighting->fruit.obstructed)
            board->fruit_kind = sighting->fruit_kind;
        /* Its bounce would pass for a turn. */
        struct seen_actor seen = sighting->fruit;
        seen.obstructed = true;
        trail_follow(&actors->fruit, fruit, &board->maze, &seen, elapsed_us);
        actors->fruit_touched = false;
    } else if (fruit->present || actors->fruit_touched) {
        trail_coast(&actors->fruit, fruit, elapsed_us);
        actors->fruit_touched |=
            board->player.present && gap_px(&board->player, fruit->x, fruit->y) <= FRUIT_TOUCH_PX;
        fruit->present = !actors->fruit_touched;
        if (actors->fruit.unseen_us > FRUIT_HIDDEN_US) {
            board->progress.fruit_eaten += actors->fruit_touched;
            fruit->present = actors->fruit_touched = false;
        }
    }
}

void actors_update(struct actors *actors, struct board *board, const struct sighting *sighting,
                   int elapsed_us)
{
    follow_player(&actors->player, board, &sighting->player, elapsed_us);
    ghosts_update(actors->ghosts, board, sighting, elapsed_us);
    follow_fruit(actors, board, sighting, elapsed_us);
}
