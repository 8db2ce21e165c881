#include <string.h>

#include "cards.h"
#include "overlay/draw/figures.h"
#include "overlay/draw/text.h"
#include "overlay/draw/theme.h"
#include "overlay/stage/intent.h"
#include "overlay/stage/layers.h"

enum { LINE = 17, TRUST_WIDTH = 76 };

static const float HIGH_TRUST = 0.9F;
static const float LOW_TRUST = 0.7F;

static const struct style PLAIN = {TYPE_BODY, COLOUR_MUTED, ALIGN_LEFT};
static const struct style NOTE = {TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT};

static void draw_percent(const struct canvas *canvas, struct box *box, float share)
{
    text_line(canvas, box_take_right(box, 34), (struct style){TYPE_SMALL, COLOUR_TEXT, ALIGN_RIGHT}, "%.0f%%",
              100.0 * share);
}

static void draw_trust(const struct canvas *canvas, struct box box, float trust)
{
    draw_percent(canvas, &box, trust);
    struct box bar = box_around(box_centre(box), box.width / 2, 2);
    canvas_fill(canvas, shape_box(bar, 2), COLOUR_RAISED);
    bar.width *= trust;
    canvas_fill(canvas, shape_box(bar, 2),
                trust >= HIGH_TRUST  ? COLOUR_GOOD
                : trust >= LOW_TRUST ? COLOUR_WARNING
                                     : COLOUR_DANGER);
}

static void draw_ghost_line(const struct canvas *canvas, struct box line, const struct board *board,
                            enum ghost_name name)
{
    static const char *const MOODS[] = {"dangerous", "edible", "flashing", "eyes"};
    const struct board_ghost *ghost = &board->ghosts[name];
    draw_ghost(canvas, box_centre(box_take_left(&line, 13)), 6.5F,
               faded(mood_colour(name, ghost->mood), ghost->actor.present ? 1 : 0.3F), ghost->iris);
    box_take_left(&line, 7);
    text_line(canvas, box_take_left(&line, 52), (struct style){TYPE_BODY, COLOUR_TEXT, ALIGN_LEFT}, "%s",
              ghost_title(name));
    if (!ghost->actor.present || !board->estimate.valid) {
        text_line(canvas, line, PLAIN, "%s", ghost->actor.present ? MOODS[ghost->mood] : "not seen");
        return;
    }
    const struct intent intent = intent_of(&board->estimate.game, &board->estimate.rules, name);
    const float trust = board->estimate.ghost_turn_trust[name];
    const struct game *game = &board->estimate.game;
    const enum ghost_mode mode = ghost_mode(game, &board->estimate.rules, name, game->ghosts[name].blue);
    const struct policy *policy = &board->estimate.rules.policies[name][mode];
    const struct policy arcade = ghost_ai_policy(GHOST_AI_ARCADE, name, mode);
    if (game->ghosts[name].place == GHOST_OUT && memcmp(policy, &arcade, sizeof arcade) != 0) {
        char text[POLICY_TEXT_SIZE];
        policy_to_text(policy, text);
        draw_percent(canvas, &line, trust);
        text_line(canvas, line, NOTE, "%s", text);
        return;
    }
    draw_trust(canvas, box_take_right(&line, TRUST_WIDTH), trust);
    text_line(canvas, box_take_left(&line, 92), PLAIN, "%s", intent.mode);
    if (intent.steering)
        text_line(canvas, line, PLAIN, "%s %s",
                  intent.exit == board->estimate.game.ghosts[name].direction ? "goes" : "turns",
                  direction_name(intent.exit));
}

static void draw_motion_trust(const struct canvas *canvas, struct box box, const char *whose, float trust)
{
    draw_trust(canvas, box_take_right(&box, TRUST_WIDTH), trust);
    text_line(canvas, box, NOTE, "%s", whose);
}

