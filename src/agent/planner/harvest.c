#include "harvest.h"

#include <math.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/game/motion.h"
#include "mspacbot/game/steering.h"

enum { CLOSE_SHAVE_FRAMES = 8 };
/* In tiles. Head on, the gap closes by more than a tile in one of her steps. */
static const float OVERTAKING_REACH = 0.5F, MEETING_REACH = 0.85F;
static const float COMING_SHARE = 0.7F, GOING_SHARE = 1.3F;

/* A blue ghost, between two tiles' centres. Its `ahead` and direction are in the raid's game. */
struct prey {
    struct tile behind;
    float to_go_tiles;
};

struct raid {
    const struct game_rules *rules;
    struct game *game; /* only what a ghost's choice looks at is kept up */
    uint64_t number;
    struct tile tile;
    enum direction direction;
    float frame;
    unsigned left;
    struct prey prey[GHOSTS];
};

/* Each raid has its own luck, which is the same for every line, so that lines can be compared. */
static int draw_for_raid(void *context, const struct game *game, enum game_draw what, int name, int limit)
{
    const struct raid *raid = context;
    const uint64_t place = (uint64_t)distances_index(raid->rules->distances, game->ghosts[name].ahead);
    struct rng rng = {raid->number << 32 | place << 16 | (uint64_t)name << 8 | (uint64_t)what};
    return rng_below(&rng, limit);
}

static float tile_length(const struct game_rules *rules, struct tile tile)
{
    return (float)tile_length_px(tile, rules->variant.tunnel_skip_px) / TILE_PX;
}

static enum direction turn_of(struct raid *raid, enum ghost_name name)
{
    struct ghost *ghost = &raid->game->ghosts[name];
    const unsigned choices = ghost_choices(ghost, &raid->rules->maze);
    if (ghost->must_reverse
        && maze_is_open(&raid->rules->maze, ghost->ahead, direction_opposite(ghost->direction)))
        return direction_opposite(ghost->direction);
    if ((choices & (choices - 1)) == 0)
        return (enum direction)__builtin_ctz(choices);
    raid->game->player = (struct player){.x = (int16_t)tile_centre_x(raid->tile),
                                         .y = (int16_t)tile_centre_y(raid->tile),
                                         .direction = (uint8_t)raid->direction};
    return ghost_decide(raid->game, raid->rules, name, true, &(struct game_chance){draw_for_raid, raid});
}

static void let_ghosts_run(struct raid *raid, float frames)
{
    const struct game_rules *rules = raid->rules;
    raid->frame += frames;
    for (unsigned left = raid->left; left; left &= left - 1) {
        const enum ghost_name name = (enum ghost_name)__builtin_ctz(left);
        struct ghost *ghost = &raid->game->ghosts[name];
        struct prey *prey = &raid->prey[name];
        const enum ghost_pace pace = tile_set_has(&rules->slow_tiles, ghost->ahead) ? PACE_TUNNEL : PACE_BLUE;
        prey->to_go_tiles -= frames * speed_px_a_frame(&rules->ghost_speeds[pace]) / TILE_PX;
        while (prey->to_go_tiles < 0) {
            ghost->direction = (uint8_t)turn_of(raid, name);
            ghost->must_reverse = false;
            prey->behind = ghost->ahead;
            ghost->ahead = tile_step(ghost->ahead, ghost->direction);
            prey->to_go_tiles += tile_length(rules, ghost->ahead);
        }
    }
}

static void step_towards(struct raid *raid, struct tile goal)
{
    const struct game_rules *rules = raid->rules;
    /* Where tunnels are short, their hidden tiles are all as near as each other. */
    const enum direction way =
        tile_is_on_board(raid->tile)
            ? distances_step_towards(rules->distances, raid->tile, goal, raid->direction)
            : raid->direction;
    const bool turns = direction_is_horizontal(way) != direction_is_horizontal(raid->direction);
    const int gain_px = turns ? turn_gain_px(&rules->variant) : 0;
    if (way != DIR_NONE && maze_is_open(&rules->maze, raid->tile, way)) {
        raid->tile = tile_step(raid->tile, way);
        raid->direction = way;
    }
    const bool stalls = !rules->variant.no_pill_stall && tile_set_has(&raid->game->dots, raid->tile);
    const float px = fmaxf(TILE_PX * tile_length(rules, raid->tile) - (float)gain_px, 0.1F);
    let_ghosts_run(raid, px / speed_px_a_frame(&rules->player_speeds[PACE_ENERGISED]) + (float)stalls);
}

