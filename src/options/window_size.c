#include "mspacbot/options/window_size.h"

#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/log.h"
#include "mspacbot/picture/picture.h"
#include "mspacbot/text/text.h"

enum { SMALLEST_SIDE = 16 };

static bool parse_side(const char *text, int *side)
{
    double number;
    if (!text || !text_to_number(text, true, SMALLEST_SIDE, MAX_PICTURE_SIDE, &number))
        return false;
    *side = (int)number;
    return true;
}

bool window_size_parse(const char *text, int *width, int *height)
{
    char *copy = text_format("%s", text), *rest = copy;
    const bool parsed = parse_side(strsep(&rest, "xX"), width) && parse_side(rest, height);
    free(copy);
    if (!parsed)
        log_error("--size takes a width and a height from %d to %d, as in 672x864, not '%s'", SMALLEST_SIDE,
                  MAX_PICTURE_SIDE, text);
    return parsed;
}
