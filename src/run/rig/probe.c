#include "probe.h"

#include <stdlib.h>

#include "evidence.h"
#include "mspacbot/base/clock.h"
#include "mspacbot/base/memory.h"

bool probe_open(struct probe *probe, const struct x11_address *address, const struct x11_window *window,
                struct rectangle region)
{
    *probe = (struct probe){.window = *window, .capture = x11_capture_open(address, window->id, region)};
    if (!probe->capture)
        return false;
    probe->lens = lens_create();
    probe->classifier = classifier_create();
    probe->screen = memory_zeroed(1, sizeof *probe->screen);
    return true;
}

void probe_close(struct probe *probe)
{
    free(probe->screen);
    classifier_destroy(probe->classifier);
    lens_destroy(probe->lens);
    x11_capture_close(probe->capture);
}

void probe_look(struct probe *probe)
{
    probe->sight = x11_capture_grab(probe->capture, &probe->frame);
    if (probe->sight != X11_SEEN
        || !lens_look(probe->lens, &probe->frame.picture, clock_now_us(), probe->screen))
        return;
    struct sighting sighting;
    classifier_read(probe->classifier, probe->screen, &sighting);
    probe->saw_game |= evidence_proves_game(&sighting, probe->screen);
    probe->saw_hint |= sighting.screen == SCREEN_ATTRACT;
}
