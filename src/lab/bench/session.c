#include "session.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/base/stop.h"
#include "mspacbot/lab/batch.h"
#include "mspacbot/lab/outcome_json.h"

static void count_cause(struct contender *contender, const char *cause)
{
    for (struct cause_count *entry = contender->causes; entry < contender->causes + MAX_CAUSES; entry++)
        if (!entry->cause || strcmp(entry->cause, cause) == 0) {
            *entry = (struct cause_count){cause, entry->deaths + 1};
            return;
        }
}

/* There is no point in playing on once the results cannot be written. */
static bool take_outcome(void *context, int trial, const struct outcome *outcome)
{
    struct session *session = context;
    struct contender *contender = &session->contenders[trial];
    for (int i = 0; i < outcome->death_count && outcome->result.end != END_INTERRUPTED; i++)
        if (outcome->deaths[i].cause)
            count_cause(contender, outcome->deaths[i].cause);
    if (session->bench->json) {
        json_print_line(outcome_to_json(outcome, contender->setup));
    } else if (contender->prefix) {
        log_clear_status();
        fputs(contender->prefix, stdout);
        result_print(&outcome->result, false);
        if (contender->trial.cabinet.differences.random || contender->trial.cabinet.differences.wide_random)
            printf("    with %s\n", outcome->differences);
    }
    return !ferror(stdout);
}

/* On standard error, because it is no function of the options. */
static void log_speed(const struct session *session, double cpu_seconds)
{
    double game_seconds = 0;
    for (int i = 0; i < session->count * session->bench->games; i++)
        game_seconds += (double)session->results[i].frames * FRAME_US / 1e6;
    fflush(stdout);
    if (game_seconds > 0)
        log_info("played %.0f s of game in %.1f s of processor time: %.0fx real time on one core",
                 game_seconds, cpu_seconds, game_seconds / cpu_seconds);
}

bool session_play(struct session *session)
{
    const struct bench *bench = session->bench;
    struct trial trials[MAX_CONTENDERS];
    session->results = memory_zeroed((size_t)session->count * (size_t)bench->games, sizeof *session->results);
    session->summary_out = bench->json ? stderr : stdout;
    for (int i = 0; i < session->count; i++) {
        struct contender *contender = &session->contenders[i];
        trials[i] = contender->trial;
        contender->setup = setup_to_json(&contender->trial, &contender->game);
        contender->results = session->results + i * bench->games;
    }
    const struct batch batch = {
        .trials = trials,
        .trial_count = session->count,
        .first_seed = bench->game.seed,
        .games = bench->games,
        .jobs = bench->jobs,
        .on_outcome = take_outcome,
        .context = session,
    };
    const clock_t start = clock();
    const bool finished = batch_run(&batch, session->results);
    log_speed(session, (double)(clock() - start + 1) / CLOCKS_PER_SEC);
    if (stop_requested())
        log_info("stopped early: only finished games are summed up, and they tend to be the shorter ones");
    return finished;
}

void session_destroy(struct session *session)
{
    for (int i = 0; i < session->count; i++)
        json_decref(session->contenders[i].setup);
    free(session->results);
}
