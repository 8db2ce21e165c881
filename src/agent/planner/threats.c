#include "threats.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/game/motion.h"
#include "mspacbot/game/steering.h"

enum { HOUSE_FRAMES_PER_PX = 2 };
static const float LEAST_WEIGHT = 1.0F / FULL_THREAT, NEVER = 1e9F, SLACK_FRAMES = 2, WAKE_TILES = 4;

struct mapping {
    struct threats *threats;
    const struct game *root;
    const struct game_rules *rules;
    const struct planner_settings *settings;
    enum ghost_name name;
    float doubt;
    float wake;
    float blue_until, random_until;
};

/* One way that the ghost may go, at the moment when it reaches a tile's centre. */
struct trail {
    struct tile tile;
    enum direction arrival;
    float frame;
    float reversal_frame;
    float share;  /* of the ways that lead here */
    float weight; /* 0 up to the first choice: the search's own ghosts cover that */
};

float threat_doubt(const struct estimate *estimate, const struct planner_settings *settings,
                   enum ghost_name name)
{
    if (estimate->rules.variant.ghost_ai == GHOST_AI_RANDOM)
        return 1;
    /* If she is not where she was meant to be, ghosts that aim at her turn otherwise too. */
    const float errors = 1 - estimate->ghost_turn_trust[name]
                         + 0.15F * (2 - estimate->ghost_motion_trust - estimate->player_motion_trust)
                         + 0.02F * (estimate->frames_per_look - 1);
    return fminf((float)(settings->least_doubt + settings->doubt_gain * fmaxf(errors, 0)), 1);
}

static float frames_per_pixel(const struct mapping *mapping, struct tile tile, float frame)
{
    const bool elroy = mapping->name == BLINKY && mapping->root->elroy > 0;
    const enum ghost_pace pace = tile_set_has(&mapping->rules->slow_tiles, tile) ? PACE_TUNNEL
                                 : frame < mapping->blue_until                   ? PACE_BLUE
                                 : !elroy                                        ? PACE_GHOST
                                 : mapping->root->elroy == 1                     ? PACE_ELROY_1
                                                                                 : PACE_ELROY_2;
    return FULL_RATE / (2.0F * (float)mapping->rules->ghost_speeds[pace].rate);
}

static void raise_weights(const struct mapping *mapping, struct tile tile, float first, float last,
                          float weight)
{
    first = fmaxf(first, mapping->blue_until);
    if (last < first || weight < LEAST_WEIGHT)
        return;
    const int last_bin = min_int((int)last / THREAT_BIN_FRAMES, THREAT_BINS - 1);
    const int index = distances_index(mapping->rules->distances, tile);
    for (int bin = (int)first / THREAT_BIN_FRAMES; bin <= last_bin; bin++) {
        uint8_t *held = &mapping->threats->weights[index][bin][mapping->name];
        *held = (uint8_t)max_int(*held, (int)(weight * FULL_THREAT));
    }
}

static void mark(const struct mapping *mapping, const struct trail *trail, float tile_frames)
{
    const float reach = tile_frames / 2 + SLACK_FRAMES;
    raise_weights(mapping, trail->tile, trail->frame - reach, trail->frame + reach,
                  trail->weight * trail->share);
    /* A ghost that may turn round unannounced must not be followed closely. */
    raise_weights(mapping, trail->tile, trail->frame, trail->frame + reach + WAKE_TILES * tile_frames,
                  mapping->wake * trail->share);
}

static void follow(const struct mapping *mapping, struct trail trail, enum direction known_exit);

static void branch(const struct mapping *mapping, struct trail trail, unsigned exits, float tile_frames)
{
    const struct distances *distances = mapping->rules->distances;
    const struct tile her = player_tile(&mapping->root->player);
    const bool random = trail.frame - tile_frames < mapping->random_until;
    const bool aimless = trail.frame - tile_frames < mapping->blue_until
                         || mapping->rules->variant.ghost_ai == GHOST_AI_RANDOM;
    trail.weight = fmaxf(trail.weight, random ? 1 : mapping->doubt);
    int nearest = DISTANCE_UNREACHABLE;
    for (unsigned rest = exits; rest; rest &= rest - 1)
        nearest = min_int(
            nearest,
            distance_between(distances, tile_step(trail.tile, (enum direction)__builtin_ctz(rest)), her));
    for (; exits; exits &= exits - 1) {
        struct trail next = trail;
        next.arrival = (enum direction)__builtin_ctz(exits);
        next.tile = tile_step(trail.tile, next.arrival);
        next.frame += tile_frames;
        const double towards = mapping->settings->towards_share;
        const double away = mapping->settings->away_share;
        next.share *= (float)(aimless                                                  ? (towards + away) / 2
                              : distance_between(distances, next.tile, her) == nearest ? towards
                                                                                       : away);
        if (next.share * next.weight >= LEAST_WEIGHT)
            follow(mapping, next, DIR_NONE);
    }
}

