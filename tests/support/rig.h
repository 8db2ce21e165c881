/* A cabinet and a bot wired together, with no display. Keys are as late as with `bench --lag 3`. */
#pragma once

#include "mspacbot/bot/bot.h"
#include "mspacbot/cabinet/cabinet.h"
#include "mspacbot/cabinet/painter.h"

enum { RIG_LAG_FRAMES = 2 };

struct rig_options {
    struct cabinet_options cabinet; /* level, lives and art may be left 0 */
    const char *agent;              /* nullptr for the default */
    const struct settings *settings;
    bool from_pixels;  /* or else from the true sighting */
    bool starts_games; /* or else the rig does */
    int look_frames;   /* between looks; 0 for the rules agent's four */
    /* May spoil each true sighting, as another game or a bad picture would. */
    void (*spoil)(struct sighting *sighting, int64_t frame);
};

struct rig {
    struct rig_options options;
    struct art *own_art;
    struct cabinet *cabinet;
    struct painter *painter;
    struct bot *bot;
    int64_t frame;
    struct cabinet_inputs held, in_flight[RIG_LAG_FRAMES];
    struct sighting sighting;
    struct bot_output output;
    unsigned events; /* the cabinet's since the look before the last */
};

void rig_init(struct rig *rig, const struct rig_options *options);
void rig_destroy(struct rig *rig);

/* Runs the cabinet to the next look, which it gives to the bot. */
void rig_step(struct rig *rig);

/* Steps until the bot says that its game has ended. Returns false if that takes more than `frames`. */
bool rig_finish_game(struct rig *rig, int frames);

/* Puts a bot that knows nothing in the place of the present one. */
void rig_replace_bot(struct rig *rig);
