#include "support/rig.h"

#include "mspacbot/agent/builtin.h"
#include "mspacbot/lab/truth.h"

void rig_replace_bot(struct rig *rig)
{
    const struct rig_options *options = &rig->options;
    bot_destroy(rig->bot);
    rig->bot = bot_create(&(struct bot_options){options->agent ? agent_find(options->agent) : agent_at(0),
                                                options->settings, options->starts_games});
}

void rig_init(struct rig *rig, const struct rig_options *options)
{
    *rig = (struct rig){.options = *options, .held.stick = DIR_NONE};
    for (int i = 0; i < RIG_LAG_FRAMES; i++)
        rig->in_flight[i] = rig->held;
    struct cabinet_options *cabinet = &rig->options.cabinet;
    cabinet->level = cabinet->level ? cabinet->level : 1;
    cabinet->lives = cabinet->lives ? cabinet->lives : 3;
    if (!cabinet->art)
        cabinet->art = rig->own_art = art_create(nullptr);
    if (!options->look_frames)
        rig->options.look_frames = 4;
    rig->cabinet = cabinet_create(cabinet);
    rig->painter = options->from_pixels ? painter_create(cabinet->art) : nullptr;
    if (!options->starts_games)
        cabinet_start_game(rig->cabinet);
    rig_replace_bot(rig);
}

void rig_destroy(struct rig *rig)
{
    bot_destroy(rig->bot);
    if (rig->painter)
        painter_destroy(rig->painter);
    cabinet_destroy(rig->cabinet);
    if (rig->own_art)
        art_destroy(rig->own_art);
}

void rig_step(struct rig *rig)
{
    rig->events = 0;
    for (int i = 0; i < rig->options.look_frames; i++) {
        struct cabinet_inputs *arriving = &rig->in_flight[rig->frame++ % RIG_LAG_FRAMES];
        rig->events |= cabinet_step(rig->cabinet, *arriving);
        *arriving = rig->held;
    }
    struct bot_input input = {.time_us = rig->frame * differences_frame_us(&rig->options.cabinet.differences),
                              .key_down = rig->held.stick,
                              .work_percent = 100};
    if (rig->painter) {
        input.screen = painter_paint(rig->painter, cabinet_video(rig->cabinet));
    } else {
        truth_sighting(rig->cabinet, &rig->sighting);
        if (rig->options.spoil)
            rig->options.spoil(&rig->sighting, rig->frame);
        input.sighting = &rig->sighting;
    }
    bot_step(rig->bot, &input, &rig->output);
    const struct moment *moment = &rig->output.moment;
    rig->held =
        (struct cabinet_inputs){moment->key, moment->button == BUTTON_COIN, moment->button == BUTTON_START};
}

bool rig_finish_game(struct rig *rig, int frames)
{
    for (const int64_t last = rig->frame + frames; rig->frame < last;) {
        rig_step(rig);
        if (rig->output.game_ended)
            return true;
    }
    return false;
}
