/* SplitMix64: any seed is good, and the numbers are the same on every machine. */
#pragma once

#include <stdint.h>

struct rng {
    uint64_t state;
};

static inline uint64_t rng_next(struct rng *rng)
{
    uint64_t bits = rng->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* Streams of one seed are independent of each other. */
static inline struct rng rng_stream(uint64_t seed, uint64_t stream)
{
    struct rng mixer = {seed};
    mixer.state = rng_next(&mixer) + stream;
    return (struct rng){rng_next(&mixer)};
}

/* 0 to limit - 1. */
static inline int rng_below(struct rng *rng, int limit)
{
    return (int)(((rng_next(rng) >> 32) * (uint64_t)limit) >> 32);
}
