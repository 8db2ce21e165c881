#include "rewind.h"

#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/memory.h"

enum {
    MAX_FRAMES = 1 << 16,
    GROUP_FRAMES = 32, /* the first of each group is kept as its difference from zeroes */
    BLOCK_BYTES = 32,
};

struct state {
    struct screen screen;
    struct board board;
    struct notes notes;
    struct moment moment;
};

enum { BLOCKS = (sizeof(struct state) + BLOCK_BYTES - 1) / BLOCK_BYTES };

union blocks {
    struct state state;
    uint8_t bytes[BLOCKS][BLOCK_BYTES];
};

struct change {
    int block;
    uint8_t bytes[BLOCK_BYTES];
};

struct kept_frame {
    struct change *changes;
    int count;
    int64_t time_us;
    size_t bytes_before; /* of all frames since frame 0 */
};

struct rewind {
    size_t max_bytes, bytes_added;
    int first, end;
    int shown_frame; /* -1 for none */
    union blocks newest, incoming, shown;
    struct change changes[BLOCKS];
    struct kept_frame frames[MAX_FRAMES]; /* a ring */
};

struct rewind *rewind_create(size_t max_bytes)
{
    struct rewind *rewind = memory_zeroed(1, sizeof(*rewind));
    rewind->max_bytes = max_bytes;
    rewind->shown_frame = -1;
    return rewind;
}

static void forget_before(struct rewind *rewind, int frame)
{
    for (; rewind->first < frame; rewind->first++)
        free(rewind->frames[rewind->first % MAX_FRAMES].changes);
}

void rewind_destroy(struct rewind *rewind)
{
    if (rewind)
        forget_before(rewind, rewind->end);
    free(rewind);
}

static int group_start(int frame)
{
    return frame - frame % GROUP_FRAMES;
}

/* Whether the frames from this one on fill at least one of so many parts of the room. */
static bool fill_part(const struct rewind *rewind, int frame, int parts)
{
    size_t bytes = rewind->bytes_added - rewind->frames[frame % MAX_FRAMES].bytes_before;
    return bytes >= rewind->max_bytes / (size_t)parts || rewind->end - frame >= MAX_FRAMES / parts;
}

static int find_changes(struct rewind *rewind)
{
    int count = 0;
    for (int block = 0; block < BLOCKS; block++) {
        const uint8_t *bytes = rewind->incoming.bytes[block];
        if (memcmp(bytes, rewind->newest.bytes[block], BLOCK_BYTES) == 0)
            continue;
        memcpy(rewind->newest.bytes[block], bytes, BLOCK_BYTES);
        memcpy(rewind->changes[count].bytes, bytes, BLOCK_BYTES);
        rewind->changes[count++].block = block;
    }
    return count;
}

static void take_in(struct state *state, const struct moment *moment)
{
    /* Without their top bytes, black pixels are zeroes. */
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++)
            state->screen.pixels[y][x] = moment->screen->pixels[y][x] & 0xffffff;
    state->board = *moment->board;
    state->board.distances = nullptr;
    state->notes = *moment->notes;
    state->moment = *moment;
}

void rewind_add(struct rewind *rewind, const struct moment *moment, int64_t time_us)
{
    while (rewind->end - rewind->first > GROUP_FRAMES && fill_part(rewind, rewind->first, 1))
        forget_before(rewind, rewind->first + GROUP_FRAMES);
    if (rewind->end == group_start(rewind->end))
        memset(&rewind->newest, 0, sizeof(rewind->newest));
    take_in(&rewind->incoming.state, moment);
    int count = find_changes(rewind);
    size_t bytes = (size_t)count * sizeof(struct change);
    rewind->frames[rewind->end++ % MAX_FRAMES] = (struct kept_frame){
        memcpy(memory_zeroed(bytes + 1, 1), rewind->changes, bytes), count, time_us, rewind->bytes_added};
    rewind->bytes_added += bytes;
}

int rewind_first(const struct rewind *rewind)
{
    return rewind->first;
}

int rewind_end(const struct rewind *rewind)
{
    return rewind->end;
}

bool rewind_has_room_after(const struct rewind *rewind, int frame)
{
    return frame + 1 >= rewind->end || !fill_part(rewind, group_start(frame), 2);
}

const struct moment *rewind_moment(struct rewind *rewind, int frame)
{
    if (rewind->shown_frame < group_start(frame) || rewind->shown_frame > frame) {
        memset(&rewind->shown, 0, sizeof(rewind->shown));
        rewind->shown_frame = group_start(frame) - 1;
    }
    while (rewind->shown_frame < frame) {
        const struct kept_frame *kept = &rewind->frames[++rewind->shown_frame % MAX_FRAMES];
        for (int i = 0; i < kept->count; i++)
            memcpy(rewind->shown.bytes[kept->changes[i].block], kept->changes[i].bytes, BLOCK_BYTES);
    }
    struct state *state = &rewind->shown.state;
    state->moment.screen = &state->screen;
    state->moment.board = &state->board;
    state->moment.notes = &state->notes;
    return &state->moment;
}

int64_t rewind_time_us(const struct rewind *rewind, int frame)
{
    return rewind->frames[frame % MAX_FRAMES].time_us;
}
