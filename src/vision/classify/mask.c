#include "mask.h"

#include <math.h>

static void put(union mask *mask, int x, int y, bool inside)
{
    mask->rows[y] |= (uint16_t)((unsigned)inside << x);
}

union mask mask_box(int left, int top, int right, int bottom)
{
    union mask mask = {0};
    for (int y = top; y <= bottom; y++)
        mask.rows[y] = (uint16_t)((2U << right) - (1U << left));
    return mask;
}

union mask mask_oval(struct spot centre, float width, float height)
{
    union mask mask = {0};
    for (int y = 0; y < CELL_PX; y++)
        for (int x = 0; x < CELL_PX; x++)
            put(&mask, x, y, hypotf(((float)x - centre.x) / width, ((float)y - centre.y) / height) <= 0.5F);
    return mask;
}

float distance_to_stroke(struct spot spot, struct spot from, struct spot to)
{
    const float dx = to.x - from.x, dy = to.y - from.y;
    const float along = ((spot.x - from.x) * dx + (spot.y - from.y) * dy) / (dx * dx + dy * dy);
    const float part = fminf(fmaxf(along, 0), 1);
    return hypotf(spot.x - from.x - part * dx, spot.y - from.y - part * dy);
}

union mask mask_stroke(struct spot from, struct spot to, float width)
{
    union mask mask = {0};
    for (int y = 0; y < CELL_PX; y++)
        for (int x = 0; x < CELL_PX; x++)
            put(&mask, x, y, distance_to_stroke((struct spot){(float)x, (float)y}, from, to) <= width / 2);
    return mask;
}

union mask mask_wedge(struct spot apex, float slope)
{
    union mask mask = {0};
    for (int y = 0; y < CELL_PX; y++)
        for (int x = 0; x < CELL_PX; x++)
            put(&mask, x, y, fabsf((float)y - apex.y) <= ((float)x - apex.x) * slope);
    return mask;
}

union mask mask_grown(union mask mask)
{
    const union mask sideways = mask_or(mask_moved(mask, -1, 0), mask_moved(mask, 1, 0));
    return mask_or(mask_or(mask, sideways), mask_or(mask_moved(mask, 0, -1), mask_moved(mask, 0, 1)));
}

union mask mask_moved(union mask mask, int dx, int dy)
{
    union mask moved = {0};
    if (dx <= -CELL_PX || dx >= CELL_PX)
        return moved;
    for (int y = dy > 0 ? dy : 0; y < CELL_PX && y - dy < CELL_PX; y++)
        moved.rows[y] = (uint16_t)(dx < 0 ? mask.rows[y - dy] >> -dx : mask.rows[y - dy] << dx);
    return moved;
}

union mask mask_mirrored(union mask mask)
{
    union mask mirrored = {0};
    for (int y = 0; y < CELL_PX; y++)
        for (int x = 0; x < CELL_PX; x++)
            put(&mirrored, x, y, mask_has(&mask, CELL_PX - 1 - x, y));
    return mirrored;
}

union mask mask_turned_clockwise(union mask mask)
{
    union mask turned = {0};
    for (int y = 0; y < CELL_PX; y++)
        for (int x = 0; x < CELL_PX; x++)
            put(&turned, x, y, mask_has(&mask, y, CELL_PX - 1 - x));
    return turned;
}