/* Takes those that she has reached out of the raid. Returns how far the best of the others is, in tiles. */
static float look_round(struct raid *raid, struct tile *goal)
{
    const struct distances *distances = raid->rules->distances;
    const uint8_t *tiles_to = distances->tiles[distances_index(distances, raid->tile)];
    float least = INFINITY;
    for (unsigned left = raid->left; left; left &= left - 1) {
        const int name = __builtin_ctz(left);
        const struct prey *prey = &raid->prey[name];
        const struct tile ahead = raid->game->ghosts[name].ahead;
        const float by_front = (float)tiles_to[distances_index(distances, ahead)] + prey->to_go_tiles;
        const float by_back =
            (float)tiles_to[distances_index(distances, prey->behind)] + fabsf(1 - prey->to_go_tiles);
        const bool is_coming = by_front < by_back;
        const float tiles = is_coming ? COMING_SHARE * by_front : GOING_SHARE * by_back;
        if (by_front <= MEETING_REACH || by_back <= OVERTAKING_REACH) {
            raid->left &= ~(1U << name);
        } else if (tiles < least) {
            least = tiles;
            *goal = tile_equal(ahead, raid->tile) ? prey->behind : ahead;
        }
    }
    return least;
}

static float play_raid(struct raid *raid, const struct worth *worth, int line_frame)
{
    const float end_frame = (float)raid->game->blue_substeps / 2;
    const float tile_frames = TILE_PX / speed_px_a_frame(&raid->rules->player_speeds[PACE_ENERGISED]);
    const int count = __builtin_popcount(raid->left);
    int eaten = 0;
    float points = 0;
    while (raid->frame < end_frame) {
        struct tile goal = raid->tile;
        const float tiles = look_round(raid, &goal);
        for (; eaten < count - __builtin_popcount(raid->left); eaten++) {
            points += worth->ghost_points[(raid->game->ghosts_in_a_row + eaten) % GHOSTS]
                      * worth->fading->prizes[min_int(line_frame + (int)raid->frame, MAX_PLAN_FRAMES - 1)]
                      * fminf((end_frame - raid->frame) / CLOSE_SHAVE_FRAMES, 1);
        }
        if (raid->frame + COMING_SHARE * tiles * tile_frames > end_frame)
            break;
        step_towards(raid, goal);
    }
    return points;
}

/* One that is leaving the house is as far behind the door as it will take to get there. */
static void add_prey(struct raid *raid, enum ghost_name name)
{
    struct ghost *ghost = &raid->game->ghosts[name];
    const struct game_rules *rules = raid->rules;
    const bool is_leaving = ghost->place == GHOST_LEAVING && !rules->variant.sudden_exits;
    if (!ghost->blue || (ghost->place != GHOST_OUT && !is_leaving)
        || (raid->game->phase == PHASE_GHOST_EATEN && raid->game->met_ghost == name))
        return;
    if (is_leaving) {
        ghost->ahead = tile_of_point(DOOR_X, DOOR_Y);
        ghost->direction = DIR_LEFT;
        ghost->place = GHOST_OUT;
    }
    const float px =
        (float)gap_px(ghost->x, ghost->y, tile_centre_x(ghost->ahead), tile_centre_y(ghost->ahead));
    const float leaving_px = px * HOUSE_FRAMES_PER_PX * speed_px_a_frame(&rules->ghost_speeds[PACE_BLUE]);
    raid->prey[name] = (struct prey){tile_step(ghost->ahead, direction_opposite(ghost->direction)),
                                     (is_leaving ? leaving_px : fminf(px, TILE_PX)) / TILE_PX};
    raid->left |= 1U << name;
}

float harvest_points(const struct worth *worth, const struct game *game, struct tile tile, int frame)
{
    /* What lies farther ahead will be looked at again. */
    const int most = worth->settings->raids;
    const int raids = max_int(most * 2 * HARVEST_FRAMES / (frame + HARVEST_FRAMES), (most + 3) / 4);
    struct game start = *game, scratch;
    struct raid first = {
        .rules = worth->rules, .game = &start, .tile = tile, .direction = game->player.direction};
    for (enum ghost_name name = BLINKY; name <= SUE; name++)
        add_prey(&first, name);
    const int to_centre_px =
        min_int(gap_px(game->player.x, game->player.y, tile_centre_x(tile), tile_centre_y(tile)), TILE_PX);
    float points = 0;
    for (int number = 0; number < raids && first.left; number++) {
        struct raid raid = first;
        scratch = start;
        raid.game = &scratch;
        raid.number = (uint64_t)number;
        let_ghosts_run(&raid,
                       (float)to_centre_px / speed_px_a_frame(&worth->rules->player_speeds[PACE_ENERGISED]));
        points += play_raid(&raid, worth, frame);
    }
    return points / (float)raids;
}
