#include "history.h"

#include "mspacbot/base/numbers.h"

enum { MOST_ERROR_PX = 8 };

static int draw_first(void *context, const struct game *game, enum game_draw what, int ghost, int limit)
{
    (void)context, (void)game, (void)what, (void)ghost, (void)limit;
    return 0;
}

const struct game_chance FIRST_CHOICE = {draw_first, NULL};

void history_add(struct history *history, int64_t frame, const struct game *game, const struct cast *cast)
{
    if (history->count > 0 && history_at(history, history->count - 1)->frame == frame)
        history->count--;
    if (history->count == KEPT_LOOKS) {
        history->first = (history->first + 1) % KEPT_LOOKS;
        history->count--;
    }
    *history_at(history, history->count++) =
        (struct look){frame, *game, cast->player, cast->ghosts[BLINKY].actor};
}

int history_find(struct history *history, int64_t frame)
{
    int index = history->count - 1;
    while (index >= 0 && history_at(history, index)->frame > frame)
        index--;
    return index;
}

int history_rerun(struct history *history, const struct rerun *rerun)
{
    struct game game = history_at(history, rerun->from)->game;
    int64_t frame = history_at(history, rerun->from)->frame;
    if (rerun->start)
        game.player = *rerun->start;
    for (int name = 0; name < GHOSTS; name++)
        game.ghosts[name].place = GHOST_ABSENT;
    int error = 0;
    for (int index = rerun->from; index < history->count; index++) {
        struct look *look = history_at(history, index);
        while (frame < look->frame)
            game_step(&game, rerun->rules, key_log_at(rerun->keys, ++frame), &FIRST_CHOICE);
        const int pixels = seen_error(&look->player, game.player.x, game.player.y);
        error += clamp_int(pixels - look->player.obstructed, 0, MOST_ERROR_PX);
        if (rerun->keep) {
            look->game.player = game.player;
            look->game.dots = game.dots;
            look->game.dots_eaten = game.dots_eaten;
        }
    }
    return error;
}
