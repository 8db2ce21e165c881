#include "mspacbot/lab/batch.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "mspacbot/base/clock.h"
#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"

enum { BAR_WIDTH = 24, REDRAW_US = 250000 };

struct pool {
    const struct batch *batch;
    struct game_result *results;
    struct trial_control control;
    int total;
    int64_t start_us;
    atomic_int next_game;
    pthread_mutex_t lock; /* for `done`, the callback and the terminal */
    int done;
};

static void draw_progress(struct pool *pool)
{
    char bar[BAR_WIDTH + 1] = {0};
    memset(bar, '-', BAR_WIDTH);
    memset(bar, '#', (size_t)((int64_t)pool->done * BAR_WIDTH / pool->total));
    const double elapsed_us = (double)(clock_now_us() - pool->start_us + 1);
    char left[32] = "";
    if (pool->done > 0) {
        const int seconds = (int)(elapsed_us / 1e6 / pool->done * (pool->total - pool->done));
        snprintf(left, sizeof left, ", %d:%02d left", seconds / 60, seconds % 60);
    }
    log_status("%s[%s] %d/%d games, %.0fx real time%s", pool->batch->title ? pool->batch->title : "", bar,
               pool->done, pool->total, (double)atomic_load(&pool->control.frames) * FRAME_US / elapsed_us,
               left);
}

/* Seed after seed, so that an interrupted comparison still has pairs. */
static void play_game(struct pool *pool, int number)
{
    const struct batch *batch = pool->batch;
    const int trial = number % batch->trial_count, game = number / batch->trial_count;
    struct outcome outcome;
    if (!trial_play(&batch->trials[trial], batch->first_seed + game, &pool->control, &outcome))
        atomic_store(&pool->control.failed, true);
    pthread_mutex_lock(&pool->lock);
    pool->results[trial * batch->games + game] = outcome.result;
    pool->done++;
    if (batch->on_outcome && outcome.result.frames > 0 && !batch->on_outcome(batch->context, trial, &outcome))
        atomic_store(&pool->control.failed, true);
    draw_progress(pool);
    pthread_mutex_unlock(&pool->lock);
}

static void *work(void *context)
{
    struct pool *pool = context;
    for (int number;
         trial_may_go_on(&pool->control) && (number = atomic_fetch_add(&pool->next_game, 1)) < pool->total;)
        play_game(pool, number);
    return nullptr;
}

static void wait_for(pthread_t worker, struct pool *pool)
{
    for (;;) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        const long nanoseconds = until.tv_nsec + REDRAW_US * 1000L;
        until = (struct timespec){until.tv_sec + nanoseconds / 1000000000, nanoseconds % 1000000000};
        if (pthread_timedjoin_np(worker, nullptr, &until) == 0)
            return;
        pthread_mutex_lock(&pool->lock);
        draw_progress(pool);
        pthread_mutex_unlock(&pool->lock);
    }
}

static int core_count(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

bool batch_run(const struct batch *batch, struct game_result *results)
{
    struct pool pool = {
        .batch = batch,
        .results = results,
        .total = batch->trial_count * batch->games,
        .start_us = clock_now_us(),
        .lock = PTHREAD_MUTEX_INITIALIZER,
    };
    for (int i = 0; i < pool.total; i++)
        results[i] = (struct game_result){.end = END_INTERRUPTED};
    const int jobs = min_int(batch->jobs > 0 ? batch->jobs : core_count(), pool.total);
    pthread_t *workers = memory_zeroed((size_t)jobs, sizeof *workers);
    int started = 0;
    while (started < jobs && pthread_create(&workers[started], nullptr, work, &pool) == 0)
        started++;
    if (started == 0)
        work(&pool);
    for (int i = 0; i < started; i++)
        wait_for(workers[i], &pool);
    free(workers);
    log_clear_status();
    return trial_may_go_on(&pool.control);
}
