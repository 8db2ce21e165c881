#include "host.h"

#include <signal.h>
#include <string.h>

#include "mspacbot/base/numbers.h"

enum {
    HOST_STREAM = 0x7365,
    FRAMES_BETWEEN_LAG_CHANGES = 300,
    SPIKE_US = 200000,
    US_BETWEEN_SPIKES = 60000000
};

static volatile sig_atomic_t signalled;

static void note_signal(int number)
{
    signalled = number;
}

bool host_must_end(void)
{
    return signalled != 0;
}

void host_init(struct host *host, const struct cabinet_options *options, bool as_json)
{
    *host = (struct host){.cabinet = cabinet_create(options),
                          .as_json = as_json,
                          .rng = rng_stream(options->seed, HOST_STREAM)};
    const struct sigaction action = {.sa_handler = note_signal};
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    sigaction(SIGHUP, &action, nullptr);
    signal(SIGPIPE, SIG_IGN);
}

static void print_result(struct host *host)
{
    const struct game_result *result = cabinet_result(host->cabinet);
    char differences[DIFFERENCES_TEXT_SIZE];
    differences_to_text(&cabinet_options(host->cabinet)->differences, differences);
    host->owes_result = false;
    if (!host->as_json) {
        result_print(result, false);
        if (differences[0])
            printf("  differences: %s\n", differences);
        fflush(stdout);
        return;
    }
    json_t *object = result_to_json(result);
    if (differences[0])
        json_object_set_new(object, "differences", json_string(differences));
    json_print_line(object);
}

void host_destroy(struct host *host)
{
    if (host->owes_result)
        print_result(host);
    cabinet_destroy(host->cabinet);
}

static enum direction delayed_stick(struct host *host, enum direction stick)
{
    memmove(&host->sticks[1], host->sticks, LONGEST_EXTRA_LAG_FRAMES * sizeof stick);
    host->sticks[0] = stick;
    if (rng_below(&host->rng, FRAMES_BETWEEN_LAG_CHANGES) == 0)
        host->lag_frames = rng_below(&host->rng, COUNT_OF(host->sticks));
    return host->sticks[host->lag_frames];
}

/* The stick sticks for a moment, every minute or so. */
static enum direction spiked_stick(struct host *host, enum direction stick, int frame_us)
{
    if (rng_below(&host->rng, US_BETWEEN_SPIKES / frame_us) == 0)
        host->spike_us = SPIKE_US;
    host->spike_us = max_int(host->spike_us - frame_us, 0);
    return host->spiked_stick = host->spike_us > 0 ? host->spiked_stick : stick;
}

const struct video *host_step(struct host *host, struct cabinet_inputs inputs)
{
    const struct differences *differences = &cabinet_options(host->cabinet)->differences;
    if (differences->changing_lag)
        inputs.stick = delayed_stick(host, inputs.stick);
    if (differences->lag_spikes)
        inputs.stick = spiked_stick(host, inputs.stick, differences_frame_us(differences));
    if (cabinet_step(host->cabinet, inputs) & EVENT_GAME_ENDED)
        print_result(host);
    else if (cabinet_mode(host->cabinet) == CABINET_GAME)
        host->owes_result = cabinet_result(host->cabinet)->end == END_INTERRUPTED;
    const bool dropped = rng_below(&host->rng, 100) < differences->dropped_percent;
    return dropped ? nullptr : cabinet_video(host->cabinet);
}
