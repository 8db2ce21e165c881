#include "session.h"

#include <signal.h>
#include <string.h>

#include "mspacbot/base/numbers.h"

enum { SESSION_STREAM = 0x7365, FRAMES_BETWEEN_LAG_CHANGES = 300 };

static volatile sig_atomic_t signalled;

static void note_signal(int number)
{
    signalled = number;
}

bool session_must_end(void)
{
    return signalled != 0;
}

void session_init(struct session *session, const struct cabinet_options *options, bool as_json)
{
    *session = (struct session){.cabinet = cabinet_create(options),
                                .as_json = as_json,
                                .rng = rng_stream(options->seed, SESSION_STREAM)};
    const struct sigaction action = {.sa_handler = note_signal};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
}

static void print_result(struct session *session)
{
    const struct game_result *result = cabinet_result(session->cabinet);
    char differences[DIFFERENCES_TEXT_SIZE];
    differences_to_text(&cabinet_options(session->cabinet)->differences, differences);
    session->owes_result = false;
    if (!session->as_json) {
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

void session_destroy(struct session *session)
{
    if (session->owes_result)
        print_result(session);
    cabinet_destroy(session->cabinet);
}

static enum direction delayed_stick(struct session *session, enum direction stick)
{
    memmove(&session->sticks[1], session->sticks, LONGEST_EXTRA_LAG_FRAMES * sizeof stick);
    session->sticks[0] = stick;
    if (rng_below(&session->rng, FRAMES_BETWEEN_LAG_CHANGES) == 0)
        session->lag_frames = rng_below(&session->rng, COUNT_OF(session->sticks));
    return session->sticks[session->lag_frames];
}

const struct video *session_step(struct session *session, struct cabinet_inputs inputs)
{
    const struct differences *differences = &cabinet_options(session->cabinet)->differences;
    if (differences->changing_lag)
        inputs.stick = delayed_stick(session, inputs.stick);
    if (cabinet_step(session->cabinet, inputs) & EVENT_GAME_ENDED)
        print_result(session);
    else if (cabinet_mode(session->cabinet) == CABINET_GAME)
        session->owes_result = cabinet_result(session->cabinet)->end == END_INTERRUPTED;
    const bool dropped = rng_below(&session->rng, 100) < differences->dropped_percent;
    return dropped ? NULL : cabinet_video(session->cabinet);
}
