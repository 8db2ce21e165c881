/* The arcade's rules: a small state that can be copied, and a step of one frame.
 * Places are points of the 224x288 screen; x runs from -16 to 239 and wraps. */
#pragma once

#include "mspacbot/base/rng.h"
#include "mspacbot/game/rules.h"

enum { PLAYER_START_X = 111, PLAYER_START_Y = 212, DOOR_X = 111, DOOR_Y = 116, HOUSE_Y = 140 };

enum {
    NEW_GAME_FRAMES = 138,
    READY_FRAMES = 120,
    GHOST_EATEN_FRAMES = 60,
    FRUIT_VALUE_FRAMES = 120,
    DEATH_GHOSTS_VANISH_FRAME = 60,
    DEATH_SPIN_FRAME = 90,
    DEATH_FRAMES = 220,
    CLEAR_FROZEN_FRAMES = 120,
    CLEAR_FLASH_FRAMES = 12,
    CLEAR_FLASHES = 8,
    CLEAR_BLANK_FRAMES = 18,
    GAME_OVER_FRAMES = 120,
    FLASHING_SUBSTEPS = 256,
    FIRST_GHOST_POINTS = 200,
    SUDDEN_EXIT_FRAMES = 90,
    SCORE_WRAP = 1000000,
};

enum game_phase {
    PHASE_NEW_GAME, /* PLAYER ONE and READY!, with no actors */
    PHASE_READY,
    PHASE_PLAY,
    PHASE_GHOST_EATEN,
    PHASE_DYING,
    PHASE_LEVEL_CLEAR,
    PHASE_LEVEL_DONE, /* lasts until game_start_level() */
    PHASE_GAME_OVER,  /* lasts for ever */
};

struct player {
    int16_t x, y;
    uint8_t direction; /* enum direction, as are all directions here */
    uint8_t stick;     /* the last key read, for variants that remember it */
    uint8_t stall;     /* sub-steps */
    int8_t bonus_px;   /* that she is still to gain, or to lose */
    uint16_t clocks[PLAYER_PACES];
};

enum ghost_place {
    GHOST_OUT,
    GHOST_EYES,     /* in the maze, going home */
    GHOST_ENTERING, /* eyes inside the house */
    GHOST_WAITING,
    GHOST_LEAVING,
    GHOST_ABSENT,
};

struct ghost {
    int16_t x, y;
    struct tile ahead; /* the look-ahead tile */
    uint8_t direction;
    uint8_t next;  /* its exit from `ahead`, which the iris shows */
    uint8_t place; /* enum ghost_place */
    uint8_t dots;  /* its personal counter */
    bool blue;     /* eyes keep it until they revive */
    bool emerging; /* out, but harmless until its first step */
    bool must_reverse;
    bool bodiless;          /* drawn as eyes: the body returns only at the next 14-frame tick */
    uint8_t leaving_frames; /* of a sudden exit */
    uint16_t clocks[GHOST_PACES];
};

enum fruit_stage { FRUIT_ABSENT, FRUIT_ENTERING, FRUIT_CIRCLING, FRUIT_LEAVING, FRUIT_EATEN };

enum { BOTH_FRUIT = 3 };

struct fruit {
    int16_t x, y;
    uint16_t frames; /* into the stage */
    uint8_t stage;   /* enum fruit_stage; while FRUIT_EATEN its value shows */
    uint8_t kind;    /* enum fruit_kind */
    uint8_t path;    /* which of the four entries, or exits */
    uint8_t direction;
    uint8_t drawn; /* a bit for each of the level's two that has appeared */
};

struct game {
    struct player player;
    struct ghost ghosts[GHOSTS];
    struct fruit fruit;
    int32_t score; /* not wrapped */
    uint16_t phase_frames;
    uint16_t life_frames;    /* without freezes */
    uint16_t scatter_frames; /* stands while she is energised */
    uint16_t blue_substeps;  /* left; she is energised while it is not 0 */
    uint16_t idle_frames;
    uint16_t dots_eaten;
    uint8_t phase; /* enum game_phase */
    uint8_t lives; /* the one in play included */
    uint8_t elroy; /* 0 to 2 */
    uint8_t ghosts_in_a_row;
    uint8_t met_ghost; /* the one last eaten, or that caught her */
    uint8_t flash_frames;
    uint8_t blink_frames;
    uint8_t global_dots;
    bool counts_globally;
    bool idle_held;
    bool white;           /* blue ghosts are drawn white */
    struct tile_set dots; /* pills and power pills that are left */
};

