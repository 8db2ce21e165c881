#include <stdio.h>
#include <stdlib.h>

#include "mspacbot/base/clock.h"
#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/bot/frame_report.h"
#include "mspacbot/cli/command.h"
#include "mspacbot/media/video.h"
#include "mspacbot/result/result.h"
#include "mspacbot/vision/classifier.h"

/* One for each file, since files are unrelated. */
struct reading {
    struct lens *lens;
    struct classifier *classifier;
    struct screen screen;
    int64_t frames, lens_us, classifier_us;
};

static void read_frame(struct reading *reading, const struct video_frame *frame, bool as_json)
{
    struct sighting sighting;
    int64_t start_us = clock_now_us();
    bool found = lens_look(reading->lens, &frame->picture, frame->time_us, &reading->screen);
    int64_t looked_us = clock_now_us();
    classifier_read(reading->classifier, &reading->screen, &sighting);
    reading->lens_us += looked_us - start_us;
    reading->classifier_us += clock_now_us() - looked_us;
    reading->frames++;

    struct playfield playfield = lens_playfield(reading->lens);
    struct frame_report report = {frame->file, frame->index, found ? &playfield : nullptr, &sighting};
    if (as_json) {
        json_print_line(frame_report_to_json(&report));
    } else {
        frame_report_write(&report, stdout);
        putchar('\n');
    }
}

static bool read_file(const char *path, const struct options *options)
{
    struct video_reader *video = video_open(path);
    if (!video)
        return false;
    struct reading *reading = memory_zeroed(1, sizeof *reading);
    reading->lens = lens_create();
    reading->classifier = classifier_create();
    struct video_frame frame;
    enum read_status status;
    while ((status = video_read(video, &frame)) == READ_FRAME)
        read_frame(reading, &frame, options->json);
    fflush(stdout);
    if (options->timings && reading->frames > 0)
        log_info("%s: mean time a frame: %.0f us to find and resample, %.0f us to classify", path,
                 (double)reading->lens_us / (double)reading->frames,
                 (double)reading->classifier_us / (double)reading->frames);
    classifier_destroy(reading->classifier);
    lens_destroy(reading->lens);
    free(reading);
    video_close(video);
    return status == READ_END;
}

static int run(const struct options *options)
{
    bool all_read = true;
    for (int i = 0; i < options->operands.count; i++)
        all_read = read_file(options->operands.items[i], options) && all_read;
    return all_read ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct command command_read = {
    .name = "read",
    .operands = "FILE...",
    .summary = "Print what the vision sees in pictures or videos",
    .details =
        "The game may be anywhere in a picture, at any size. Each file is read afresh; a folder's pictures "
        "are the frames of one video. Places are column,row on the 28x31 board.\n\n"
        "A file that cannot be read is named, the others are still read, and the exit status is 1.",
    .run = run,
};
