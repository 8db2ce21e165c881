/* Records what the bot saw and did (see docs/recordings.md). It only watches, and writes on its own thread.
 */
#pragma once

#include "mspacbot/media/recording.h"

/* The texts are copied. */
struct recorder_options {
    const char *file;          /* for everything; may be nullptr */
    const char *deaths_folder; /* for the ten seconds before each death; may be nullptr; made if missing */
    const char *label;  /* tells one of several games: "seed7" makes a.mkv a-seed7.mkv; may be nullptr */
    bool overwrites;    /* the user gave --force */
    bool may_wait;      /* for a slow disk, instead of dropping frames; never in live play */
    int64_t first_step; /* for a clip: how many moments the bot had before */
    struct recording_setup setup;
};

struct recorder;

/* One recorder for one bot. Logs the cause and returns nullptr if the file exists or cannot be made.
 * A recorder that is given no moment leaves the disk as it was. */
struct recorder *recorder_create(const struct recorder_options *options);

/* Give it every moment from the bot's first on, after the key is pressed. It copies the screen and returns.
 * A failed write, as on a full disk, is logged once and ends only the recording. nullptr does nothing. */
void recorder_watch(struct recorder *recorder, const struct moment *moment);

/* Says that the recording lacks what was asked for, so that it replaces no file. nullptr does nothing. */
void recorder_cut_short(struct recorder *recorder);

/* Writes what is waiting and frees the recorder, which may be nullptr. False if a write failed at any time.
 */
bool recorder_finish(struct recorder *recorder);
