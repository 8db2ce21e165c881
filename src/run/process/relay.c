#include "relay.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>
#include <sys/socket.h>
#include <unistd.h>

#include "mspacbot/base/clock.h"
#include "mspacbot/base/memory.h"

enum {
    READ_BYTES = 65536, /* all that a pipe holds */
    MAX_WAITING_BYTES = 4 << 20,
    LAST_WORDS_US = 3000000, /* of children, which their guardian ends after we have gone */
    LAST_WORDS_POLL_MS = 100,
};

struct chunk {
    STAILQ_ENTRY(chunk) link;
    size_t size;
    char bytes[];
};

struct relay {
    int lifeline;
    size_t dropped_bytes; /* the reading thread's */

    pthread_mutex_t lock;
    pthread_cond_t changed;
    STAILQ_HEAD(, chunk) waiting;
    size_t waiting_bytes;
    bool finishing;
};

/* Returns 0 or an errno. Another user of the destination may have made it non-blocking. */
static int write_chunk(const struct chunk *chunk)
{
    for (size_t done = 0; done < chunk->size;) {
        const ssize_t size = write(RELAY_DESTINATION, chunk->bytes + done, chunk->size - done);
        if (size >= 0)
            done += (size_t)size;
        else if (errno == EAGAIN)
            poll(&(struct pollfd){RELAY_DESTINATION, POLLOUT, 0}, 1, -1);
        else
            return errno;
    }
    return 0;
}

/* nullptr after the last. */
static struct chunk *await_chunk(struct relay *relay)
{
    pthread_mutex_lock(&relay->lock);
    while (STAILQ_EMPTY(&relay->waiting) && !relay->finishing)
        pthread_cond_wait(&relay->changed, &relay->lock);
    struct chunk *chunk = STAILQ_FIRST(&relay->waiting);
    if (chunk) {
        STAILQ_REMOVE_HEAD(&relay->waiting, link);
        relay->waiting_bytes -= chunk->size;
    }
    pthread_mutex_unlock(&relay->lock);
    return chunk;
}

static void *write_chunks(void *context)
{
    struct relay *relay = context;
    int failure = 0;
    for (struct chunk *chunk; (chunk = await_chunk(relay)); free(chunk)) {
        if (failure)
            continue;
        failure = write_chunk(chunk);
        if (failure)
            send(relay->lifeline, &failure, sizeof failure, MSG_NOSIGNAL);
    }
    return nullptr;
}

static void enqueue(struct relay *relay, const char *bytes, size_t size)
{
    struct chunk *chunk = memory_zeroed(1, sizeof *chunk + size);
    chunk->size = size;
    memcpy(chunk->bytes, bytes, size);
    pthread_mutex_lock(&relay->lock);
    STAILQ_INSERT_TAIL(&relay->waiting, chunk, link);
    relay->waiting_bytes += size;
    pthread_mutex_unlock(&relay->lock);
    pthread_cond_signal(&relay->changed);
}

static bool has_room(struct relay *relay)
{
    pthread_mutex_lock(&relay->lock);
    const bool room = relay->waiting_bytes < MAX_WAITING_BYTES;
    pthread_mutex_unlock(&relay->lock);
    return room;
}

static void admit_drops(struct relay *relay)
{
    if (relay->dropped_bytes == 0)
        return;
    char line[128];
    snprintf(line, sizeof line, "\n%zu bytes of the command's messages were left out, as nothing read them\n",
             relay->dropped_bytes);
    relay->dropped_bytes = 0;
    enqueue(relay, line, strlen(line));
}

/* Takes what is there. A source that has ended gets the descriptor -1. */
static void take(struct relay *relay, struct pollfd *source)
{
    char bytes[READ_BYTES];
    size_t size = 0;
    const bool may_drop = source->fd == RELAY_CHILDREN;
    while (size < sizeof bytes && poll(source, 1, 0) > 0) {
        const ssize_t more = read(source->fd, bytes + size, sizeof bytes - size);
        if (more > 0)
            size += (size_t)more;
        else
            source->fd = -1;
    }
    if (may_drop && !has_room(relay)) {
        relay->dropped_bytes += size;
    } else if (size > 0) {
        admit_drops(relay);
        enqueue(relay, bytes, size);
    }
}

/* A child's message comes before ours, which may speak of it. */
static void read_sources(struct relay *relay)
{
    struct pollfd watched[] = {
        {RELAY_CHILDREN, POLLIN, 0}, {RELAY_OURS, POLLIN, 0}, {relay->lifeline, POLLIN, 0}};
    struct pollfd *children = &watched[0], *ours = &watched[1], *lifeline = &watched[2];
    int64_t until_us = INT64_MAX;
    for (bool is_last = false; !is_last && (children->fd >= 0 || ours->fd >= 0);) {
        poll(watched, 3, lifeline->fd < 0 ? LAST_WORDS_POLL_MS : -1);
        if (lifeline->revents) {
            lifeline->fd = -1;
            until_us = clock_now_us() + LAST_WORDS_US;
        }
        is_last = clock_now_us() > until_us;
        take(relay, children);
        take(relay, ours);
    }
    admit_drops(relay);
}

void relay_duty(int lifeline, const void *)
{
    struct relay relay = {
        .lifeline = lifeline, .lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    STAILQ_INIT(&relay.waiting);
    pthread_t writer;
    const int failure = pthread_create(&writer, nullptr, write_chunks, &relay);
    if (failure) {
        send(lifeline, &failure, sizeof failure, MSG_NOSIGNAL);
        return;
    }
    read_sources(&relay);
    pthread_mutex_lock(&relay.lock);
    relay.finishing = true;
    pthread_mutex_unlock(&relay.lock);
    pthread_cond_signal(&relay.changed);
    pthread_join(writer, nullptr);
}
