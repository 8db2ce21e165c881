#include "weights.h"

#include "mspacbot/base/numbers.h"

#define SETTING(field, type) #field, SETTING_##type, offsetof(struct planner_settings, field)

static const struct setting SETTINGS[] = {
    {SETTING(horizon_frames, INT), "320", 48, 480, "how far ahead a line of play is simulated"},
    {SETTING(beam_width, INT), "40", 4, 400, "lines kept at each eighth frame"},
    {SETTING(hunt_beam_width, INT), "48", 4, 400, "the same while there are ghosts to be eaten on the level"},
    {SETTING(taper, REAL), "0.6", 0, 1, "share of the beam that is gone by the horizon"},
    {SETTING(calm_tiles, INT), "3", 1, 8, "tiles between searches while the game keeps to the plan"},
    {SETTING(dot_half_life, REAL), "250", 20, 1000, "frames in which a dot loses half its worth"},
    {SETTING(prize_half_life, REAL), "700", 50, 5000, "the same for ghosts and fruit"},
    {SETTING(dot_points, REAL), "14", 1, 100, "what eating a dot is worth"},
    {SETTING(tidy_points, REAL), "12", 0, 100, "for finishing a row of dots, and against splitting one"},
    {SETTING(dot_pull, REAL), "12", 0, 50, "cost of each tile between the end of a line and the nearest dot"},
    {SETTING(clear_points, REAL), "400", 0, 5000, "what clearing the level is worth"},
    {SETTING(fruit_share, REAL), "0.6", 0, 1, "of its points, that a fruit within reach counts for"},
    {SETTING(reversal_cost, REAL), "8", 0, 100, "of turning round, which a late key upsets"},
    {SETTING(margin_px, REAL), "16", 0, 40, "passing nearer than this to a ghost has a cost"},
    {SETTING(margin_cost, REAL), "6", 0, 100, "for each frame and square pixel inside the margin"},
    {SETTING(margin_half_life, REAL), "150", 10, 1000, "frames in which that cost halves"},
    {SETTING(pressure_tiles, REAL), "8", 1, 30, "a ghost that follows her within so many tiles presses her"},
    {SETTING(pressure_cost, REAL), "1", 0, 100, "for each frame of that"},
    {SETTING(end_pressure_cost, REAL), "150", 0, 5000, "for ending a line so"},
    {SETTING(pressed_reversal_cost, REAL), "50", 0, 5000, "for turning round so"},
    {SETTING(threat_cost, REAL), "4000", 0, 50000,
     "of being where a ghost may be if it turns otherwise than foreseen"},
    {SETTING(threat_half_life, REAL), "35", 10, 400, "frames in which that cost halves"},
    {SETTING(least_doubt, REAL), "0.01", 0, 1,
     "how much an unforeseen turn counts when the model is fully trusted"},
    {SETTING(doubt_gain, REAL), "3", 0, 20, "how fast that grows as predictions fail"},
    {SETTING(towards_share, REAL), "0.8", 0.2, 1, "of a threat that goes on at a junction towards her"},
    {SETTING(away_share, REAL), "0.45", 0.1, 1, "and that goes on each other way"},
    {SETTING(blue_safety_frames, REAL), "3", 0, 60,
     "before blue time ends, ghosts are taken to be dangerous"},
    {SETTING(reserve_points, REAL), "2300", 0, 3000, "that a power pill must bring before it is eaten"},
    {SETTING(patience_frames, REAL), "3000", 100, 20000, "in which that demand falls to nothing"},
    {SETTING(escape_points, REAL), "60", 0, 2000,
     "what a power pill is worth keeping only to turn the ghosts round"},
    {SETTING(gather_pull, REAL), "4", 0, 50,
     "for each tile by which a ghost is drawn nearer, before a power pill"},
    {SETTING(power_pill_pull, REAL), "4", 0, 50, "for each tile by which she is nearer to a power pill then"},
    {SETTING(hunt_share, REAL), "0.8", 0, 1, "of their points, that blue ghosts within reach count for"},
    {SETTING(flee_share, REAL), "0.6", 0, 1, "of its speed, at which a blue ghost is taken to run from her"},
    {SETTING(scatter_share, REAL), "0.3", 0, 2,
     "of its speed, at which it is taken to stray while she chases another"},
    {SETTING(blue_model, INT), "0", 0, 3, "experiment"},
};

const struct setting_group planner_setting_group = {"planner", SETTINGS, COUNT_OF(SETTINGS)};
