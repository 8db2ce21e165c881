#include "escape.h"

#include <math.h>
#include <stdlib.h>

#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/game/motion.h"
#include "mspacbot/game/steering.h"

enum { MAX_HUNTERS = 2 * GHOSTS, MOST_CORRIDORS = 4, NO_PILL = -1 };
static const float SURE_ESCAPE = 0.995F, RANDOM_DOUBT = 0.55F, RANDOM_TAKES = 0.47F;

/* A ghost on its way along a corridor. One that is in the house is two: it may come out either way. */
struct hunter {
    int name;
    int corridor;
    float px, left_px; /* from the corridor's start, and to its end */
    float speed, blue_speed, blue_frames;
    float surprise;
    const float *takes;
    int choices_made; /* that had to go this way for it to be there */
    const struct approach *approaches;
};

struct hunt {
    const struct escapes *escapes;
    const struct game *game;
    int count;
    struct hunter hunters[MAX_HUNTERS];
    float best;
};

/* A way that she may take, so far. */
struct way {
    int corridor;
    float px, frame;
    bool is_planned; /* it goes on as she does, where the search has seen to what the model foresees */
    int corridors_left;
    float shut[GHOSTS];
};

static void measure_goings(struct escapes *escapes, const struct game *root)
{
    const struct game_rules *rules = escapes->rules;
    const struct corridors *corridors = &escapes->corridors;
    const float speed = speed_px_a_frame(&rules->player_speeds[PACE_PLAYER]);
    const int gain_px = turn_gain_px(&rules->variant);
    for (int i = 0; i < corridors->count; i++) {
        const struct corridor *corridor = &corridors->all[i];
        escapes->goings[i] = (struct going){
            (1 - (float)(gain_px * corridor->corners) / (float)corridor->length_px) / speed, NO_PILL};
    }
    for (int row = 0; row < BOARD_ROWS; row++)
        for (uint32_t cols = root->dots.rows[row]; cols; cols &= cols - 1)
            for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
                const struct tile tile = tile_at(__builtin_ctz(cols), row);
                const struct spot spot = corridors_arrival(corridors, tile, way);
                if (spot.corridor == NO_CORRIDOR)
                    continue;
                struct going *going = &escapes->goings[spot.corridor];
                going->frames_per_px +=
                    rules->variant.no_pill_stall ? 0 : 1.0F / (float)corridors->all[spot.corridor].length_px;
                if (tile_set_has(&rules->maze.power_pills, tile) && rules->blue_frames > 0)
                    going->power_pill_px = spot.px;
            }
}

void escapes_prepare(struct escapes *escapes, const struct game *root, const struct game_rules *rules,
                     const struct estimate *estimate, const struct planner_settings *settings,
                     float spread_px)
{
    escapes->rules = rules;
    corridors_follow(&escapes->corridors, rules);
    escapes->goings =
        memory_resized(escapes->goings, (size_t)escapes->corridors.count + 1, sizeof *escapes->goings);
    measure_goings(escapes, root);
    escapes->horizon_frames = (float)settings->escape_frames;
    escapes->delay_frames = (float)estimate->lag_frames + estimate->frames_per_look
                            + (float)settings->notice_frames
                            + (rules->variant.centre_reversals ? TILE_PX / 2.0F : 0);
    escapes->reach_px = (float)(rules->variant.reach_px ? rules->variant.reach_px : TILE_PX) - 1;
    escapes->meeting_px = escapes->reach_px + spread_px + (float)settings->escape_margin_px;
    escapes->least_surprise = (float)settings->least_surprise;
    for (int name = 0; name < GHOSTS; name++) {
        escapes->known_turns[name] =
            estimate->turn_seen[name] ? estimate->game.ghosts[name].ahead : tile_at(0, 0);
        for (int mode = 0; mode < GHOST_MODES; mode++) {
            /* If she is not where she was meant to be, ghosts that aim at her turn otherwise too. */
            const float doubt = estimate->turn_doubts[name][mode] + (float)settings->spread_doubt * spread_px;
            const float randomness = fminf(estimate->turn_doubts[name][mode] / RANDOM_DOUBT, 1);
            const float takes = (1 - randomness) * (float)settings->towards_share + randomness * RANDOM_TAKES;
            escapes->surprises[name][mode] = fminf((float)settings->doubt_gain * doubt, 1);
            for (int choices = 0; choices < MAX_CHOICES_COUNTED; choices++)
                escapes->takes[name][mode][choices] =
                    choices ? escapes->takes[name][mode][choices - 1] * takes : 1;
        }
    }
}

