#include "snapshot.h"

#include <SDL.h>
#include <string.h>

void snapshot_init(struct snapshot *snapshot)
{
    snapshot_take(snapshot, &(struct moment){.agent = "mspacbot", .status = "starting", .key = DIR_NONE});
    snapshot->history.count = 0;
}

static const void *copy_of(void *room, const void *original, size_t size)
{
    return original ? memcpy(room, original, size) : nullptr;
}

void snapshot_take(struct snapshot *snapshot, const struct moment *moment)
{
    struct moment *copy = &snapshot->moment;
    *copy = *moment;
    copy->screen = copy_of(&snapshot->screen, moment->screen, sizeof snapshot->screen);
    copy->board = copy_of(&snapshot->board, moment->board, sizeof snapshot->board);
    copy->notes = copy_of(&snapshot->notes, moment->notes, sizeof snapshot->notes);
    SDL_utf8strlcpy(snapshot->agent, moment->agent ? moment->agent : "", sizeof snapshot->agent);
    SDL_utf8strlcpy(snapshot->status, moment->status ? moment->status : "", sizeof snapshot->status);
    copy->agent = snapshot->agent;
    copy->status = snapshot->status;
    /* The tracker's table may change under another thread. */
    snapshot->board.distances = snapshot->board.estimate.rules.distances = nullptr;
}
