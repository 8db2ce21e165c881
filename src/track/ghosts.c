/* Follows the four ghosts, in sight and out of it. */
#include <string.h>

#include "parts.h"

enum {
    MISSED_US = 400000, /* how long a ghost is kept that has vanished in the open */
    TELEPORTER_US = 2000000,
    COVERED_PX = 4,
    BITE_PX = 20, /* how near to the points that show a ghost was when she ate it */
};

static bool is_in_house(struct tile tile)
{
    return tile.row >= HOUSE_TOP_ROW && tile.row <= HOUSE_BOTTOM_ROW && tile.col >= HOUSE_LEFT_COL
           && tile.col <= HOUSE_RIGHT_COL;
}

static enum ghost_mood mood_of_look(enum ghost_look look)
{
    return look == LOOK_BLUE    ? MOOD_EDIBLE
           : look == LOOK_WHITE ? MOOD_FLASHING
           : look == LOOK_EYES  ? MOOD_EYES
                                : MOOD_DANGEROUS;
}

static void follow_seen(struct trail *trail, const struct maze *maze, struct board_ghost *ghost,
                        const struct seen_ghost *seen, int elapsed_us)
{
    trail_follow(trail, &ghost->actor, maze, &seen->actor, elapsed_us);
    ghost->iris = seen->actor.facing;
    ghost->in_house = is_in_house(ghost->actor.tile);
    ghost->mood = mood_of_look(seen->look);
}

/* Some games show no eyes, and put an eaten ghost straight into the house. */
static bool was_eaten(const struct board_ghost *before, const struct board_ghost *now,
                      const struct board_actor *player)
{
    return ghost_is_edible(before) && !before->in_house
           && (now->mood == MOOD_EYES
               || (now->in_house && actor_gap_px(&before->actor, player->x, player->y) <= BITE_PX));
}

static bool could_hide(const struct board_ghost *other, const struct board_ghost *hidden)
{
    return other->actor.present
           && (other->mood == hidden->mood || (ghost_is_edible(other) && ghost_is_edible(hidden)));
}

/* The one that has hidden it so far, or else the nearest in sight within `reach_px`. Returns a bit or 0. */
static unsigned find_hider(const struct board *board, const struct board_ghost *hidden, unsigned so_far,
                           int reach_px)
{
    if (so_far && could_hide(&board->ghosts[__builtin_ctz(so_far)], hidden))
        return so_far;
    unsigned hider = 0;
    for (int name = 0; name < GHOSTS && !is_in_teleporter(&hidden->actor); name++) {
        const struct board_ghost *other = &board->ghosts[name];
        const int gap = actor_gap_px(&other->actor, hidden->actor.x, hidden->actor.y);
        if (!other->actor.remembered && !is_in_teleporter(&other->actor) && could_hide(other, hidden)
            && gap <= reach_px) {
            hider = 1U << name;
            reach_px = gap;
        }
    }
    return hider;
}

/* A ghost that is not to be seen where it should be has gone the way of the one that hid it. */
static void keep_company(struct trail *trail, struct board_ghost *ghost, const struct board_ghost *hider)
{
    if (actor_gap_px(&ghost->actor, hider->actor.x, hider->actor.y) > COVERED_PX) {
        ghost->actor = hider->actor;
        ghost->actor.remembered = true;
        ghost->in_house = hider->in_house;
    }
    trail->x = trail->anchor_x = ghost->actor.x;
    trail->y = trail->anchor_y = ghost->actor.y;
    trail->unseen_us = 0;
}

static void remember_hidden(struct tracker *tracker, int name, int elapsed_us)
{
    struct board *board = &tracker->board;
    struct board_ghost *ghost = &board->ghosts[name];
    struct trail *trail = &tracker->actors.ghosts[name];
    uint8_t *hider = &tracker->account.hiders[name];
    const struct board_ghost last = *ghost;
    const int pixels = trail_coast(trail, &ghost->actor, elapsed_us);
    ghost_walk(ghost, &board->maze, pixels);
    *hider = (uint8_t)find_hider(board, ghost, *hider, COVERED_PX + 2 * (pixels + 1));
    if (*hider && elapsed_us > 0)
        keep_company(trail, ghost, &board->ghosts[__builtin_ctz(*hider)]);
    else if (is_in_teleporter(&last.actor) && !is_in_teleporter(&ghost->actor))
        *ghost = last; /* it has not come out, or it would be seen */
    ghost->actor.present =
        trail->unseen_us <= (trail_ends_at_teleporter(trail, &board->maze) ? TELEPORTER_US : MISSED_US);
}

/* The points stand where a ghost has vanished. It is a new one unless hidden eyes are there already. */
static void notice_points(struct board *board, const struct seen_actor *points)
{
    struct board_ghost *eaten = nullptr;
    int least = BITE_PX;
    for (int name = 0; name < GHOSTS; name++) {
        struct board_ghost *ghost = &board->ghosts[name];
        const int gap = actor_gap_px(&ghost->actor, points->x, points->y);
        if (!ghost->actor.present || !ghost->actor.remembered || gap > BITE_PX)
            continue;
        if (ghost->mood == MOOD_EYES)
            return;
        if (ghost_is_edible(ghost) && gap <= least) {
            least = gap;
            eaten = ghost;
        }
    }
    if (eaten)
        eaten->mood = MOOD_EYES;
}

void ghosts_update(struct tracker *tracker, struct update *update)
{
    struct board *board = &tracker->board;
    struct trail *trails = tracker->actors.ghosts;
    const struct seen_ghost *seen = tracker->account.cast.ghosts;
    memcpy(update->before, board->ghosts, sizeof update->before);
    for (int name = 0; name < GHOSTS; name++)
        if (seen[name].actor.seen)
            follow_seen(&trails[name], &board->maze, &board->ghosts[name], &seen[name], update->moving_us);
        else
            board->ghosts[name].actor.remembered = true;
    for (int name = 0; name < GHOSTS; name++)
        if (!seen[name].actor.seen && board->ghosts[name].actor.present)
            remember_hidden(tracker, name, update->moving_us);
        else
            tracker->account.hiders[name] = 0;
    if (update->sighting->ghost_points.seen)
        notice_points(board, &update->sighting->ghost_points);
    for (int name = 0; name < GHOSTS; name++)
        update->ghosts_gone += was_eaten(&update->before[name], &board->ghosts[name], &board->player);
}
