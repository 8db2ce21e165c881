#include "session.h"

#include <stdlib.h>
#include <string.h>

#include "mspacbot/lab/statistics.h"

static int commonest_first(const void *a, const void *b)
{
    const struct cause_count *first = a, *second = b;
    return first->deaths != second->deaths ? second->deaths - first->deaths
                                           : strcmp(first->cause, second->cause);
}

static void print_causes(struct cause_count causes[MAX_CAUSES], FILE *out)
{
    size_t count = 0;
    while (count < MAX_CAUSES && causes[count].cause)
        count++;
    qsort(causes, count, sizeof *causes, commonest_first);
    for (size_t i = 0; i < count; i++)
        fprintf(out, "%s%s %d%s", i == 0 ? "causes of death: " : "", causes[i].cause, causes[i].deaths,
                i + 1 < count ? ", " : "\n");
}

static void print_summary(const struct session *session, struct contender *contender)
{
    const struct summary summary = summary_of(contender->results, session->bench->games);
    summary_print(&summary, session->summary_out);
    print_causes(contender->causes, session->summary_out);
}

bool bench_score(const struct bench *bench)
{
    struct session session = {bench, 1,
                              .contenders = {{.trial = bench->trial, .game = bench->game, .prefix = ""}}};
    const bool finished = session_play(&session);
    print_summary(&session, &session.contenders[0]);
    session_destroy(&session);
    return finished;
}

bool bench_compare(const struct bench *bench, const struct trial *rival, const char *changes)
{
    struct session session = {bench, 2,
                              .contenders = {{.trial = bench->trial, .game = bench->game, .prefix = "A  "},
                                             {.trial = *rival, .game = bench->game, .prefix = "B  "}}};
    const bool finished = session_play(&session);
    struct contender *a = &session.contenders[0], *b = &session.contenders[1];
    FILE *out = session.summary_out;
    fprintf(out, "\nA: %s\n", a->trial.agent->name);
    print_summary(&session, a);
    fprintf(out, "\nB: A with %s\n", changes);
    print_summary(&session, b);

    const struct comparison comparison = comparison_of(a->results, b->results, bench->games);
    char gain[MEAN_TEXT_SIZE];
    if (comparison.gain.count > 0)
        fprintf(out, "\nB - A: %s (95%% interval, %d paired seeds); B won %d and lost %d; B is %s\n",
                mean_text(comparison.gain, true, gain), comparison.gain.count, comparison.wins,
                comparison.losses, comparison_verdict(&comparison));
    session_destroy(&session);
    return finished;
}