/* What happened, as bits: in a frame of a game, or as far as a picture of one tells. */
enum game_event {
    EVENT_PILL = 1 << 0,
    EVENT_POWER_PILL = 1 << 1,
    EVENT_GHOST_EATEN = 1 << 2,
    EVENT_FRUIT_EATEN = 1 << 3,
    EVENT_CAUGHT = 1 << 4,
    EVENT_LEVEL_CLEARED = 1 << 5,
    /* game_step() gives none of the rest. */
    EVENT_GAME_BEGAN = 1 << 6,
    EVENT_LIFE_BEGAN = 1 << 7, /* everybody is at the start */
    EVENT_GAME_ENDED = 1 << 8, /* the result is final */
    EVENT_BLUE_BEGAN = 1 << 9,
    EVENT_BLUE_ENDED = 1 << 10, /* with some ghost not eaten */
    EVENT_PAUSED = 1 << 11,
    /* No picture shows these: whoever runs the game stops it there. */
    EVENT_LEVEL_LIMIT = 1 << 12,
    EVENT_TIME_LIMIT = 1 << 13,
};

/* "pill", "ghost_eaten" and so on. */
const char *game_event_name(enum game_event event);

enum game_draw {
    DRAW_CORNER,
    DRAW_BLUE_TURN,
    DRAW_RANDOM_TURN,
    DRAW_FRUIT_KIND,
    DRAW_FRUIT_PATH,
    DRAW_WHIM,
    DRAW_REVERSAL
};

/* The source of all randomness. `draw` returns 0 to limit - 1; `ghost` is -1 for the fruit and for a
 * reversal. A whim or a reversal comes only with the highest draws. */
struct game_chance {
    int (*draw)(void *context, const struct game *game, enum game_draw what, int ghost, int limit);
    void *context;
};

/* Uniform draws from `rng`, which must outlive the result. */
struct game_chance game_chance_from(struct rng *rng);

void game_init(struct game *game, const struct game_rules *rules, int lives);
/* Fills the maze with dots and goes to READY!. Score and lives stay. */
void game_start_level(struct game *game, const struct game_rules *rules);
/* Puts the actors at their starts and goes to READY!. */
void game_start_life(struct game *game, const struct game_rules *rules);
/* Ends READY! at once: the next step is frame 1 of the life. */
void game_skip_ready(struct game *game);

/* One frame with `key` held. Returns bits of enum game_event. */
unsigned game_step(struct game *game, const struct game_rules *rules, enum direction key,
                   const struct game_chance *chance);

/* The same for a model of a game that is being watched: only the picture can end its life or its level. */
void game_step_unending(struct game *game, const struct game_rules *rules, enum direction key,
                        const struct game_chance *chance);

static inline struct tile player_tile(const struct player *player)
{
    return tile_of_point(player->x, player->y);
}

static inline struct tile ghost_tile(const struct ghost *ghost)
{
    return tile_of_point(ghost->x, ghost->y);
}

static inline bool game_power_pills_lit(const struct game *game)
{
    return game->blink_frames < 10;
}

static inline bool game_is_scattering(const struct game *game, const struct game_rules *rules)
{
    int changes = 0;
    while (changes < rules->wave_changes && game->scatter_frames >= rules->reversal_frames[changes])
        changes++;
    return changes % 2 == 0 && changes < rules->wave_changes;
}

static inline bool ghost_is_eyes(const struct ghost *ghost)
{
    return ghost->place == GHOST_EYES || ghost->place == GHOST_ENTERING;
}

static inline enum player_pace player_pace(const struct game *game)
{
    return game->blue_substeps > 0 ? PACE_ENERGISED : PACE_PLAYER;
}

/* For a ghost that is out. */
static inline enum ghost_pace ghost_pace(const struct game *game, const struct game_rules *rules,
                                         enum ghost_name name)
{
    const struct ghost *ghost = &game->ghosts[name];
    if (tile_set_has(&rules->slow_tiles, ghost_tile(ghost)))
        return PACE_TUNNEL;
    if (ghost->blue)
        return PACE_BLUE;
    if (name != BLINKY || game->elroy == 0)
        return PACE_GHOST;
    return game->elroy == 1 ? PACE_ELROY_1 : PACE_ELROY_2;
}

/* Whether a step moves anybody. In any other phase no frame of play need ever come. */
static inline bool game_is_in_play(const struct game *game)
{
    return game->phase == PHASE_PLAY || game->phase == PHASE_GHOST_EATEN;
}
