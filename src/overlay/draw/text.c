#include "text.h"

#include <stdarg.h>
#include <stdio.h>

#include "mspacbot/base/numbers.h"

enum { MAX_LINE_BYTES = 160, FADE_PX = 16 };

static void stamp(const struct canvas *canvas, const struct picture *text, struct rectangle room, int top,
                  struct style style)
{
    const int spare = max_int(0, room.width - text->width);
    const int left = room.x + spare * (int)style.align / ALIGN_RIGHT;
    const int width = min_int(text->width, room.width);
    const int fade_end = text->width > room.width ? left + width : INT32_MAX / 2;
    const struct rectangle area =
        rectangle_overlap(canvas->clip, (struct rectangle){left, top, width, text->height});
    for (int y = area.y; y < area.y + area.height; y++) {
        const uint32_t *coverage = picture_row(text, y - top);
        uint32_t *row = picture_row(&canvas->picture, y);
        for (int x = area.x; x < area.x + area.width; x++) {
            const uint32_t weight = (256 - colour_weight(coverage[x - left])) * colour_weight(style.colour)
                                    * (uint32_t)min_int(fade_end - x, FADE_PX) / (256 * FADE_PX);
            row[x] = blended(row[x], style.colour, weight);
        }
    }
}

float text_line(const struct canvas *canvas, struct box box, struct style style, const char *format, ...)
{
    char line[MAX_LINE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    /* A text's own height varies with its descenders, which would move the baseline. */
    const int height = fonts_set(canvas->fonts, style.type, canvas->scale, 0, "x").height;
    const struct picture text = fonts_set(canvas->fonts, style.type, canvas->scale, 0, line);
    const struct rectangle room = canvas_pixels(canvas, box);
    stamp(canvas, &text, room, room.y + (room.height - height) / 2, style);
    return (float)min_int(text.width, room.width) / canvas->scale;
}

void text_paragraph(const struct canvas *canvas, struct box box, struct style style, const char *text)
{
    const struct canvas clipped = canvas_clipped(canvas, box);
    const struct rectangle room = canvas_pixels(canvas, box);
    const struct picture lines = fonts_set(canvas->fonts, style.type, canvas->scale, room.width, text);
    stamp(&clipped, &lines, room, room.y + max_int(0, room.height - lines.height) / 2, style);
}

float text_width(const struct canvas *canvas, enum type type, const char *text)
{
    return (float)fonts_set(canvas->fonts, type, canvas->scale, 0, text).width / canvas->scale;
}
