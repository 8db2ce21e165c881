/* Sees blue time begin and end, and gives the ghosts that are out of sight the mood of those in it. */
#include "mspacbot/base/numbers.h"
#include "parts.h"

/* A power pill that acts at its centre may be told again as she uncovers its place. */
enum { LONGEST_BLUE_US = 60000000, SAME_PILL_US = 500000 };

struct colours {
    bool turned_blue, turned_back, white, edible;
};

static struct colours read_colours(const struct board *board, const struct board_ghost before[GHOSTS])
{
    struct colours colours = {0};
    for (int name = 0; name < GHOSTS; name++) {
        const struct board_ghost *ghost = &board->ghosts[name];
        if (!ghost->actor.present || ghost->actor.remembered)
            continue;
        colours.edible |= ghost_is_edible(ghost);
        colours.white |= ghost->mood == MOOD_FLASHING;
        colours.turned_blue |=
            ghost_is_edible(ghost) && ghost_is_dangerous(&before[name]) && !before[name].actor.remembered;
        /* In the house it may have been eaten and revived. */
        colours.turned_back |= ghost_is_dangerous(ghost) && ghost_is_edible(&before[name])
                               && (!ghost->in_house || before[name].in_house);
    }
    return colours;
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

void moods_update(struct tracker *tracker, const struct update *update)
{
    struct board *board = &tracker->board;
    int *blue_us = &tracker->account.blue_us;
    const struct colours colours = read_colours(board, update->before);
    *blue_us = min_int(*blue_us + update->moving_us, LONGEST_BLUE_US);
    if (colours.turned_blue
        || ((board->events & EVENT_POWER_PILL) && colours.edible && *blue_us > SAME_PILL_US)) {
        *blue_us = 0;
        tracker->actors.are_flashing = false;
        board->events |= EVENT_BLUE_BEGAN;
        frighten_hidden(board);
    }
    tracker->actors.are_flashing |= colours.white;
    const bool over = colours.turned_back && !colours.edible;
    board->events |= over ? EVENT_BLUE_ENDED : 0;
    for (int name = 0; name < GHOSTS; name++)
        if (ghost_is_edible(&board->ghosts[name]))
            board->ghosts[name].mood = over                           ? MOOD_DANGEROUS
                                       : tracker->actors.are_flashing ? MOOD_FLASHING
                                                                      : MOOD_EDIBLE;
}
