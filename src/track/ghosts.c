#include "ghosts.h"

#include <stddef.h>

#include "identity.h"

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

/* An edible ghost that turns to eyes has been eaten. If it is edible again before it is home, it was not. */
static void change_mood(struct board *board, struct board_ghost *ghost, enum ghost_mood mood)
{
    int *eaten = &board->progress.ghosts_eaten;
    if (mood_is_edible(ghost->mood) && mood == MOOD_EYES)
        ++*eaten;
    else if (ghost->mood == MOOD_EYES && mood_is_edible(mood) && !ghost->in_house && *eaten > 0)
        --*eaten;
    ghost->mood = mood;
}

static void follow_seen(struct trail *trail, struct board *board, struct board_ghost *ghost,
                        const struct seen_ghost *seen, int elapsed_us)
{
    const bool was_in_reach = ghost_is_edible(ghost) && !ghost->in_house
                              && gap_px(&ghost->actor, board->player.x, board->player.y) <= BITE_PX;
    trail_follow(trail, &ghost->actor, &board->maze, &seen->actor, elapsed_us);
    ghost->iris = seen->actor.facing;
    ghost->in_house = is_in_house(ghost->actor.tile);
    /* Some games show no eyes, and put an eaten ghost straight into the house. */
    if (was_in_reach && ghost->in_house && mood_of_look(seen->look) == MOOD_DANGEROUS)
        change_mood(board, ghost, MOOD_EYES);
    change_mood(board, ghost, mood_of_look(seen->look));
}

/* The nearest ghost in sight and in the same mood, if it is within `reach_px`. */
static const struct board_ghost *find_companion(const struct board *board, const struct board_ghost *hidden,
                                                int reach_px)
{
    const struct board_ghost *companion = NULL;
    for (int name = 0; name < GHOSTS; name++) {
        const struct board_ghost *other = &board->ghosts[name];
        const bool alike = other->mood == hidden->mood || (ghost_is_edible(other) && ghost_is_edible(hidden));
        const int gap = gap_px(&other->actor, hidden->actor.x, hidden->actor.y);
        if (other->actor.present && !other->actor.remembered && alike && gap <= reach_px) {
            companion = other;
            reach_px = gap;
        }
    }
    return companion;
}

/* A ghost that is not to be seen where it should be has gone the way of the one that hid it. */
static void keep_company(struct trail *trail, struct board_ghost *ghost, const struct board_ghost *companion)
{
    if (gap_px(&ghost->actor, companion->actor.x, companion->actor.y) > COVERED_PX) {
        ghost->actor = companion->actor;
        ghost->actor.remembered = true;
        ghost->in_house = companion->in_house;
    }
    trail->x = trail->anchor_x = ghost->actor.x;
    trail->y = trail->anchor_y = ghost->actor.y;
    trail->unseen_us = 0;
}

static void remember_hidden(struct trail *trail, struct board *board, struct board_ghost *ghost,
                            int elapsed_us)
{
    const struct board_ghost last = *ghost;
    const int pixels = trail_coast(trail, &ghost->actor, elapsed_us);
    ghost_walk(ghost, &board->maze, pixels);
    const struct board_ghost *companion = find_companion(board, ghost, COVERED_PX + 2 * (pixels + 1));
    if (companion && elapsed_us > 0 && !is_in_teleporter(&ghost->actor))
        keep_company(trail, ghost, companion);
    else if (is_in_teleporter(&last.actor) && !is_in_teleporter(&ghost->actor))
        *ghost = last; /* it has not come out, or it would be seen */
    ghost->actor.present =
        trail->unseen_us <= (trail_ends_at_teleporter(trail, &board->maze) ? TELEPORTER_US : MISSED_US);
}

/* The points stand where a ghost has vanished. It is a new one unless hidden eyes are there already. */
static void notice_points(struct board *board, const struct seen_actor *points)
{
    int eaten = NOT_SEEN;
    int least = BITE_PX;
    for (int name = 0; name < GHOSTS; name++) {
        const struct board_ghost *ghost = &board->ghosts[name];
        const int gap = gap_px(&ghost->actor, points->x, points->y);
        if (!ghost->actor.present || !ghost->actor.remembered || gap > BITE_PX)
            continue;
        if (ghost->mood == MOOD_EYES)
            return;
        if (ghost_is_edible(ghost) && gap <= least) {
            least = gap;
            eaten = name;
        }
    }
    if (eaten != NOT_SEEN)
        change_mood(board, &board->ghosts[eaten], MOOD_EYES);
}

#define SWAP(type, array, a, b)                                                                              \
    do {                                                                                                     \
        const type kept = (array)[a];                                                                        \
        (array)[a] = (array)[b];                                                                             \
        (array)[b] = kept;                                                                                   \
    } while (0)

/* Gives each ghost whose colour shows its true name. */
static void mend_names(struct trail trails[GHOSTS], struct board *board, const struct sighting *sighting,
                       int seen_as[GHOSTS])
{
    for (int index = 0; index < sighting->ghost_count; index++) {
        const int name = (int)sighting->ghosts[index].look;
        if (name >= GHOSTS
            || (seen_as[name] != NOT_SEEN && (int)sighting->ghosts[seen_as[name]].look == name))
            continue;
        int mistaken = 0;
        while (seen_as[mistaken] != index)
            mistaken++;
        SWAP(struct trail, trails, name, mistaken);
        SWAP(struct board_ghost, board->ghosts, name, mistaken);
        SWAP(int, seen_as, name, mistaken);
    }
}

void ghosts_update(struct trail trails[GHOSTS], struct board *board, const struct sighting *sighting,
                   int elapsed_us)
{
    struct board_ghost expected[GHOSTS];
    for (int name = 0; name < GHOSTS; name++) {
        expected[name] = board->ghosts[name];
        if (expected[name].actor.present)
            ghost_walk(&expected[name], &board->maze,
                       (int)(expected[name].actor.speed * (float)elapsed_us / FRAME_US + 0.5F));
    }
    int seen_as[GHOSTS];
    identify_ghosts(expected, trails, sighting, seen_as);
    mend_names(trails, board, sighting, seen_as);
    for (int name = 0; name < GHOSTS; name++)
        if (seen_as[name] == NOT_SEEN)
            board->ghosts[name].actor.remembered = true;
        else
            follow_seen(&trails[name], board, &board->ghosts[name], &sighting->ghosts[seen_as[name]],
                        elapsed_us);
    for (int name = 0; name < GHOSTS; name++)
        if (seen_as[name] == NOT_SEEN && board->ghosts[name].actor.present)
            remember_hidden(&trails[name], board, &board->ghosts[name], elapsed_us);
    if (sighting->ghost_points.seen)
        notice_points(board, &sighting->ghost_points);
}
