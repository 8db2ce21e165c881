#include "placement.h"

#include "mspacbot/base/numbers.h"

/* Room for a window manager's frame. */
enum { SIDE_MARGIN_PX = 8, TITLE_MARGIN_PX = 32 };
enum { SMALLEST_PERCENT = 70, LARGE_PERCENT = 150, LARGE_DESKTOP_PERCENT = 200 };

static int fitting_percent(int width, int height, struct rectangle room)
{
    return min_int(100 * room.width / width, 100 * room.height / height);
}

static struct rectangle roomiest_strip(int width, int height, struct rectangle desktop,
                                       struct rectangle beside)
{
    const int right = beside.x + beside.width + SIDE_MARGIN_PX;
    const int below = beside.y + beside.height + TITLE_MARGIN_PX;
    const struct rectangle strips[] = {
        {right, desktop.y, desktop.x + desktop.width - right, desktop.height},
        {desktop.x, desktop.y, beside.x - SIDE_MARGIN_PX - desktop.x, desktop.height},
        {desktop.x, below, desktop.width, desktop.y + desktop.height - below},
    };
    struct rectangle best = strips[0];
    for (int i = 1; i < COUNT_OF(strips); i++)
        if (fitting_percent(width, height, best) < min_int(100, fitting_percent(width, height, strips[i])))
            best = strips[i];
    return best;
}

/* As near to `wanted` as keeps the length inside the span, or at its start if it is too long. */
static int kept_within(int wanted, int length, int start, int span)
{
    return max_int(start, min_int(wanted, start + span - length));
}

struct rectangle window_placement(int width, int height, struct rectangle desktop, struct rectangle beside)
{
    const bool alone = beside.width == 0;
    const struct rectangle room = alone ? desktop : roomiest_strip(width, height, desktop, beside);
    const int liked = fitting_percent(width, height, desktop) >= LARGE_DESKTOP_PERCENT ? LARGE_PERCENT : 100;
    const int percent = clamp_int(fitting_percent(width, height, room), SMALLEST_PERCENT, liked);
    struct rectangle place = {0, 0, width * percent / 100, height * percent / 100};
    place.x = alone ? room.x + (room.width - place.width) / 2 : beside.x;
    place.y = alone ? room.y + (room.height - place.height) / 2 : beside.y;
    place.x = kept_within(kept_within(place.x, place.width, room.x, room.width), place.width, desktop.x,
                          desktop.width);
    place.y = kept_within(kept_within(place.y, place.height, room.y, room.height), place.height, desktop.y,
                          desktop.height);
    return place;
}
