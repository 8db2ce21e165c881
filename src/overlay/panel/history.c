#include "history.h"

#include <stdio.h>
#include <string.h>

#include "mspacbot/base/numbers.h"

static void drop_later(struct history *history, int64_t time_us)
{
    while (history->count > 0 && history->entries[0].time_us > time_us)
        memmove(history->entries, history->entries + 1,
                (size_t)--history->count * sizeof history->entries[0]);
}

void history_note(struct history *history, const struct moment *moment)
{
    if (!moment->board)
        return;
    drop_later(history, moment->board->time_us);
    const char *reason = moment->died ? "Caught" : moment->notes ? moment->notes->reason : "";
    if (!*reason)
        return;
    struct history_entry *newest = &history->entries[0];
    if (history->count == 0 || strcmp(newest->reason, reason) != 0) {
        memmove(newest + 1, newest, (HISTORY_ENTRIES - 1) * sizeof *newest);
        history->count = min_int(history->count + 1, HISTORY_ENTRIES);
        snprintf(newest->reason, sizeof newest->reason, "%s", reason);
    }
    newest->time_us = moment->board->time_us;
    newest->death = moment->died;
}
