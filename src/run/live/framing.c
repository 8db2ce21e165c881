#include "framing.h"

#include <math.h>

#include "mspacbot/base/numbers.h"

/* The lens searches afresh after each change, so only a steady maze and a large saving are worth one. */
enum { STEADY_LOOKS = 30, LEAST_SAVED_PIXELS = 500000 };

static bool lies_within(struct playfield field, const struct picture *picture)
{
    const double slack = field.width / SCREEN_WIDTH;
    return field.x >= -slack && field.x + field.width <= picture->width + slack && field.y >= -slack
           && field.y + field.height <= picture->height + slack;
}

static struct rectangle with_margin(struct playfield field, const struct picture *picture)
{
    const double margin = field.width / BOARD_COLS;
    const int left = max_int(0, (int)floor(field.x - margin));
    const int top = max_int(0, (int)floor(field.y - margin));
    const int right = min_int(picture->width, (int)ceil(field.x + field.width + margin));
    const int bottom = min_int(picture->height, (int)ceil(field.y + field.height + margin));
    return (struct rectangle){left, top, right - left, bottom - top};
}

enum framing_step framing_follow(struct framing *framing, const struct picture *picture,
                                 const struct bot_output *output, struct rectangle *part)
{
    if (!output->has_playfield || !lies_within(output->playfield, picture)) {
        framing->maze_looks = 0;
        return FRAMING_WIDEN;
    }
    framing->maze_looks = output->sighting->maze ? min_int(framing->maze_looks + 1, STEADY_LOOKS) : 0;
    *part = with_margin(output->playfield, picture);
    const int saved_pixels = picture->width * picture->height - part->width * part->height;
    return framing->maze_looks == STEADY_LOOKS && saved_pixels >= LEAST_SAVED_PIXELS ? FRAMING_NARROW
                                                                                     : FRAMING_KEEP;
}
