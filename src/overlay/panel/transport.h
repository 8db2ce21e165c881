/* The bar of a replay, below the stage and the panel: buttons, and a seek bar with the deaths marked. */
#pragma once

#include "mspacbot/overlay/replay.h"
#include "overlay/draw/canvas.h"

enum control {
    CONTROL_EARLIER_DEATH,
    CONTROL_BACK,
    CONTROL_PLAY,
    CONTROL_FORWARD,
    CONTROL_LATER_DEATH,
    CONTROL_SLOWER,
    CONTROL_FASTER,
    CONTROL_SEEK,
    CONTROLS,
};

struct box control_box(enum control control);
/* CONTROLS if there is none. */
enum control control_at(struct point pointer);

/* What using a control asks for. Only CONTROL_SEEK heeds the pointer. */
struct transport_command control_command(enum control control, const struct transport *transport,
                                         struct point pointer);
/* How many frames of this replay last about that long; at least one. */
int transport_frames_in(const struct transport *transport, int duration_us);
/* With the frame brought into the replay. */
struct transport_command frame_command(enum transport_action action, const struct transport *transport,
                                       int frame);

void draw_transport(const struct canvas *canvas, const struct transport *transport, struct point pointer);