static void follow(const struct mapping *mapping, struct trail trail, enum direction known_exit)
{
    while (trail.frame < THREAT_BINS * THREAT_BIN_FRAMES) {
        const float tile_frames = TILE_PX * frames_per_pixel(mapping, trail.tile, trail.frame);
        mark(mapping, &trail, tile_frames);
        const unsigned back = 1U << direction_opposite(trail.arrival);
        unsigned exits =
            known_exit != DIR_NONE ? 1U << known_exit : maze_exits(&mapping->rules->maze, trail.tile) & ~back;
        known_exit = DIR_NONE;
        if (trail.frame >= trail.reversal_frame || exits == 0) {
            exits = back;
            trail.reversal_frame = NEVER;
        }
        if (exits & (exits - 1)) {
            branch(mapping, trail, exits, tile_frames);
            return;
        }
        trail.arrival = (enum direction)__builtin_ctz(exits);
        trail.tile = tile_step(trail.tile, trail.arrival);
        trail.frame += tile_frames;
        if (!maze_is_floor(&mapping->rules->maze, trail.tile))
            return;
    }
}

static float next_reversal_frame(const struct game *root, const struct game_rules *rules,
                                 enum ghost_name name)
{
    if (root->ghosts[name].must_reverse)
        return 0;
    for (int i = 0; i < 2; i++)
        if (root->scatter_frames < rules->reversal_frames[i])
            return (float)(rules->reversal_frames[i] - root->scatter_frames) + (float)root->blue_substeps / 2;
    return NEVER;
}

static void map_ghost(const struct mapping *mapping, bool turn_seen)
{
    const struct ghost *ghost = &mapping->root->ghosts[mapping->name];
    struct trail trail = {.arrival = ghost->direction,
                          .reversal_frame = next_reversal_frame(mapping->root, mapping->rules, mapping->name),
                          .share = 1};
    if (ghost->place == GHOST_OUT) {
        trail.tile = tile_step(ghost->ahead, DIR_NONE);
        const int pixels = gap_px(ghost->x, ghost->y, tile_centre_x(trail.tile), tile_centre_y(trail.tile));
        trail.frame = (float)pixels * frames_per_pixel(mapping, ghost_tile(ghost), 0);
        const struct tile behind = tile_step(trail.tile, direction_opposite(trail.arrival));
        if (maze_is_floor(&mapping->rules->maze, behind))
            raise_weights(mapping, behind, 0, WAKE_TILES * TILE_PX * frames_per_pixel(mapping, behind, 0),
                          mapping->wake);
        follow(mapping, trail, turn_seen ? ghost->next : DIR_NONE);
    } else if (ghost->place == GHOST_LEAVING || ghost->place == GHOST_WAITING) {
        trail.frame = (float)(HOUSE_FRAMES_PER_PX * (abs(ghost->x - DOOR_X) + ghost->y - DOOR_Y));
        trail.weight = mapping->doubt * (ghost->place == GHOST_WAITING ? 0.2F : 1);
        for (int side = 0; side < 2; side++) {
            trail.tile = tile_of_point(DOOR_X + side, DOOR_Y);
            trail.arrival = side ? DIR_RIGHT : DIR_LEFT;
            follow(mapping, trail, DIR_NONE);
        }
    }
}

void threats_map(struct threats *threats, const struct game *root, const struct estimate *estimate,
                 const struct planner_settings *settings)
{
    const struct game_rules *rules = &estimate->rules;
    memset(threats->weights, 0, (size_t)rules->distances->floor_count * sizeof threats->weights[0]);
    for (enum ghost_name name = BLINKY; name <= SUE; name++) {
        const struct ghost *ghost = &root->ghosts[name];
        struct mapping mapping = {.threats = threats,
                                  .root = root,
                                  .rules = rules,
                                  .settings = settings,
                                  .name = name,
                                  .doubt = threat_doubt(estimate, settings, name),
                                  .wake = (float)settings->wake_share * estimate->reversal_doubt,
                                  .random_until = -NEVER};
        if (ghost->blue)
            mapping.random_until = mapping.blue_until = (float)root->blue_substeps / 2;
        if (rules->variant.ghost_ai == GHOST_AI_ARCADE && ghost_draws_corners(root, rules, name))
            mapping.random_until =
                (float)(rules->reversal_frames[0] - root->scatter_frames) + (float)root->blue_substeps / 2;
        /* What the iris showed holds only until the ghost has passed that tile. */
        const struct ghost *seen = &estimate->game.ghosts[name];
        map_ghost(&mapping, estimate->turn_seen[name] && tile_equal(seen->ahead, ghost->ahead));
    }
}

int threats_at(const struct threats *threats, int tile_index, int first_frame, int last_frame,
               unsigned ghosts)
{
    int most[GHOSTS] = {0};
    const int last_bin = min_int(last_frame / THREAT_BIN_FRAMES, THREAT_BINS - 1);
    for (int bin = first_frame / THREAT_BIN_FRAMES; bin <= last_bin; bin++)
        for (int name = 0; name < GHOSTS; name++)
            most[name] = max_int(most[name], threats->weights[tile_index][bin][name]);
    int sum = 0;
    for (int name = 0; name < GHOSTS; name++)
        sum += ghosts >> name & 1U ? most[name] : 0;
    return sum;
}
