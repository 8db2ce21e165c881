#include "mspacbot/media/recorder.h"

#include <pthread.h>
#include <signal.h>
#include <sys/queue.h>

#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"
#include "writer.h"

enum {
    MAX_WAITING_FRAMES = 60, /* a second, in 15 MB */
    IDLE_FLUSH_SECONDS = 1,  /* when a paused game sends no frames */
};

struct entry {
    STAILQ_ENTRY(entry) link;
    struct recorded_step step;
    struct screen screen;
};

STAILQ_HEAD(entries, entry);

struct recorder {
    struct writer writer; /* the thread's */
    pthread_t thread;

    /* The caller's. */
    bool may_wait;
    int entries_made;
    int64_t next_step, frames_dropped;
    bool owes_death; /* its own frame was dropped */

    pthread_mutex_t lock;
    pthread_cond_t changed;
    struct entries waiting;
    struct entries spare; /* the last one used comes first, while it is still in the cache */
    bool finishing;
};

/* With the lock held. nullptr when there is time to flush. */
static struct entry *await_entry(struct recorder *recorder)
{
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += IDLE_FLUSH_SECONDS;
    while (STAILQ_EMPTY(&recorder->waiting))
        if (recorder->finishing || pthread_cond_timedwait(&recorder->changed, &recorder->lock, &deadline))
            return nullptr;
    struct entry *entry = STAILQ_FIRST(&recorder->waiting);
    STAILQ_REMOVE_HEAD(&recorder->waiting, link);
    return entry;
}

static void *write_entries(void *context)
{
    struct recorder *recorder = context;
    /* A batch thread that wakes does not take the processor from the playing thread. */
    pthread_setschedparam(pthread_self(), SCHED_BATCH, &(struct sched_param){0});
    pthread_mutex_lock(&recorder->lock);
    while (!recorder->finishing || !STAILQ_EMPTY(&recorder->waiting)) {
        struct entry *entry = await_entry(recorder);
        pthread_mutex_unlock(&recorder->lock);
        if (entry)
            writer_add(&recorder->writer, &entry->screen, &entry->step);
        else
            writer_flush(&recorder->writer);
        pthread_mutex_lock(&recorder->lock);
        if (entry)
            STAILQ_INSERT_HEAD(&recorder->spare, entry, link);
        pthread_cond_signal(&recorder->changed);
    }
    pthread_mutex_unlock(&recorder->lock);
    return nullptr;
}

/* With no signals, a limit on file size is a failed write like a full disk, and ends no game. */
static bool start_thread(struct recorder *recorder)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    int error = pthread_create(&recorder->thread, nullptr, write_entries, recorder);
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    if (error)
        log_error("cannot start the recorder's thread: %s", strerror(error));
    return !error;
}

static bool destroy(struct recorder *recorder)
{
    bool written = writer_close(&recorder->writer);
    for (struct entry *entry = STAILQ_FIRST(&recorder->spare), *next; entry; entry = next) {
        next = STAILQ_NEXT(entry, link);
        free(entry);
    }
    pthread_cond_destroy(&recorder->changed);
    pthread_mutex_destroy(&recorder->lock);
    free(recorder);
    return written;
}

struct recorder *recorder_create(const struct recorder_options *options)
{
    struct recorder *recorder = memory_zeroed(1, sizeof(*recorder));
    recorder->may_wait = options->may_wait;
    recorder->next_step = options->first_step;
    pthread_mutex_init(&recorder->lock, nullptr);
    pthread_cond_init(&recorder->changed, nullptr);
    STAILQ_INIT(&recorder->waiting);
    STAILQ_INIT(&recorder->spare);
    if (writer_open(&recorder->writer, options) && start_thread(recorder))
        return recorder;
    destroy(recorder);
    return nullptr;
}

/* nullptr if the disk is too far behind. */
static struct entry *take_spare(struct recorder *recorder)
{
    bool may_make = recorder->entries_made < MAX_WAITING_FRAMES;
    pthread_mutex_lock(&recorder->lock);
    while (STAILQ_EMPTY(&recorder->spare) && !may_make && recorder->may_wait)
        pthread_cond_wait(&recorder->changed, &recorder->lock);
    struct entry *entry = STAILQ_FIRST(&recorder->spare);
    if (entry)
        STAILQ_REMOVE_HEAD(&recorder->spare, link);
    pthread_mutex_unlock(&recorder->lock);
    if (entry || !may_make)
        return entry;
    recorder->entries_made++;
    return memory_resized(nullptr, 1, sizeof(*entry));
}

void recorder_watch(struct recorder *recorder, const struct moment *moment)
{
    if (!recorder)
        return;
    const struct recorded_step step = {
        .number = recorder->next_step++,
        .time_us = moment->board->time_us,
        .key_down = moment->board->key_down,
        .work_percent = moment->board->work_percent,
        .key = moment->key,
        .button = moment->button,
        .died = moment->died || recorder->owes_death,
        .limits = moment->board->events & (EVENT_LEVEL_LIMIT | EVENT_TIME_LIMIT),
    };
    struct entry *entry = take_spare(recorder);
    recorder->owes_death = step.died && !entry;
    if (!entry) {
        recorder->frames_dropped++;
        return;
    }
    entry->step = step;
    entry->screen = *moment->screen;
    pthread_mutex_lock(&recorder->lock);
    STAILQ_INSERT_TAIL(&recorder->waiting, entry, link);
    pthread_mutex_unlock(&recorder->lock);
    pthread_cond_signal(&recorder->changed);
}

void recorder_cut_short(struct recorder *recorder)
{
    if (recorder)
        recorder->writer.is_cut_short = true;
}

bool recorder_finish(struct recorder *recorder)
{
    if (!recorder)
        return true;
    pthread_mutex_lock(&recorder->lock);
    recorder->finishing = true;
    pthread_cond_signal(&recorder->changed);
    pthread_mutex_unlock(&recorder->lock);
    pthread_join(recorder->thread, nullptr);
    if (recorder->frames_dropped > 0)
        log_info("the recorder could not keep up, and left out %" PRId64 " frames", recorder->frames_dropped);
    return destroy(recorder);
}
