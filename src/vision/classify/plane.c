#include "plane.h"

#include "mspacbot/base/numbers.h"

void plane_fill_rows(struct plane *plane, int top, int bottom)
{
    memset(plane, 0, sizeof *plane);
    for (int strip = 0; strip < SCREEN_STRIPS; strip++)
        memset(&plane->strips[strip + PLANE_MARGIN_STRIPS][top], 0xff,
               (size_t)(bottom - top) * sizeof(uint16_t));
}

/* What the cell at (x,y) holds of the area. */
static union mask part_of(struct rectangle area, int x, int y)
{
    return mask_box(0, 0, min_int(area.x + area.width - x, CELL_PX) - 1,
                    min_int(area.y + area.height - y, CELL_PX) - 1);
}

void plane_remove_area(struct plane *plane, struct rectangle area)
{
    for (int y = area.y; y < area.y + area.height; y += CELL_PX)
        for (int x = area.x; x < area.x + area.width; x += CELL_PX)
            plane_remove(plane, x, y, part_of(area, x, y));
}

int plane_count(const struct plane *plane, struct rectangle area)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y += CELL_PX)
        for (int x = area.x; x < area.x + area.width; x += CELL_PX) {
            const union mask cell = plane_cell(plane, x, y);
            count += mask_is_empty(cell) ? 0 : mask_overlap(cell, part_of(area, x, y));
        }
    return count;
}
