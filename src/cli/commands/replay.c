#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/log.h"
#include "mspacbot/base/stop.h"
#include "mspacbot/cli/agent_choice.h"
#include "mspacbot/media/movie.h"
#include "mspacbot/run/replay.h"
#include "mspacbot/text/text.h"

static const char *find_mistake(const struct options *options, const char *path)
{
    enum movie_format format;
    if (options->export_path && !movie_format_of(options->export_path, &format))
        return "--export takes a name that ends in .png, .gif or .mp4; for a clip to replay, use --record";
    if (options->to_seconds >= 0 && options->to_seconds <= fmax(options->from_seconds, 0))
        return "--to must be later than --from";
    if (text_is_same_file(path, options->export_path) || text_is_same_file(path, options->record))
        return "the file that is replayed cannot also be written; choose another name";
    if (options->export_path && options->record
        && (strcmp(options->export_path, options->record) == 0
            || text_is_same_file(options->export_path, options->record)))
        return "--export and --record name one file; give each its own";
    if (options->period_ms != OPTION_UNSET && is_recording(path))
        return "a recording has its own times; --period is for folders and other videos";
    return nullptr;
}

static int64_t microseconds_of(double seconds)
{
    return seconds < 0 ? OPTION_UNSET : llround(seconds * 1e6);
}

static bool has_product(const struct options *options)
{
    return options->check || options->export_path || options->record;
}

static enum replay_printing printing_for(const struct options *options)
{
    if (options->json)
        return PRINT_JSON;
    if (options->fidelity || options->timings)
        return PRINT_RESULTS;
    return has_product(options) || options->overlay ? PRINT_NOTHING : PRINT_CHANGES;
}

static int replay(const struct options *options, const struct bot_options *bot)
{
    const struct replay_options replay = {
        .playback = {.path = options->operands.items[0],
                     .bot = *bot,
                     .period_us = (int64_t)options->period_ms * 1000,
                     .to_us = microseconds_of(options->to_seconds)},
        .from_us = microseconds_of(options->from_seconds),
        .printing = printing_for(options),
        .checks = options->check,
        .times_stages = options->timings,
        .reports_fidelity = options->fidelity,
        .export_path = options->export_path,
        .clip_path = options->record,
        .overwrites = options->force,
    };
    stop_on_signals();
    /* The files are finished even if the reader of our output leaves. */
    if (options->export_path || options->record)
        signal(SIGPIPE, SIG_IGN);
    bool only_views = replay.printing == PRINT_NOTHING && !has_product(options);
    bool succeeded = (only_views || replay_run(&replay)) && (!options->overlay || replay_view(&replay));
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run(const struct options *options)
{
    const char *path = options->operands.items[0];
    const char *mistake = find_mistake(options, path);
    if (mistake) {
        log_error("%s", mistake);
        return EXIT_USAGE;
    }
    const bool is_ours = is_recording(path);
    struct recording *recording = is_ours ? recording_open(path) : nullptr;
    if (is_ours && !recording)
        return EXIT_FAILURE;
    const struct recording_setup setup =
        recording ? *recording_setup(recording) : (struct recording_setup){0};
    struct agent_choice choice;
    int status = EXIT_USAGE;
    if (agent_choice_init_stored(&choice, options, setup.agent, setup.settings)) {
        status = replay(options, &(struct bot_options){.agent = choice.agent,
                                                       .settings = choice.settings,
                                                       .starts_games = setup.starts_games});
        agent_choice_destroy(&choice);
    }
    recording_close(recording);
    return status;
}

const struct command command_replay = {
    .name = "replay",
    .operands = "FILE|FOLDER",
    .summary = "Run the bot over a recording, a video or a folder of pictures",
    .details =
        "With no option it prints each change of key or reason. A recording brings its own agent and "
        "settings; --agent, --config and --set show what others would have chosen in its place.\n\n"
        "Times are seconds from the first frame. The bot always starts at that frame, so at --from it knows "
        "what it knew then. A PNG shows the frame at --from, or else the last one.\n\n"
        "In the overlay: Space pauses, Left and Right step, Up and Down change the speed, Page Up and Page "
        "Down go to a death, and Esc leaves.",
    .run = run,
};
