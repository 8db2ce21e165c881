#include "harvest.h"

#include <math.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/game/motion.h"
#include "mspacbot/game/steering.h"

enum { HOUSE_FRAMES_PER_PX = 2, CUT_CORNER_PX = 3, CLOSE_SHAVE_FRAMES = 8 };
/* In tiles. Head on, the gap closes by more than a tile in one of her steps. */
static const float OVERTAKING_REACH = 0.5F, MEETING_REACH = 0.85F;
static const float COMING_SHARE = 0.7F, GOING_SHARE = 1.3F;

/* A blue ghost, between two tiles' centres. Its `ahead` and direction are in the chase's game. */
struct prey {
    struct tile behind;
    float to_go_tiles;
};

struct chase {
    const struct game_rules *rules;
    struct game *game; /* only what a ghost's choice looks at is kept up */
    uint64_t number;
    struct tile tile;
    enum direction direction;
    float frame;
    unsigned left;
    struct prey prey[GHOSTS];
};

/* Each chase has its own luck, which is the same for every line, so that lines can be compared. */
static int draw_for_chase(void *context, const struct game *game, enum game_draw what, int name, int limit)
{
    const struct chase *chase = context;
    const uint64_t place = (uint64_t)distances_index(chase->rules->distances, game->ghosts[name].ahead);
    struct rng rng = {chase->number << 32 | place << 16 | (uint64_t)name << 8 | (uint64_t)what};
    return rng_below(&rng, limit);
}

static float tile_length(const struct game_rules *rules, struct tile tile)
{
    return tile_is_on_board(tile) ? 1 : 1 - (float)rules->variant.tunnel_skip_px / (2 * HIDDEN_PX);
}

static enum direction turn_of(struct chase *chase, enum ghost_name name)
{
    struct ghost *ghost = &chase->game->ghosts[name];
    const unsigned choices = ghost_choices(ghost, &chase->rules->maze);
    if (ghost->must_reverse
        && maze_is_open(&chase->rules->maze, ghost->ahead, direction_opposite(ghost->direction)))
        return direction_opposite(ghost->direction);
    if ((choices & (choices - 1)) == 0)
        return (enum direction)__builtin_ctz(choices);
    chase->game->player = (struct player){.x = (int16_t)tile_centre_x(chase->tile),
                                          .y = (int16_t)tile_centre_y(chase->tile),
                                          .direction = (uint8_t)chase->direction};
    return ghost_decide(chase->game, chase->rules, name, true, &(struct game_chance){draw_for_chase, chase});
}

static void let_ghosts_run(struct chase *chase, float frames)
{
    const struct game_rules *rules = chase->rules;
    chase->frame += frames;
    for (unsigned left = chase->left; left; left &= left - 1) {
        const enum ghost_name name = (enum ghost_name)__builtin_ctz(left);
        struct ghost *ghost = &chase->game->ghosts[name];
        struct prey *prey = &chase->prey[name];
        const enum ghost_pace pace = tile_set_has(&rules->slow_tiles, ghost->ahead) ? PACE_TUNNEL : PACE_BLUE;
        prey->to_go_tiles -= frames * speed_px_a_frame(&rules->ghost_speeds[pace]) / TILE_PX;
        while (prey->to_go_tiles < 0) {
            ghost->direction = (uint8_t)turn_of(chase, name);
            ghost->must_reverse = false;
            prey->behind = ghost->ahead;
            ghost->ahead = tile_step(ghost->ahead, ghost->direction);
            prey->to_go_tiles += tile_length(rules, ghost->ahead);
        }
    }
}

static void step_towards(struct chase *chase, struct tile goal)
{
    const struct game_rules *rules = chase->rules;
    /* Where tunnels are short, their hidden tiles are all as near as each other. */
    const enum direction way =
        tile_is_on_board(chase->tile)
            ? distances_step_towards(rules->distances, chase->tile, goal, chase->direction)
            : chase->direction;
    const bool turns = direction_is_horizontal(way) != direction_is_horizontal(chase->direction);
    const int gain_px = !turns                        ? 0
                        : rules->variant.no_cornering ? rules->variant.corner_gain_px
                                                      : CUT_CORNER_PX;
    if (way != DIR_NONE && maze_is_open(&rules->maze, chase->tile, way)) {
        chase->tile = tile_step(chase->tile, way);
        chase->direction = way;
    }
    const bool stalls = !rules->variant.no_pill_stall && tile_set_has(&chase->game->dots, chase->tile);
    const float px = fmaxf(TILE_PX * tile_length(rules, chase->tile) - (float)gain_px, 0.1F);
    let_ghosts_run(chase, px / speed_px_a_frame(&rules->player_speeds[PACE_ENERGISED]) + (float)stalls);
}

