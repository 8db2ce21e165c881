#include "weights.h"

#include "mspacbot/base/numbers.h"

#define SETTING(field, type) #field, SETTING_##type, offsetof(struct planner_settings, field)

static const struct setting SETTINGS[] = {
    {SETTING(horizon_frames, INT), "440", 48, 480, "how far ahead a line of play is simulated"},
    {SETTING(beam_width, INT), "40", 4, 400, "lines kept at each eighth frame"},
    {SETTING(hunt_beam_width, INT), "48", 4, 400, "the same while there are ghosts to be eaten on the level"},
    {SETTING(taper, REAL), "0.4", 0, 1, "share of the beam that is gone by the horizon"},
    {SETTING(calm_tiles, INT), "4", 1, 8, "tiles between full searches while the plan holds"},
    {SETTING(review_beam_width, INT), "3", 1, 400, "lines kept when the plan is only reviewed"},
    {SETTING(setback_points, REAL), "100", 0, 5000, "that a review must find lost to call for a full search"},
    {SETTING(dot_half_life, REAL), "250", 20, 1000, "frames in which a dot loses half its worth"},
    {SETTING(prize_half_life, REAL), "1000", 50, 5000, "the same for ghosts and fruit"},
    {SETTING(dot_points, REAL), "8", 1, 100, "what eating a dot is worth"},
    {SETTING(tidy_points, REAL), "12", 0, 100, "for finishing a row of dots, and against splitting one"},
    {SETTING(trap_points, REAL), "1.5", 0, 100,
     "more for a dot, for each tile by which its corridor is the long way round"},
    {SETTING(dot_pull, REAL), "12", 0, 50, "for each tile by which a line shortens the tour of the dots"},
    {SETTING(clear_points, REAL), "400", 0, 5000, "what clearing the level is worth"},
    {SETTING(fruit_share, REAL), "0.6", 0, 1, "of its points, that a fruit within reach counts for"},
    {SETTING(reversal_cost, REAL), "8", 0, 100, "of turning round, which a late key upsets"},
    {SETTING(margin_px, REAL), "16", 0, 40, "passing nearer than this to a ghost has a cost"},
    {SETTING(margin_cost, REAL), "4", 0, 100, "for each frame and square pixel inside the margin"},
    {SETTING(margin_half_life, REAL), "150", 10, 1000, "frames in which that cost halves"},
    {SETTING(pressure_tiles, REAL), "8", 1, 30, "a ghost that follows her within so many tiles presses her"},
    {SETTING(pressure_cost, REAL), "1", 0, 100, "for each frame of that"},
    {SETTING(end_pressure_cost, REAL), "150", 0, 5000, "for ending a line so"},
    {SETTING(pressed_reversal_cost, REAL), "50", 0, 5000, "for turning round so"},
    {SETTING(dither_cost, REAL), "400", 0, 50000,
     "for undoing a reversal before it has been seen to take effect"},
    {SETTING(threat_cost, REAL), "600", 0, 50000,
     "for each tile, times the chance that she has no escape there"},
    {SETTING(threat_half_life, REAL), "100", 10, 1000, "frames in which that cost halves"},
    {SETTING(risk_growth, REAL), "10", 0, 100, "how much faster than the risk that cost grows"},
    {SETTING(risk_frames, INT), "300", 0, 480, "how far along a line that is worked out"},
    {SETTING(escape_frames, REAL), "80", 10, 200, "for which a way must stay open to count as an escape"},
    {SETTING(escape_margin_px, REAL), "4", 0, 30, "by which she must beat a ghost to a junction"},
    {SETTING(notice_frames, REAL), "3", 0, 30, "that it takes to see which way a ghost has turned"},
    {SETTING(doubt_gain, REAL), "3", 0, 20, "how many times its chance an unforeseen turn counts"},
    {SETTING(spread_doubt, REAL), "0.01", 0, 1,
     "added to that chance for each pixel by which places are in doubt"},
    {SETTING(least_surprise, REAL), "0.05", 0, 1, "below which no escape is looked for"},
    {SETTING(towards_share, REAL), "0.8", 0.2, 1,
     "of its turns, that a hunting ghost is taken to make towards her"},
    {SETTING(blue_safety_frames, REAL), "3", 0, 60,
     "before blue time ends, ghosts are taken to be dangerous"},
    {SETTING(reserve_points, REAL), "2300", 0, 3000, "that a power pill must bring before it is eaten"},
    {SETTING(patience_frames, REAL), "1500", 100, 20000, "in which that demand falls to nothing"},
    {SETTING(busy_share, REAL), "0.2", 0, 1,
     "of the frames in which she is eating dots, that count towards that"},
    {SETTING(escape_points, REAL), "60", 0, 2000,
     "what a power pill is worth keeping only to turn the ghosts round"},
    {SETTING(gather_pull, REAL), "4", 0, 50,
     "for each tile by which a ghost is drawn nearer, before a power pill"},
    {SETTING(straggler_pull, REAL), "6", 0, 100, "the same for the farthest ghost"},
    {SETTING(bunch_pull, REAL), "4", 0, 100, "the same for each pair of ghosts"},
    {SETTING(gather_base, REAL), "20", 0, 30,
     "tiles taken off each of those, so that gathering is not worth more than eating them"},
    {SETTING(power_pill_pull, REAL), "4", 0, 50, "for each tile by which she is nearer to a power pill then"},
    {SETTING(harvest_share, REAL), "0.75", 0, 1,
     "of blue ghosts' worth, that comes from the mean of many rough raids"},
    {SETTING(raids, INT), "32", 1, 500,
     "of those, for ghosts that are blue now; fewer for a power pill ahead"},
    {SETTING(hunt_share, REAL), "0.95", 0, 1, "of their points, that blue ghosts within reach count for"},
    {SETTING(flee_share, REAL), "0.3", 0, 1, "of its speed, at which a blue ghost is taken to run from her"},
    {SETTING(scatter_share, REAL), "0.1", 0, 2,
     "of its speed, at which it is taken to stray while she goes after another"},
    {SETTING(wary_margin_cost, REAL), "2", 0, 100, "margin_cost in a game that is not just the arcade"},
    {SETTING(wary_pressed_reversal_cost, REAL), "250", 0, 5000, "pressed_reversal_cost there"},
    {SETTING(wary_dread, REAL), "0.2", 0, 2,
     "how much a follower presses her there, even while she gathers ghosts"},
    {SETTING(hasty_dot_gain, REAL), "4", 0.1, 10,
     "times their worth that dots have where one or two ghosts turn at random"},
    {SETTING(hasty_ghost_gain, REAL), "1.8", 0.1, 10, "the same for blue ghosts"},
    {SETTING(hasty_prize_half_life, REAL), "220", 50, 5000, "prize_half_life there"},
    {SETTING(hasty_reserve_points, REAL), "800", 0, 3000, "reserve_points there"},
    {SETTING(hasty_hunt_share, REAL), "0.55", 0, 1, "hunt_share there"},
    {SETTING(hasty_power_pill_pull, REAL), "18", 0, 50, "power_pill_pull there"},
    {SETTING(modest_reserve_points, REAL), "1000", 0, 3000,
     "reserve_points where most ghosts turn at random"},
    {SETTING(modest_patience_frames, REAL), "850", 100, 20000, "patience_frames there"},
    {SETTING(harried_dot_gain, REAL), "3.75", 0.1, 10,
     "times their worth that dots have where faster ghosts take the shortest path to her"},
    {SETTING(harried_dot_half_life, REAL), "600", 20, 1000, "dot_half_life there"},
    {SETTING(harried_escape_points, REAL), "130", 0, 2000, "escape_points there"},
    {SETTING(harried_margin_px, REAL), "11", 0, 40, "margin_px there"},
    {SETTING(harried_margin_cost, REAL), "8", 0, 100, "margin_cost there"},
    {SETTING(harried_margin_half_life, REAL), "250", 10, 1000, "margin_half_life there"},
    {SETTING(harried_pressure_tiles, REAL), "24", 1, 30, "pressure_tiles there"},
    {SETTING(harried_end_pressure_cost, REAL), "350", 0, 5000, "end_pressure_cost there"},
    {SETTING(harried_close_call_cost, REAL), "35", 0, 5000,
     "there, for a ghost's turn that a pixel's error in her place would change"},
    {SETTING(careful_reversal_cost, REAL), "30", 0, 100,
     "reversal_cost where no ghost turns blue and places are in doubt"},
    {SETTING(careful_spread_doubt, REAL), "0.035", 0, 1, "spread_doubt there"},
};