void escapes_destroy(struct escapes *escapes)
{
    corridors_destroy(&escapes->corridors);
    free(escapes->goings);
}

static float travelled_px(const struct hunter *hunter, float frame)
{
    const float blue = fminf(frame, hunter->blue_frames);
    return hunter->blue_speed * blue + hunter->speed * (frame - blue);
}

/* How far it has to go to be at the corridor's start, which is below 0 if it is in there, and its choices. */
static float distance_to(const struct hunter *hunter, int corridor, int *choices)
{
    const bool is_inside = hunter->corridor == corridor;
    *choices = hunter->choices_made + (is_inside ? 0 : hunter->approaches[corridor].choices);
    return is_inside ? -hunter->px : hunter->left_px + (float)hunter->approaches[corridor].px;
}

/* The fewest choices by which the hunter meets or overtakes her, or MAX_CHOICES_COUNTED. */
static int choices_to_catch(const struct hunt *hunt, const struct hunter *hunter, const struct way *way,
                            float end_px, float end_frame)
{
    const struct escapes *escapes = hunt->escapes;
    const struct corridor *corridor = &escapes->corridors.all[way->corridor];
    const float first = travelled_px(hunter, way->frame), last = travelled_px(hunter, end_frame);
    int fewest = MAX_CHOICES_COUNTED, choices;
    const float far_end_px = (float)corridor->length_px + distance_to(hunter, corridor->reverse, &choices);
    if (far_end_px - last < end_px + escapes->meeting_px
        && far_end_px - first > way->px - escapes->meeting_px)
        fewest = choices;
    const float near_end_px = -distance_to(hunter, way->corridor, &choices);
    if (near_end_px + first < way->px && near_end_px + last > end_px - escapes->reach_px)
        fewest = min_int(fewest, choices);
    return fewest;
}

static void try_way(struct hunt *hunt, struct way way)
{
    const struct escapes *escapes = hunt->escapes;
    const struct corridor *corridor = &escapes->corridors.all[way.corridor];
    const struct going *going = &escapes->goings[way.corridor];
    const bool has_pill = (float)going->power_pill_px >= fmaxf(way.px, 0) && hunt->game->blue_substeps == 0;
    const float end_px = (float)(has_pill ? going->power_pill_px : corridor->length_px);
    const float end_frame = way.frame + (end_px - way.px) * going->frames_per_px;
    for (const struct hunter *hunter = hunt->hunters; hunter < hunt->hunters + hunt->count; hunter++) {
        const int choices = end_frame < hunter->blue_frames
                                ? MAX_CHOICES_COUNTED
                                : choices_to_catch(hunt, hunter, &way, end_px, end_frame);
        if (choices < MAX_CHOICES_COUNTED)
            way.shut[hunter->name] =
                fmaxf(way.shut[hunter->name],
                      hunter->takes[choices] * (way.is_planned && choices > 0 ? hunter->surprise : 1));
    }
    const float open = (1 - way.shut[0]) * (1 - way.shut[1]) * (1 - way.shut[2]) * (1 - way.shut[3]);
    if (open <= hunt->best)
        return;
    if (has_pill || end_frame >= escapes->horizon_frames || --way.corridors_left == 0) {
        hunt->best = open;
        return;
    }
    way.px = 0;
    way.frame = end_frame;
    for (int i = 0; i < corridor->onward_count && hunt->best < SURE_ESCAPE; i++) {
        way.corridor = corridor->onward[i];
        try_way(hunt, way);
    }
}

static void add_hunter(struct hunt *hunt, struct hunter hunter, struct tile ahead, enum direction direction,
                       float to_go_px)
{
    const struct corridors *corridors = &hunt->escapes->corridors;
    const struct spot spot = corridors_arrival(corridors, ahead, direction);
    if (spot.corridor == NO_CORRIDOR)
        return;
    hunter.corridor = spot.corridor;
    hunter.px = (float)spot.px - to_go_px;
    hunter.left_px = (float)corridors->all[spot.corridor].length_px - hunter.px;
    hunter.approaches = corridors->approaches + spot.corridor * corridors->count;
    hunt->hunters[hunt->count++] = hunter;
}

