/* The rules as they are fitted to the game that is being watched. */
#pragma once

#include "mspacbot/game/game.h"

enum { PACES = PLAYER_PACES + GHOST_PACES };

/* Fading sums of pixels: as the level table has them, and as they were seen. */
struct pace_sums {
    float table, seen;
};

/* Switches of struct game_variant that show in how she moves. */
enum habit { HABIT_NO_CORNERING, HABIT_NO_PILL_STALL, HABIT_REMEMBERED_STICK, HABITS };

struct fit {
    struct game_variant variant; /* its speed percentages stay 0: `paces` has them */
    int least_level;             /* the picture cannot tell level 21 from 18 */
    int blue_frames;             /* measured on this level, or -1 */
    struct pace_sums paces[PACES];
    struct pace_sums tunnel;         /* ghosts in tunnels where the table does not slow them */
    float corrected_px[2];           /* a frame, for her and for ghosts */
    int even_frames, failed_returns; /* of ghosts, with even speeds; and from there to the patterns */
    int on_trial_frames;
    float habit_evidence[HABITS];
    struct game_rules table; /* without the measured speeds */
    struct tile_set tunnel_tiles;
};

void fit_init(struct fit *fit);

/* Call after a change of level, maze, variant or blue time. */
void fit_make_rules(struct fit *fit, int level, const struct maze *maze, const struct distances *distances,
                    struct game_rules *rules);
void fit_remake_rules(struct fit *fit, struct game_rules *rules);
void fit_forget_speeds(struct fit *fit);
/* The opening of a life has fitted one kind of speed exactly. */
void fit_settle_speeds(struct fit *fit, bool even);

/* An actor moved `model_px` at this pace in the model, over `frames`, and was seen `extra_px` further on. */
void fit_player_motion(struct fit *fit, struct game_rules *rules, enum player_pace pace, int frames,
                       int model_px, float extra_px);
void fit_ghost_motion(struct fit *fit, struct game_rules *rules, enum ghost_pace pace, struct tile tile,
                      int frames, int model_px, float extra_px);

bool *habit_switch(struct game_variant *variant, enum habit habit);
/* `gain_px`: how much less error the other setting of the habit would have given. */
void fit_habit(struct fit *fit, struct game_rules *rules, enum habit habit, int gain_px);

/* Ghosts stayed blue for this long, give or take `slack`. */
void fit_blue_time(struct fit *fit, struct game_rules *rules, int frames, int slack);

/* The variant with the measured speeds, for the report. */
struct game_variant fit_summary(const struct fit *fit);
