/* Looks at a candidate window, to learn whether it shows the game. Its pictures go nowhere else. */
#pragma once

#include "mspacbot/bot/proof.h"
#include "mspacbot/vision/classifier.h"
#include "mspacbot/vision/lens.h"
#include "mspacbot/x11/capture.h"
#include "mspacbot/x11/windows.h"

struct probe {
    struct x11_window window;
    struct x11_capture *capture;
    struct lens *lens;
    struct proof *proof;
    struct classifier *classifier;
    struct screen *screen;

    enum x11_sight sight;
    struct x11_frame frame;
    bool saw_game;
    bool saw_it_run;
    bool saw_hint; /* what may be an attract screen, whose demo would settle it */
};

bool probe_open(struct probe *probe, const struct x11_address *address, const struct x11_window *window,
                struct rectangle region);
void probe_close(struct probe *probe);

void probe_look(struct probe *probe);