static void add_from_house(struct hunt *hunt, struct hunter hunter, const struct ghost *ghost)
{
    /* One that jumps out may do so at any moment. */
    const bool jumps = hunt->escapes->rules->variant.sudden_exits;
    const int frames = jumps ? 0 : HOUSE_FRAMES_PER_PX * gap_px(ghost->x, ghost->y, DOOR_X, DOOR_Y);
    hunter.surprise = jumps ? 1 : hunter.surprise;
    hunter.choices_made = ghost->place == GHOST_LEAVING ? 1 : 3;
    for (int side = 0; side < 2; side++)
        add_hunter(hunt, hunter, tile_of_point(DOOR_X + side, DOOR_Y), side ? DIR_RIGHT : DIR_LEFT,
                   TILE_PX / 2.0F + (float)frames * hunter.speed);
}

static void add_ghost(struct hunt *hunt, struct hunter hunter, const struct ghost *ghost, bool knows_turn)
{
    const float to_go_px = (float)min_int(
        gap_px(ghost->x, ghost->y, tile_centre_x(ghost->ahead), tile_centre_y(ghost->ahead)), TILE_PX);
    if (ghost->place != GHOST_OUT) {
        add_from_house(hunt, hunter, ghost);
    } else if (ghost->must_reverse || knows_turn) {
        const enum direction exit = ghost->must_reverse ? direction_opposite(ghost->direction) : ghost->next;
        add_hunter(hunt, hunter, tile_step(ghost->ahead, exit), exit, to_go_px + TILE_PX);
    } else {
        add_hunter(hunt, hunter, ghost->ahead, ghost->direction, to_go_px);
    }
}

/* Returns the most that any of their turns may surprise. */
static float find_hunters(struct hunt *hunt, bool is_first_tiles)
{
    const struct escapes *escapes = hunt->escapes;
    const struct game *game = hunt->game;
    const struct game_rules *rules = escapes->rules;
    for (enum ghost_name name = BLINKY; name <= SUE; name++) {
        const struct ghost *ghost = &game->ghosts[name];
        const float blue_frames = ghost->blue ? (float)game->blue_substeps / 2 : 0;
        if (ghost->place == GHOST_ABSENT || ghost_is_eyes(ghost) || blue_frames > escapes->horizon_frames
            || (game->phase == PHASE_GHOST_EATEN && game->met_ghost == name))
            continue;
        const enum ghost_mode mode = ghost_mode(game, rules, name, ghost->blue);
        const enum ghost_pace pace = name != BLINKY || game->elroy == 0 ? PACE_GHOST
                                     : game->elroy == 1                 ? PACE_ELROY_1
                                                                        : PACE_ELROY_2;
        const struct hunter hunter = {.name = (int)name,
                                      .speed = speed_px_a_frame(ghost_speed(rules, name, pace)),
                                      .blue_speed = speed_px_a_frame(&rules->ghost_speeds[PACE_BLUE]),
                                      .blue_frames = blue_frames,
                                      .surprise = escapes->surprises[name][mode],
                                      .takes = escapes->takes[name][mode]};
        add_ghost(hunt, hunter, ghost,
                  is_first_tiles && tile_equal(ghost->ahead, escapes->known_turns[name]));
    }
    float most = 0;
    for (int i = 0; i < hunt->count; i++)
        most = fmaxf(most, hunt->hunters[i].surprise);
    return most;
}

float escapes_risk(const struct escapes *escapes, const struct game *game, struct tile tile,
                   bool is_first_tiles)
{
    const struct player *player = &game->player;
    const struct spot spot = corridors_arrival(&escapes->corridors, tile, player->direction);
    struct hunt hunt;
    hunt.escapes = escapes;
    hunt.game = game;
    hunt.count = 0;
    hunt.best = 0;
    if (spot.corridor == NO_CORRIDOR || find_hunters(&hunt, is_first_tiles) < escapes->least_surprise)
        return 0;
    const struct corridor *corridor = &escapes->corridors.all[spot.corridor];
    const float px =
        (float)(spot.px
                - min_int(gap_px(player->x, player->y, tile_centre_x(tile), tile_centre_y(tile)), TILE_PX));
    try_way(&hunt, (struct way){spot.corridor, px, 0, true, MOST_CORRIDORS, {0}});
    /* She goes on for a moment before she can turn back. */
    const float turning_px = px + escapes->delay_frames / escapes->goings[spot.corridor].frames_per_px;
    if (hunt.best < SURE_ESCAPE)
        try_way(&hunt, (struct way){corridor->reverse,
                                    (float)corridor->length_px - turning_px,
                                    escapes->delay_frames,
                                    false,
                                    MOST_CORRIDORS,
                                    {0}});
    return 1 - hunt.best;
}
