/* One bit for each pixel of the screen, laid out so that any 16x16 cell is quick to take. */
#pragma once

#include <string.h>

#include "mask.h"
#include "mspacbot/picture/picture.h"

enum { SCREEN_STRIPS = SCREEN_WIDTH / CELL_PX, PLANE_MARGIN_STRIPS = 1 };

/* Strips 16 pixels wide. A cell may start anywhere from x = -16 to 239, and from y = 0 to 287. */
struct plane {
    uint16_t strips[SCREEN_STRIPS + 3 * PLANE_MARGIN_STRIPS][SCREEN_HEIGHT + CELL_PX];
};

static inline union mask plane_cell(const struct plane *plane, int left, int top)
{
    typedef uint16_t rows __attribute__((vector_size(sizeof(union mask))));
    const unsigned strip = (unsigned)(left + CELL_PX) / CELL_PX, shift = (unsigned)(left + CELL_PX) % CELL_PX;
    rows first, second;
    memcpy(&first, &plane->strips[strip][top], sizeof first);
    memcpy(&second, &plane->strips[strip + 1][top], sizeof second);
    first = first >> shift | second << 1 << (CELL_PX - 1 - shift);
    union mask cell;
    memcpy(&cell, &first, sizeof cell);
    return cell;
}

static inline void plane_remove(struct plane *plane, int left, int top, union mask mask)
{
    const int strip = (left + CELL_PX) / CELL_PX, shift = (left + CELL_PX) % CELL_PX;
    for (int y = 0; y < CELL_PX; y++) {
        plane->strips[strip][top + y] &= (uint16_t)~(mask.rows[y] << shift);
        plane->strips[strip + 1][top + y] &= (uint16_t)~(mask.rows[y] >> (CELL_PX - shift));
    }
}

/* The eight pixels of screen row `y` in tile column `col`. */
static inline unsigned plane_tile_row(const struct plane *plane, int col, int y)
{
    return (unsigned)plane->strips[col / 2 + PLANE_MARGIN_STRIPS][y] >> (col % 2 * 8) & 0xffU;
}

/* Sets the rows from `top` up to `bottom` across the screen, and clears the rest. */
void plane_fill_rows(struct plane *plane, int top, int bottom);
/* The area must lie on the screen. */
void plane_remove_area(struct plane *plane, struct rectangle area);
int plane_count(const struct plane *plane, struct rectangle area);