void draw_ghosts_card(const struct canvas *canvas, struct box box, const struct board *board)
{
    struct box inside = draw_card(canvas, box, "GHOSTS");
    if (!board || !board->has_maze)
        return;
    const struct box heading = box_cell(inside, 1, -1, 15, 0);
    for (enum ghost_name name = BLINKY; name <= SUE; name++)
        draw_ghost_line(canvas, box_take_top(&inside, LINE), board, name);
    const struct estimate *estimate = &board->estimate;
    if (!estimate->valid)
        return;
    text_line(canvas, heading, (struct style){TYPE_SMALL_BOLD, COLOUR_FAINT, ALIGN_RIGHT}, "PREDICTED RIGHT");
    draw_motion_trust(canvas, box_cell(inside, 2, 0, inside.height, 20), "her motion",
                      estimate->player_motion_trust);
    draw_motion_trust(canvas, box_cell(inside, 2, 1, inside.height, 20), "their motion",
                      estimate->ghost_motion_trust);
}

static const struct {
    const char *name;
    uint32_t colour;
} STAGE_LEGEND[STAGES] = {
    [STAGE_GRAB] = {"grab", COLOUR_BRANCH},          [STAGE_RESAMPLE] = {"resample", COLOUR_TELEPORTER},
    [STAGE_CLASSIFY] = {"classify", COLOUR_WARNING}, [STAGE_TRACK] = {"track", COLOUR_CROSS},
    [STAGE_DECIDE] = {"decide", COLOUR_GOOD},        [STAGE_PRESS] = {"press", COLOUR_DANGER},
};

static void draw_stage_time(const struct canvas *canvas, struct box cell, enum stage stage, int time_us)
{
    canvas_fill(canvas, shape_disc(box_centre(box_take_left(&cell, 6)), 3), STAGE_LEGEND[stage].colour);
    box_take_left(&cell, 4);
    text_line(canvas, cell, NOTE, "%s", STAGE_LEGEND[stage].name);
    text_line(canvas, cell, (struct style){TYPE_SMALL, COLOUR_TEXT, ALIGN_RIGHT}, "%.2f", time_us / 1e3);
}

static void draw_lag(const struct canvas *canvas, struct box line, const struct estimate *estimate)
{
    box_take_left(&line, 6 + text_line(canvas, line, PLAIN, "Lag"));
    box_take_left(&line,
                  6
                      + text_line(canvas, line, (struct style){TYPE_BODY_BOLD, COLOUR_TEXT, ALIGN_LEFT},
                                  "%d frame%s", estimate->lag_frames, estimate->lag_frames == 1 ? "" : "s"));
    if (estimate->lag_measured)
        text_line(canvas, line, PLAIN, "%.0f ms; %.0f%% of keys come later",
                  estimate->lag_frames * estimate->frame_us / 1e3, 100.0 * estimate->late_share);
    else
        text_line(canvas, line, PLAIN, "assumed until measured");
}

void draw_timing_card(const struct canvas *canvas, struct box box, const struct moment *moment)
{
    struct box inside = draw_card(canvas, box, "PICTURE TO KEY");
    float total_us = 0;
    for (int stage = 0; stage < STAGES; stage++)
        total_us += (float)moment->stage_us[stage];
    text_line(canvas, box_cell(inside, 1, -1, 15, 0),
              (struct style){TYPE_SMALL_BOLD, COLOUR_TEXT, ALIGN_RIGHT}, "%.2f ms", total_us / 1e3);
    struct box bar = box_inset(box_take_top(&inside, 12), 0, 3);
    const float width_per_us = bar.width / (total_us + 1);
    canvas_block(canvas, bar, COLOUR_RAISED);
    const struct box cells = box_take_top(&inside, 30);
    for (enum stage stage = STAGE_GRAB; stage < STAGES; stage++) {
        canvas_block(canvas, box_take_left(&bar, (float)moment->stage_us[stage] * width_per_us),
                     STAGE_LEGEND[stage].colour);
        draw_stage_time(canvas, box_cell(cells, 3, (int)stage, 15, 20), stage, moment->stage_us[stage]);
    }
    if (moment->board && moment->board->estimate.valid)
        draw_lag(canvas, inside, &moment->board->estimate);
}