static void make_wary(struct planner_settings *settings)
{
    settings->margin_cost = settings->wary_margin_cost;
    settings->pressed_reversal_cost = settings->wary_pressed_reversal_cost;
    settings->least_dread = settings->wary_dread;
}

static void make_hasty(struct planner_settings *settings)
{
    settings->dot_points *= settings->hasty_dot_gain;
    settings->tidy_points *= settings->hasty_dot_gain;
    settings->trap_points *= settings->hasty_dot_gain;
    settings->dot_pull *= settings->hasty_dot_gain;
    settings->prize_half_life = settings->hasty_prize_half_life;
    settings->reserve_points = settings->hasty_ghost_gain * settings->hasty_reserve_points;
    settings->hunt_share = settings->hasty_hunt_share;
    settings->power_pill_pull = settings->hasty_power_pill_pull;
    settings->extra_ghost_share = settings->hasty_ghost_gain - 1;
}

static void make_modest(struct planner_settings *settings)
{
    settings->reserve_points = settings->modest_reserve_points;
    settings->patience_frames = settings->modest_patience_frames;
}

/* The measure of escapes looks too short a way ahead to tell when a faster follower can be shaken off. */
static void make_harried(struct planner_settings *settings)
{
    settings->dot_points *= settings->harried_dot_gain;
    settings->dot_pull *= settings->harried_dot_gain;
    settings->dot_half_life = settings->harried_dot_half_life;
    settings->escape_points = settings->harried_escape_points;
    settings->margin_px = settings->harried_margin_px;
    settings->margin_cost = settings->harried_margin_cost;
    settings->margin_half_life = settings->harried_margin_half_life;
    settings->pressure_tiles = settings->harried_pressure_tiles;
    settings->end_pressure_cost = settings->harried_end_pressure_cost;
    settings->close_call_cost = settings->harried_close_call_cost;
    settings->threat_cost = 0;
}

static void make_careful(struct planner_settings *settings)
{
    settings->reversal_cost = settings->careful_reversal_cost;
    settings->pressed_reversal_cost = settings->wary_pressed_reversal_cost;
    settings->spread_doubt = settings->careful_spread_doubt;
}

void planner_settings_temper(struct planner_settings *settings, enum temper temper, bool is_wary)
{
    if (is_wary)
        make_wary(settings);
    if (temper == TEMPER_HASTY)
        make_hasty(settings);
    else if (temper == TEMPER_MODEST)
        make_modest(settings);
    else if (temper == TEMPER_HARRIED)
        make_harried(settings);
    else if (temper == TEMPER_CAREFUL)
        make_careful(settings);
}

const struct setting_group planner_setting_group = {"planner", SETTINGS, COUNT_OF(SETTINGS)};
