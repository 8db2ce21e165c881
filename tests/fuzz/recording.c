/* Any file is refused, or gives tags and steps in order, each with a screen. */
#include "fuzz.h"

#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "mspacbot/media/recording.h"

static void read_all(struct recording *recording)
{
    require(recording_setup(recording)->agent && recording_setup(recording)->settings);
    struct recorded_step step, last = {.number = -1, .time_us = INT64_MIN};
    for (const struct screen *screen = nullptr; recording_read(recording, &step, &screen) == READ_FRAME;
         last = step)
        require(screen && step.number > last.number && step.time_us >= last.time_us);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int file = memfd_create("recording", 0);
    require(write(file, data, size) == (ssize_t)size);
    char path[32];
    snprintf(path, sizeof(path), "/proc/self/fd/%d", file);
    struct recording *recording = recording_open(path);
    if (recording)
        read_all(recording);
    recording_close(recording);
    close(file);
    return 0;
}
