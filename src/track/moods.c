#include "moods.h"

#include "mspacbot/base/numbers.h"

enum { SHORTEST_FLASHING_FRAMES = 56, LONGEST_FLASHING_FRAMES = 122, LONGEST_BLUE_US = 60000000 };

struct signs {
    bool turned_blue, turned_back, white, edible;
};

static struct signs read_signs(const struct board *board, const struct board_ghost before[GHOSTS])
{
    struct signs signs = {0};
    for (int name = 0; name < GHOSTS; name++) {
        const struct board_ghost *ghost = &board->ghosts[name];
        if (!ghost->actor.present || ghost->actor.remembered)
            continue;
        signs.edible |= ghost_is_edible(ghost);
        signs.white |= ghost->mood == MOOD_FLASHING;
        signs.turned_blue |=
            ghost_is_edible(ghost) && ghost_is_dangerous(&before[name]) && !before[name].actor.remembered;
        signs.turned_back |= ghost_is_dangerous(ghost) && ghost_is_edible(&before[name]);
    }
    return signs;
}

static int frames_left(const struct blue_time *time)
{
    const int flashing = clamp_int(time->level_frames, SHORTEST_FLASHING_FRAMES, LONGEST_FLASHING_FRAMES);
    if (time->flashing_us > 0)
        return max_int(flashing - time->flashing_us / FRAME_US, 0);
    return max_int(time->level_frames - time->blue_us / FRAME_US, flashing);
}

static void frighten_hidden(struct board *board)
{
    for (int name = 0; name < GHOSTS; name++) {
        struct board_ghost *ghost = &board->ghosts[name];
        if (!ghost->actor.remembered || ghost->mood == MOOD_EYES)
            continue;
        ghost->mood = MOOD_EDIBLE;
        ghost->iris = DIR_NONE;
        if (ghost->actor.heading != DIR_NONE)
            ghost->actor.heading = direction_opposite(ghost->actor.heading);
    }
}

void moods_update(struct blue_time *time, struct board *board, const struct board_ghost before[GHOSTS],
                  bool ate_power_pill, int elapsed_us)
{
    const struct signs signs = read_signs(board, before);
    if (signs.turned_blue || (ate_power_pill && signs.edible)) {
        time->blue_us = time->flashing_us = 0;
        frighten_hidden(board);
    }
    time->blue_us = min_int(time->blue_us + elapsed_us, LONGEST_BLUE_US);
    if (signs.white || time->flashing_us > 0)
        time->flashing_us = min_int(time->flashing_us + elapsed_us, LONGEST_BLUE_US);

    /* With no edible ghost in sight, only the clock can tell. */
    const bool overdue =
        time->flashing_us > 0 ? frames_left(time) == 0 : time->blue_us / FRAME_US > time->level_frames;
    const bool over = !signs.edible && (signs.turned_back || overdue);
    board->edible_frames_left = 0;
    for (int name = 0; name < GHOSTS; name++) {
        struct board_ghost *ghost = &board->ghosts[name];
        if (!ghost_is_edible(ghost))
            continue;
        ghost->mood = over ? MOOD_DANGEROUS : time->flashing_us > 0 ? MOOD_FLASHING : MOOD_EDIBLE;
        board->edible_frames_left = over ? 0 : frames_left(time);
    }
}
