/* The inside of the cabinet, which cabinet.c runs and scene/ draws. */
#pragma once

#include "art/shapes.h"
#include "demo.h"
#include "mspacbot/cabinet/cabinet.h"

enum { SELF_TEST_FRAMES = 180, TITLE_FRAMES = 720, INTERMISSION_FRAMES = 420, BARE_MAZE_FRAMES = 3 };

struct cabinet {
    struct cabinet_options options;
    enum cabinet_mode mode;
    int mode_frames;
    int level_frames; /* of play */
    unsigned frames;  /* since it was switched on */

    struct cabinet_inputs last_inputs;
    enum direction forgotten_stick;
    int coins; /* put in and not yet played */
    int games_started;
    int shown_score, high_score;
    struct game_result result;

    struct demo demo;
    struct rng rng;
    struct game game, shown_game;
    struct game_rules rules;
    struct distances distances;

    struct cell walls[BOARD_ROWS][BOARD_COLS]; /* in the level's colours */
    struct video video;
};

/* As in the arcade, a cutscene's last frames have the next maze behind them, without its dots. */
static inline bool cabinet_shows_bare_maze(const struct cabinet *cabinet)
{
    return cabinet->mode == CABINET_INTERMISSION && cabinet->rules.level > cabinet->result.level;
}

static inline int cabinet_coins_per_game(const struct cabinet *cabinet)
{
    return cabinet->options.differences.two_coins ? 2 : 1;
}

static inline int cabinet_credits(const struct cabinet *cabinet)
{
    return cabinet->coins / cabinet_coins_per_game(cabinet);
}

/* Call when the maze has changed. */
void scene_prepare_walls(struct cabinet *cabinet);
void scene_draw_tiles(struct cabinet *cabinet);
void scene_draw_sprites(struct cabinet *cabinet);
