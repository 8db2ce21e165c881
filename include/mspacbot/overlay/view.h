/* Draws a moment, with its layers and side panel, into a picture. It needs no display. */
#pragma once

#include "mspacbot/board/moment.h"

/* The size at which a pixel of the game is two of the picture. Any other size works too. */
enum { OVERLAY_WIDTH = 864, OVERLAY_HEIGHT = 608 };

struct overlay_view;

/* nullptr if there is no font. One thread at a time may use a view. */
struct overlay_view *overlay_view_create(void);
void overlay_view_destroy(struct overlay_view *view);

/* Remembers the decision of a moment that is not drawn. */
void overlay_view_note(struct overlay_view *view, const struct moment *moment);

/* Paints all of `picture`. The view remembers the last few decisions, so give it moments in order. */
void overlay_view_draw(struct overlay_view *view, const struct moment *moment, struct picture *picture);
