#include "mspacbot/picture/picture.h"

#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/memory.h"

void picture_init(struct picture *picture, int width, int height)
{
    *picture = (struct picture){width, height, width,
                                memory_zeroed((size_t)width * (size_t)height, sizeof(uint32_t))};
}

void picture_destroy(struct picture *picture)
{
    free(picture->pixels);
    *picture = (struct picture){0};
}

struct picture picture_of_screen(const struct screen *screen)
{
    return (struct picture){SCREEN_WIDTH, SCREEN_HEIGHT, SCREEN_WIDTH, (uint32_t *)screen->pixels};
}

struct picture picture_part(const struct picture *picture, struct rectangle part)
{
    return (struct picture){part.width, part.height, picture->stride, picture_row(picture, part.y) + part.x};
}

void picture_copy(struct picture *to, const struct picture *from)
{
    for (int y = 0; y < from->height; y++)
        memcpy(picture_row(to, y), picture_row(from, y), (size_t)from->width * sizeof(uint32_t));
}
