/* The fresh temporary folder that holds the stand-in ROM files, the scripts and all that MAME writes. */
#pragma once

#include <sys/types.h>

#include "mspacbot/cabinet/art.h"

/* A process of its own removes it once this one and its later children have gone, however they end. */
struct mame_folder {
    char *path;
    pid_t sweeper;
    int lifeline; /* the pipe whose closing the sweeper waits for */
};

/* Logs the cause of a failure, which leaves nothing to destroy. */
bool mame_folder_init(struct mame_folder *folder, const struct art *art, bool start_up_screens);
void mame_folder_destroy(struct mame_folder *folder);
