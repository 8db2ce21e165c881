#include "session.h"

#include <stdlib.h>

#include "mspacbot/lab/statistics.h"
#include "mspacbot/text/text.h"

enum { ALL_GHOSTS = (1 << GHOSTS) - 1 };

/* As --ghosts takes it. */
static char *subset_text(unsigned present)
{
    struct text_builder text;
    FILE *out = text_builder_start(&text);
    for (enum ghost_name name = BLINKY; name <= SUE; name++)
        if (present >> name & 1U)
            fprintf(out, "%s%s", ghost_name_text(name), present >> (name + 1) ? "," : "");
    if (!present)
        fputs("none", out);
    return text_builder_finish(&text);
}

static void add_subset(struct session *session, unsigned present, const char *name)
{
    struct contender *contender = &session->contenders[session->count++];
    contender->trial = session->bench->trial;
    contender->trial.levels = 1;
    contender->trial.cabinet.differences.variant.absent_ghosts = ALL_GHOSTS & ~present;
    contender->game = session->bench->game;
    contender->game.ghosts = name;
}

static void print_row(const struct session *session, const struct contender *contender)
{
    const int games = session->bench->games;
    const struct summary summary = summary_of(contender->results, games);
    if (summary.score.count == 0)
        return;
    int unharmed = 0;
    for (const struct game_result *result = contender->results; result < contender->results + games; result++)
        unharmed += result_counts(result) && result->levels_cleared > 0 && result->deaths == 0;
    char points[MEAN_TEXT_SIZE];
    fprintf(session->summary_out, "%-22s %6d %7.0f%% %13.0f%%  %s\n", contender->game.ghosts,
            summary.score.count, 100.0 * summary.clearing_games / summary.score.count,
            100.0 * unharmed / summary.score.count, mean_text(summary.score, false, points));
}

bool bench_ghost_table(const struct bench *bench)
{
    struct session session = {.bench = bench};
    char *names[MAX_CONTENDERS];
    for (int size = 0; size <= GHOSTS; size++)
        for (unsigned present = 0; present <= ALL_GHOSTS; present++)
            if (__builtin_popcount(present) == size) {
                names[present] = subset_text(present);
                add_subset(&session, present, names[present]);
            }
    const bool finished = session_play(&session);
    fprintf(session.summary_out, "%-22s %6s %8s %14s  %s\n", "ghosts", "games", "cleared", "with no death",
            "points (95% interval)");
    for (int i = 0; i < session.count; i++)
        print_row(&session, &session.contenders[i]);
    session_destroy(&session);
    for (int i = 0; i < MAX_CONTENDERS; i++)
        free(names[i]);
    return finished;
}
