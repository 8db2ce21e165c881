#include "probe.h"

#include <stdlib.h>

#include "mspacbot/base/clock.h"
#include "mspacbot/base/memory.h"

bool probe_open(struct probe *probe, const struct x11_address *address, const struct x11_window *window,
                struct rectangle region)
{
    *probe = (struct probe){.window = *window, .capture = x11_capture_open(address, window->id, region)};
    if (!probe->capture)
        return false;
    probe->lens = lens_create();
    probe->proof = proof_create();
    probe->classifier = classifier_create();
    probe->screen = memory_zeroed(1, sizeof *probe->screen);
    return true;
}

void probe_close(struct probe *probe)
{
    free(probe->screen);
    classifier_destroy(probe->classifier);
    proof_destroy(probe->proof);
    lens_destroy(probe->lens);
    x11_capture_close(probe->capture);
}

void probe_look(struct probe *probe)
{
    probe->sight = x11_capture_grab(probe->capture, &probe->frame);
    if (probe->sight != X11_SEEN)
        return;
    const int64_t now_us = clock_now_us();
    const bool found = lens_look(probe->lens, &probe->frame.picture, now_us, probe->screen);
    const struct playfield playfield = lens_playfield(probe->lens);
    proof_censor(probe->proof, probe->screen, found ? &playfield : nullptr, now_us);
    struct sighting sighting;
    classifier_read(probe->classifier, probe->screen, &sighting);
    const enum standing standing =
        proof_judge(probe->proof, probe->screen, &sighting, (struct held_keys){DIR_NONE, BUTTON_NONE});
    probe->saw_hint |= found;
    probe->saw_game |= standing_shows_game(standing);
    probe->saw_it_run |= standing == STANDING_RUNNING;
}
