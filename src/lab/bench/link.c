#include "link.h"

#include <string.h>

#include "mspacbot/base/numbers.h"

/* Apart from the cabinet's streams of the same seed. */
enum { LOOK_STREAM = 100, KEY_STREAM, LAG_STREAM };

enum { LATEST_START_US = 1000000000 };
enum { SHORTEST_LAG_SPELL_FRAMES = 300, LONGEST_LAG_SPELL_FRAMES = 1200, MOST_LAG_ADDED_FRAMES = 2 };

enum { SPIKE_US = 200000, KEYS_BETWEEN_SPIKES = 300 };

static int draw_between(struct rng *rng, int low, int high)
{
    return low + rng_below(rng, high - low + 1);
}

static bool draw_percent(struct rng *rng, int percent)
{
    return rng_below(rng, 100) < percent;
}

void link_init(struct link *link, const struct link_options *options, uint64_t seed)
{
    *link = (struct link){
        .options = *options,
        .look_rng = rng_stream(seed, LOOK_STREAM),
        .key_rng = rng_stream(seed, KEY_STREAM),
        .lag_rng = rng_stream(seed, LAG_STREAM),
        .lag_frames = options->lag_frames,
        .key_sent = DIR_NONE,
    };
    /* Neither the clock nor the timer's phase may give the frame number away. */
    link->start_us = draw_between(&link->look_rng, WOBBLE_US, LATEST_START_US);
    link->next_look_us = options->frame_us + rng_below(&link->look_rng, options->period_us);
    memset(link->keys, DIR_NONE, sizeof link->keys);
}

enum direction link_stick(struct link *link, int64_t frame)
{
    if (link->options.changing_lag && frame >= link->lag_change_frame) {
        const int usual = link->options.lag_frames;
        link->lag_frames = draw_between(&link->lag_rng, max_int(usual - 1, 1), usual + MOST_LAG_ADDED_FRAMES);
        link->lag_change_frame =
            frame + draw_between(&link->lag_rng, SHORTEST_LAG_SPELL_FRAMES, LONGEST_LAG_SPELL_FRAMES);
    }
    const enum direction stick = link->keys[frame % LINK_SLOTS];
    link->keys[frame % LINK_SLOTS] = (uint8_t)link->key_sent;
    return stick;
}

bool link_looks(struct link *link, int64_t frame, int64_t *time_us)
{
    const struct link_options *options = &link->options;
    const int64_t shown_us = frame * options->frame_us, replaced_us = shown_us + options->frame_us;
    const bool unseen = draw_percent(&link->look_rng, max_int(options->dropped_percent, UNSEEN_PERCENT));
    const int wobble_us = draw_between(&link->look_rng, -WOBBLE_US, WOBBLE_US);
    if (unseen || link->next_look_us >= replaced_us)
        return false;
    while (options->period_us > 0 && link->next_look_us < replaced_us)
        link->next_look_us += options->period_us;
    *time_us = link->start_us + shown_us + wobble_us;
    if (*time_us <= link->last_time_us)
        *time_us = link->last_time_us + 1;
    link->last_time_us = *time_us;
    return true;
}

void link_send(struct link *link, int64_t frame, enum direction key)
{
    if (key == link->key_sent)
        return;
    link->key_sent = key;
    const bool late = draw_percent(&link->key_rng, link->options.jitter_percent);
    /* A key never overtakes the one before it. */
    const bool spikes = link->options.lag_spikes && rng_below(&link->lag_rng, KEYS_BETWEEN_SPIKES) == 0;
    const int64_t arrival =
        frame + min_int(link->lag_frames + late + spikes * SPIKE_US / link->options.frame_us, LINK_SLOTS);
    if (arrival > link->arrival_frame)
        link->arrival_frame = arrival;
    for (int64_t later = link->arrival_frame; later <= frame + LINK_SLOTS; later++)
        link->keys[later % LINK_SLOTS] = (uint8_t)key;
}
