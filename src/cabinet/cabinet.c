#include <stdlib.h>

#include "machine.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/maze/source.h"

enum { GAME_STREAM = 0x6361, DEMO_STREAM, MOST_COINS = 198 };

static void enter_mode(struct cabinet *cabinet, enum cabinet_mode mode)
{
    cabinet->mode = mode;
    cabinet->mode_frames = 0;
}

static bool in_game(const struct cabinet *cabinet)
{
    return cabinet->mode == CABINET_GAME || cabinet->mode == CABINET_INTERMISSION;
}

static void load_level(struct cabinet *cabinet, const struct maze_source *mazes, int level)
{
    struct maze maze;
    const int extra_percent =
        maze_source_fill(mazes, level, level_maze_number(level), (uint64_t)cabinet->result.seed, &maze);
    struct game_variant variant = differences_variant(&cabinet->options.differences);
    variant.player_speed_percent += extra_percent;
    variant.ghost_speed_percent += extra_percent;
    distances_init(&cabinet->distances, &maze);
    distances_shorten_tunnels(&cabinet->distances, &maze, variant.tunnel_skip_px / TILE_PX);
    cabinet->level_frames = 0;
    game_rules_init(&cabinet->rules, level, &maze, &cabinet->distances, &variant);
    scene_prepare_walls(cabinet);
}

static void begin_game(struct cabinet *cabinet)
{
    const struct cabinet_options *options = &cabinet->options;
    const uint64_t seed = options->seed + (uint64_t)cabinet->games_started++;
    cabinet->result =
        (struct game_result){.seed = (int64_t)seed, .level = options->level, .end = END_INTERRUPTED};
    cabinet->shown_score = 0;
    cabinet->rng = rng_stream(seed, GAME_STREAM);
    load_level(cabinet, options->mazes, options->level);
    game_init(&cabinet->game, &cabinet->rules, options->lives);
    enter_mode(cabinet, CABINET_GAME);
}

static void begin_demo(struct cabinet *cabinet)
{
    cabinet->rng = rng_stream(cabinet->options.seed + cabinet->frames, DEMO_STREAM);
    load_level(cabinet, nullptr, 1);
    game_init(&cabinet->game, &cabinet->rules, 1);
    game_skip_ready(&cabinet->game);
    cabinet->demo = (struct demo){0};
    enter_mode(cabinet, CABINET_DEMO);
}

static void begin_next_level(struct cabinet *cabinet)
{
    load_level(cabinet, cabinet->options.mazes, ++cabinet->result.level);
    game_start_level(&cabinet->game, &cabinet->rules);
    enter_mode(cabinet, CABINET_GAME);
}

static unsigned reset(struct cabinet *cabinet)
{
    cabinet->coins = cabinet->shown_score = cabinet->high_score = 0;
    enter_mode(cabinet, CABINET_SELF_TEST);
    return EVENT_GAME_ENDED;
}

static unsigned advance_game(struct cabinet *cabinet, enum direction stick)
{
    const struct game_chance chance = game_chance_from(&cabinet->rng);
    return game_step(&cabinet->game, &cabinet->rules, stick, &chance);
}

static void step_demo(struct cabinet *cabinet)
{
    advance_game(cabinet, demo_stick(&cabinet->demo, &cabinet->game, &cabinet->rules.maze, &cabinet->rng));
    if (cabinet->game.phase == PHASE_GAME_OVER || cabinet->game.phase == PHASE_LEVEL_DONE)
        enter_mode(cabinet, CABINET_TITLE);
}

static void keep_score(struct cabinet *cabinet, unsigned events)
{
    struct game_result *result = &cabinet->result;
    result->score = cabinet->game.score;
    result->deaths += (events & EVENT_CAUGHT) != 0;
    result->ghosts_eaten += (events & EVENT_GHOST_EATEN) != 0;
    result->fruit_eaten += (events & EVENT_FRUIT_EATEN) != 0;
    result->levels_cleared += (events & EVENT_LEVEL_CLEARED) != 0;
    cabinet->shown_score = result->score % SCORE_WRAP;
    cabinet->high_score = max_int(cabinet->high_score, cabinet->shown_score);
}

static unsigned finish_level(struct cabinet *cabinet)
{
    if (cabinet->rules.level >= LAST_LEVEL) {
        cabinet->result.end = END_LEVELS;
        return reset(cabinet);
    }
    if (level_intermission(cabinet->rules.level) != 0)
        enter_mode(cabinet, CABINET_INTERMISSION);
    else
        begin_next_level(cabinet);
    return 0;
}

static unsigned step_game(struct cabinet *cabinet, enum direction stick)
{
    const struct game *game = &cabinet->game;
    const unsigned events = advance_game(cabinet, stick);
    keep_score(cabinet, events);
    if (game->phase == PHASE_LEVEL_DONE)
        return finish_level(cabinet);
    if (game->phase == PHASE_PLAY && ++cabinet->level_frames == cabinet->options.differences.level_frames
        && cabinet->rules.level < LAST_LEVEL)
        begin_next_level(cabinet);
    if (game->phase != PHASE_GAME_OVER)
        return events;
    cabinet->result.end = END_GAMEOVER;
    if (game->phase_frames >= GAME_OVER_FRAMES)
        enter_mode(cabinet, CABINET_TITLE);
    return game->phase_frames == 0 ? EVENT_GAME_ENDED : 0;
}

