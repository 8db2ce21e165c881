/* Text on a canvas. What does not fit its box fades out at the right. */
#pragma once

#include "canvas.h"
#include "fonts.h"

enum align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

struct style {
    enum type type;
    uint32_t colour;
    enum align align;
};

/* One line, centred in the box's height. Returns its width. */
float text_line(const struct canvas *canvas, struct box box, struct style style, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
/* Broken into lines, which are centred in the box's height if they fit. */
void text_paragraph(const struct canvas *canvas, struct box box, struct style style, const char *text);
float text_width(const struct canvas *canvas, enum type type, const char *text);
