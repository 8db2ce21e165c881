/* The planner's settings. Costs and rewards are in points; weights.c has what each means. */
#pragma once

#include "mspacbot/settings/settings.h"

struct planner_settings {
    int horizon_frames;
    int beam_width;
    int hunt_beam_width;
    double taper;
    int calm_tiles;
    int review_beam_width;
    double setback_points;

    double dot_half_life;
    double prize_half_life;
    double dot_points;
    double tidy_points;
    double trap_points;
    double dot_pull;
    double clear_points;
    double fruit_share;
    double reversal_cost;

    double margin_px;
    double margin_cost;
    double margin_half_life;
    double pressure_tiles;
    double pressure_cost;
    double end_pressure_cost;
    double pressed_reversal_cost;
    double dither_cost;
    double threat_cost;
    double threat_half_life;
    double risk_growth;
    int risk_frames;
    double escape_frames;
    double escape_margin_px;
    double notice_frames;
    double doubt_gain;
    double spread_doubt;
    double least_surprise;
    double towards_share;
    double blue_safety_frames;

    double reserve_points;
    double patience_frames;
    double busy_share;
    double escape_points;
    double gather_pull;
    double straggler_pull;
    double bunch_pull;
    double gather_base;
    double power_pill_pull;
    double harvest_share;
    int raids;
    double hunt_share;
    double flee_share;
    double scatter_share;

    double wary_margin_cost;
    double wary_pressed_reversal_cost;
    double wary_dread;

    double hasty_dot_gain;
    double hasty_ghost_gain;
    double hasty_prize_half_life;
    double hasty_reserve_points;
    double hasty_hunt_share;
    double hasty_power_pill_pull;

    double modest_reserve_points;
    double modest_patience_frames;

    double harried_dot_gain;
    double harried_dot_half_life;
    double harried_escape_points;
    double harried_margin_px;
    double harried_margin_cost;
    double harried_margin_half_life;
    double harried_pressure_tiles;
    double harried_end_pressure_cost;
    double harried_close_call_cost;

    double careful_reversal_cost;
    double careful_spread_doubt;

    /* These are 0 until the settings are tempered. */
    double close_call_cost;
    double least_dread;
    double extra_ghost_share;
};

/* A way of playing that suits some kind of game. Most are named for its ghosts. */
enum temper {
    TEMPER_PLAIN,
    TEMPER_HASTY,   /* some gather behind her and others never do: waiting for those does not pay */
    TEMPER_MODEST,  /* most turn at random */
    TEMPER_HARRIED, /* they are faster than she is, and take the shortest path to her */
    TEMPER_CAREFUL, /* no ghost can be eaten, and her moves are not foreseen to the pixel */
    TEMPERS
};

/* Wary settings are for a game whose rules are not known to the pixel. */
void planner_settings_temper(struct planner_settings *settings, enum temper temper, bool is_wary);

extern const struct setting_group planner_setting_group;
