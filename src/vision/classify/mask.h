/* One bit for each pixel of a sprite's 16x16 cell. Bit 0 of a row is its leftmost pixel. */
#pragma once

#include <stdint.h>

enum { CELL_PX = 16, MASK_WORDS = 4 };

/* For the loops that count bits, which the first x86-64 processors cannot do in one instruction. */
#ifdef __x86_64__
#define COUNTS_BITS __attribute__((target_clones("avx2", "default")))
#else
#define COUNTS_BITS
#endif

union mask {
    uint16_t rows[CELL_PX];
    uint64_t words[MASK_WORDS];
};

/* Shapes are placed by pixel number, so a disc 13 across about (8,8) fills pixels 2 to 14. */
struct spot {
    float x, y;
};

/* The edges are included. */
union mask mask_box(int left, int top, int right, int bottom);
union mask mask_oval(struct spot centre, float width, float height);
union mask mask_stroke(struct spot from, struct spot to, float width);
/* Opens to the right of `apex`, by `slope` pixels up and down for each pixel across. */
union mask mask_wedge(struct spot apex, float slope);

/* By a pixel on each of the four sides. */
union mask mask_grown(union mask mask);
union mask mask_moved(union mask mask, int dx, int dy);
union mask mask_mirrored(union mask mask);
union mask mask_turned_clockwise(union mask mask);

float distance_to_stroke(struct spot spot, struct spot from, struct spot to);

static inline union mask mask_and(union mask a, union mask b)
{
    for (int i = 0; i < MASK_WORDS; i++)
        a.words[i] &= b.words[i];
    return a;
}

static inline union mask mask_or(union mask a, union mask b)
{
    for (int i = 0; i < MASK_WORDS; i++)
        a.words[i] |= b.words[i];
    return a;
}

static inline union mask mask_not(union mask mask)
{
    for (int i = 0; i < MASK_WORDS; i++)
        mask.words[i] = ~mask.words[i];
    return mask;
}

static inline union mask mask_without(union mask a, union mask b)
{
    return mask_and(a, mask_not(b));
}

static inline bool mask_is_empty(union mask mask)
{
    return (mask.words[0] | mask.words[1] | mask.words[2] | mask.words[3]) == 0;
}

static inline bool mask_has(const union mask *mask, int x, int y)
{
    return (mask->rows[y] >> x & 1) != 0;
}

static inline int mask_count(union mask mask)
{
    int count = 0;
    for (int i = 0; i < MASK_WORDS; i++)
        count += __builtin_popcountll(mask.words[i]);
    return count;
}

static inline int mask_overlap(union mask a, union mask b)
{
    return mask_count(mask_and(a, b));
}
