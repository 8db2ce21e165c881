/* The bot's latest moments, for going back. Each is kept as its difference from the one before, and the
 * oldest make way when the memory allowed is full. */
#pragma once

#include "mspacbot/board/moment.h"

struct rewind;

struct rewind *rewind_create(size_t max_bytes);
void rewind_destroy(struct rewind *rewind);

/* Frames count from 0. The moment's two texts must last. */
void rewind_add(struct rewind *rewind, const struct moment *moment, int64_t time_us);

/* It holds the frames from the first up to, but without, the end. */
int rewind_first(const struct rewind *rewind);
int rewind_end(const struct rewind *rewind);

/* Whether one more frame would leave half of the room to those before this one. */
bool rewind_has_room_after(const struct rewind *rewind, int frame);

/* For a frame that it holds. The moment lasts until the next such call, and has no table of distances. */
const struct moment *rewind_moment(struct rewind *rewind, int frame);
int64_t rewind_time_us(const struct rewind *rewind, int frame);
