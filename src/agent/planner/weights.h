/* The planner's settings. Costs and rewards are in points; weights.c has what each means. */
#pragma once

#include "mspacbot/settings/settings.h"

struct planner_settings {
    int horizon_frames;
    int beam_width;
    int hunt_beam_width;
    double taper;
    int calm_tiles;

    double dot_half_life;
    double prize_half_life;
    double dot_points;
    double tidy_points;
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
    double threat_cost;
    double threat_half_life;
    double least_doubt;
    double doubt_gain;
    double towards_share;
    double away_share;
    double wake_share;
    double blue_safety_frames;

    double reserve_points;
    double patience_frames;
    double aimless_discount;
    double escape_points;
    double gather_pull;
    double straggler_pull;
    double bunch_pull;
    double gather_base;
    double power_pill_pull;
    double hunt_share;
    double flee_share;
    double scatter_share;
};

extern const struct setting_group planner_setting_group;
