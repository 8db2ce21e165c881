#include "trail.h"

#include <math.h>
#include <stdlib.h>

#include "mspacbot/base/numbers.h"

enum {
    TURN_PX = 2, /* the hardware shifts sprites by one */
    OBSTRUCTED_TURN_PX = 3,
    LONGEST_STEP_PX = 24, /* anything longer is a jump, and says nothing of the heading */
    STANDSTILL_US = 120000,
    SPEED_MEMORY_FRAMES = 40,
    SCREEN_RIGHT_X = BOARD_COLS * TILE_PX - 1,
    TELEPORTER_REACH_PX = 12,
};

static const float USUAL_SPEED = 1.0F, TOP_SPEED = 3.0F;

bool is_in_teleporter(const struct board_actor *actor)
{
    return actor->x < 0 || actor->x >= SCREEN_RIGHT_X;
}

bool trail_ends_at_teleporter(const struct trail *trail, const struct maze *maze)
{
    return (trail->x < TELEPORTER_REACH_PX || trail->x > SCREEN_RIGHT_X - TELEPORTER_REACH_PX)
           && maze_is_floor(maze, tile_of_point(-1, trail->y));
}

/* Round a corner both coordinates change, and the one that is now off centre shows the new heading. */
static enum direction heading_of_move(const struct board_actor *actor, int dx, int dy)
{
    const enum direction across = dx < 0 ? DIR_LEFT : DIR_RIGHT;
    const enum direction along = dy < 0 ? DIR_UP : DIR_DOWN;
    const int off_x = abs(actor_px_past_centre(actor, across));
    const int off_y = abs(actor_px_past_centre(actor, along));
    if (dx == 0 || dy == 0 || max_int(off_x, off_y) < TURN_PX)
        return abs(dx) > abs(dy) ? across : along;
    return off_x > off_y ? across : along;
}

static void update_heading(struct trail *trail, struct board_actor *actor, bool obstructed)
{
    const int dx = wrapped_dx(trail->anchor_x, actor->x);
    const int dy = actor->y - trail->anchor_y;
    const int ahead_px = dx * direction_dx(actor->heading) + dy * direction_dy(actor->heading);
    const int stray_px = abs(dx) + abs(dy) - max_int(ahead_px, 0);
    if (stray_px >= (obstructed ? OBSTRUCTED_TURN_PX : TURN_PX)) {
        actor->heading = heading_of_move(actor, dx, dy);
        trail->anchor_x = actor->x;
        trail->anchor_y = actor->y;
    } else if (ahead_px > 0 && direction_is_horizontal(actor->heading)) {
        trail->anchor_x = actor->x;
    } else if (ahead_px > 0) {
        trail->anchor_y = actor->y;
    }
}

/* Pauses and walls are left out. */
static void update_speed(struct trail *trail, struct board_actor *actor, int moved_px, int elapsed_us)
{
    trail->still_us = min_int(trail->still_us + trail->unseen_us + elapsed_us, STANDSTILL_US);
    if (moved_px == 0)
        return;
    if (elapsed_us > 0 && trail->still_us < STANDSTILL_US) {
        const float frames = (float)trail->still_us / FRAME_US;
        const float kept = 1 - frames / SPEED_MEMORY_FRAMES;
        trail->recent_px = trail->recent_px * kept + (float)moved_px;
        trail->recent_frames = trail->recent_frames * kept + frames;
        actor->speed = fminf(trail->recent_px / trail->recent_frames, TOP_SPEED);
    }
    trail->still_us = 0;
}

static void start_trail(struct trail *trail, struct board_actor *actor, enum direction facing)
{
    const float frames = SPEED_MEMORY_FRAMES / 4.0F;
    *trail = (struct trail){.known = true,
                            .anchor_x = actor->x,
                            .anchor_y = actor->y,
                            .recent_px = USUAL_SPEED * frames,
                            .recent_frames = frames};
    actor->heading = facing;
    actor->speed = USUAL_SPEED;
}

void trail_follow(struct trail *trail, struct board_actor *actor, const struct maze *maze,
                  const struct seen_actor *seen, int elapsed_us)
{
    const bool jumped =
        !actor->present || actor_gap_px(actor, seen->x, seen->y) > LONGEST_STEP_PX + elapsed_us / FRAME_US;
    actor_place(actor, maze, seen->x, seen->y);
    if (jumped) {
        start_trail(trail, actor, seen->facing);
    } else {
        update_heading(trail, actor, seen->obstructed);
        update_speed(trail, actor, actor_gap_px(actor, trail->x, trail->y), elapsed_us);
    }
    actor->present = true;
    actor->remembered = false;
    trail->x = actor->x;
    trail->y = actor->y;
    trail->unseen_us = 0;
    trail->owed_px = 0.5F;
}

int trail_coast(struct trail *trail, struct board_actor *actor, int elapsed_us)
{
    actor->remembered = true;
    trail->unseen_us += elapsed_us;
    trail->owed_px += actor->speed * (float)elapsed_us / FRAME_US;
    const int pixels = (int)trail->owed_px;
    trail->owed_px -= (float)pixels;
    return pixels;
}