/* Takes those that she has reached out of the chase. Returns how far the best of the others is, in tiles. */
static float look_round(struct chase *chase, struct tile *goal)
{
    const struct distances *distances = chase->rules->distances;
    const uint8_t *tiles_to = distances->tiles[distances_index(distances, chase->tile)];
    float least = INFINITY;
    for (unsigned left = chase->left; left; left &= left - 1) {
        const int name = __builtin_ctz(left);
        const struct prey *prey = &chase->prey[name];
        const struct tile ahead = chase->game->ghosts[name].ahead;
        const float by_front = (float)tiles_to[distances_index(distances, ahead)] + prey->to_go_tiles;
        const float by_back =
            (float)tiles_to[distances_index(distances, prey->behind)] + fabsf(1 - prey->to_go_tiles);
        const bool is_coming = by_front < by_back;
        const float tiles = is_coming ? COMING_SHARE * by_front : GOING_SHARE * by_back;
        if (by_front <= MEETING_REACH || by_back <= OVERTAKING_REACH) {
            chase->left &= ~(1U << name);
        } else if (tiles < least) {
            least = tiles;
            *goal = tile_equal(ahead, chase->tile) ? prey->behind : ahead;
        }
    }
    return least;
}

static float play_chase(struct chase *chase, const struct worth *worth, int line_frame)
{
    const float end_frame = (float)chase->game->blue_substeps / 2;
    const float tile_frames = TILE_PX / speed_px_a_frame(&chase->rules->player_speeds[PACE_ENERGISED]);
    const int count = __builtin_popcount(chase->left);
    int eaten = 0;
    float points = 0;
    while (chase->frame < end_frame) {
        struct tile goal = chase->tile;
        const float tiles = look_round(chase, &goal);
        for (; eaten < count - __builtin_popcount(chase->left); eaten++) {
            points += worth->ghost_points[(chase->game->ghosts_in_a_row + eaten) % GHOSTS]
                      * worth->fading->prizes[min_int(line_frame + (int)chase->frame, MAX_PLAN_FRAMES - 1)]
                      * fminf((end_frame - chase->frame) / CLOSE_SHAVE_FRAMES, 1);
        }
        if (chase->frame + COMING_SHARE * tiles * tile_frames > end_frame)
            break;
        step_towards(chase, goal);
    }
    return points;
}

/* One that is leaving the house is as far behind the door as it will take to get there. */
static void add_prey(struct chase *chase, enum ghost_name name)
{
    struct ghost *ghost = &chase->game->ghosts[name];
    const struct game_rules *rules = chase->rules;
    const bool is_leaving = ghost->place == GHOST_LEAVING && !rules->variant.sudden_exits;
    if (!ghost->blue || (ghost->place != GHOST_OUT && !is_leaving)
        || (chase->game->phase == PHASE_GHOST_EATEN && chase->game->met_ghost == name))
        return;
    if (is_leaving) {
        ghost->ahead = tile_of_point(DOOR_X, DOOR_Y);
        ghost->direction = DIR_LEFT;
        ghost->place = GHOST_OUT;
    }
    const float px =
        (float)gap_px(ghost->x, ghost->y, tile_centre_x(ghost->ahead), tile_centre_y(ghost->ahead));
    const float leaving_px = px * HOUSE_FRAMES_PER_PX * speed_px_a_frame(&rules->ghost_speeds[PACE_BLUE]);
    chase->prey[name] = (struct prey){tile_step(ghost->ahead, direction_opposite(ghost->direction)),
                                      (is_leaving ? leaving_px : fminf(px, TILE_PX)) / TILE_PX};
    chase->left |= 1U << name;
}

float harvest_points(const struct worth *worth, const struct game *game, struct tile tile, int frame)
{
    /* What lies farther ahead will be looked at again. */
    const int most = worth->settings->chases;
    const int chases = max_int(most * 2 * HARVEST_FRAMES / (frame + HARVEST_FRAMES), (most + 3) / 4);
    struct game start = *game, scratch;
    struct chase first = {
        .rules = worth->rules, .game = &start, .tile = tile, .direction = game->player.direction};
    for (enum ghost_name name = BLINKY; name <= SUE; name++)
        add_prey(&first, name);
    const int to_centre_px =
        min_int(gap_px(game->player.x, game->player.y, tile_centre_x(tile), tile_centre_y(tile)), TILE_PX);
    float points = 0;
    for (int number = 0; number < chases && first.left; number++) {
        struct chase chase = first;
        scratch = start;
        chase.game = &scratch;
        chase.number = (uint64_t)number;
        let_ghosts_run(&chase,
                       (float)to_centre_px / speed_px_a_frame(&worth->rules->player_speeds[PACE_ENERGISED]));
        points += play_chase(&chase, worth, frame);
    }
    return points / (float)chases;
}