static enum direction read_stick(struct cabinet *cabinet, enum direction held)
{
    const struct differences *differences = &cabinet->options.differences;
    if (differences->forgets_keys && cabinet->game.phase == PHASE_READY)
        cabinet->forgotten_stick = held;
    else if (held != cabinet->forgotten_stick)
        cabinet->forgotten_stick = DIR_NONE;
    return differences->ignores_keys || held == cabinet->forgotten_stick ? DIR_NONE : held;
}

static void read_buttons(struct cabinet *cabinet, struct cabinet_inputs inputs)
{
    const struct cabinet_inputs before = cabinet->last_inputs;
    cabinet->last_inputs = inputs;
    if (cabinet->mode == CABINET_SELF_TEST)
        return;
    if (inputs.coin && !before.coin)
        cabinet->coins = min_int(cabinet->coins + 1, MOST_COINS);
    if (in_game(cabinet) || cabinet_credits(cabinet) == 0)
        return;
    if (inputs.start && !before.start) {
        cabinet->coins -= cabinet_coins_per_game(cabinet);
        begin_game(cabinet);
    } else if (cabinet->mode != CABINET_PUSH_START)
        enter_mode(cabinet, CABINET_PUSH_START);
}

static unsigned step_mode(struct cabinet *cabinet, enum direction stick)
{
    const int frames = ++cabinet->mode_frames;
    if (in_game(cabinet) && cabinet->result.end == END_INTERRUPTED
        && ++cabinet->result.frames == cabinet->options.differences.reset_frames
        && cabinet->games_started == 1)
        return reset(cabinet);
    if (cabinet->mode == CABINET_GAME)
        return step_game(cabinet, stick);
    if (cabinet->mode == CABINET_DEMO)
        step_demo(cabinet);
    else if (cabinet->mode == CABINET_INTERMISSION && frames == INTERMISSION_FRAMES - BARE_MAZE_FRAMES)
        load_level(cabinet, cabinet->options.mazes, cabinet->result.level + 1);
    else if (cabinet->mode == CABINET_INTERMISSION && frames >= INTERMISSION_FRAMES)
        begin_next_level(cabinet);
    else if (cabinet->mode == CABINET_TITLE && frames >= TITLE_FRAMES)
        begin_demo(cabinet);
    else if (cabinet->mode == CABINET_SELF_TEST && frames >= SELF_TEST_FRAMES)
        enter_mode(cabinet, CABINET_TITLE);
    return 0;
}

/* The hardware is given a frame's sprites at the start of the next. */
static void show_sprites(struct cabinet *cabinet)
{
    cabinet->shown_game = cabinet->game;
    scene_draw_sprites(cabinet);
}

unsigned cabinet_step(struct cabinet *cabinet, struct cabinet_inputs inputs)
{
    show_sprites(cabinet);
    cabinet->frames++;
    const enum direction stick = read_stick(cabinet, inputs.stick);
    unsigned events = step_mode(cabinet, stick);
    if (cabinet->options.differences.double_steps) {
        events |= step_mode(cabinet, stick);
        show_sprites(cabinet);
    }
    read_buttons(cabinet, inputs);
    scene_draw_tiles(cabinet);
    return events;
}

struct cabinet *cabinet_create(const struct cabinet_options *options)
{
    struct cabinet *cabinet = memory_zeroed(1, sizeof *cabinet);
    cabinet->options = *options;
    differences_draw(&cabinet->options.differences, options->seed);
    cabinet->forgotten_stick = DIR_NONE;
    /* So that there are always rules and a game to look at. */
    begin_demo(cabinet);
    enter_mode(cabinet, options->differences.self_test ? CABINET_SELF_TEST : CABINET_TITLE);
    show_sprites(cabinet);
    scene_draw_tiles(cabinet);
    return cabinet;
}

void cabinet_destroy(struct cabinet *cabinet)
{
    free(cabinet);
}

void cabinet_start_game(struct cabinet *cabinet)
{
    begin_game(cabinet);
    show_sprites(cabinet);
    scene_draw_tiles(cabinet);
}

enum cabinet_mode cabinet_mode(const struct cabinet *cabinet)
{
    return cabinet->mode;
}

const struct cabinet_options *cabinet_options(const struct cabinet *cabinet)
{
    return &cabinet->options;
}

const struct game *cabinet_game(const struct cabinet *cabinet)
{
    return &cabinet->game;
}

const struct game *cabinet_shown_game(const struct cabinet *cabinet)
{
    return &cabinet->shown_game;
}

const struct game_rules *cabinet_rules(const struct cabinet *cabinet)
{
    return &cabinet->rules;
}

const struct game_result *cabinet_result(const struct cabinet *cabinet)
{
    return &cabinet->result;
}

const struct video *cabinet_video(const struct cabinet *cabinet)
{
    return &cabinet->video;
}
