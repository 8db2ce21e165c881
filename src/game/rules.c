#include "mspacbot/game/rules.h"

#include "mspacbot/base/numbers.h"

/* Speeds are in pixels per 16 frames. */
struct pace_row {
    int first_level;
    int player[PLAYER_PACES];
    int ghost[GHOST_PACES];
};

static const struct pace_row PACE_ROWS[] = {
    {21, {18, 18}, {19, 9, 10, 20, 21}},
    {5, {20, 20}, {19, 12, 10, 20, 21}},
    {2, {18, 19}, {17, 11, 9, 18, 19}},
    {1, {16, 18}, {15, 10, 8, 16, 17}},
};

static const uint32_t PATTERNS[] = {
    [8] = 0x22222222,  [9] = 0x24489122,  [10] = 0x24922492, [11] = 0x24924925, [12] = 0x25252525,
    [15] = 0x2aaa5555, [16] = 0x55555555, [17] = 0x6aaad555, [18] = 0x6ad56ad5, [19] = 0x5ad6b5ad,
    [20] = 0x6d6d6d6d, [21] = 0x6db6db6d, [32] = UINT32_MAX,
};

static const struct {
    int blue_frames;
    int elroy_dots[2];
} LEVEL_ROWS[HARDEST_LEVEL] = {
    {360, {224, 234}}, {300, {214, 229}}, {240, {204, 224}}, {180, {204, 224}}, {120, {204, 224}},
    {300, {194, 219}}, {120, {194, 219}}, {120, {194, 219}}, {60, {184, 214}},  {300, {184, 214}},
    {120, {184, 214}}, {60, {164, 204}},  {60, {164, 204}},  {180, {164, 204}}, {60, {144, 194}},
    {60, {144, 194}},  {0, {144, 194}},   {60, {144, 194}},  {0, {124, 184}},   {0, {124, 184}},
    {0, {124, 184}},
};

/* The level whose speeds and timers apply. */
static int difficulty_of(int level, bool hard)
{
    if (!hard)
        return min_int(level, HARDEST_LEVEL);
    if (level == 1)
        return 2;
    if (level <= 3)
        return level + 2;
    return level <= 15 ? level + 3 : HARDEST_LEVEL;
}

static struct speed speed_of(int pixels_per_16_frames, int extra_percent, bool even)
{
    const int rate = pixels_per_16_frames * (FULL_RATE / 32) * (100 + extra_percent) / 100;
    return (struct speed){even ? 0 : PATTERNS[pixels_per_16_frames], (uint32_t)clamp_int(rate, 0, FULL_RATE)};
}

static void set_speeds(struct game_rules *rules, int difficulty)
{
    struct game_variant *variant = &rules->variant;
    const struct pace_row *row = PACE_ROWS;
    while (difficulty < row->first_level)
        row++;
    variant->even_speeds |= variant->player_speed_percent != 0 || variant->ghost_speed_percent != 0
                            || variant->own_speed_percent != 0;
    for (int pace = 0; pace < PLAYER_PACES; pace++)
        rules->player_speeds[pace] =
            variant->speed_up
                ? speed_pattern_near(FULL_RATE)
                : speed_of(row->player[pace], variant->player_speed_percent, variant->even_speeds);
    for (int pace = 0; pace < GHOST_PACES; pace++)
        rules->ghost_speeds[pace] =
            speed_of(row->ghost[pace], variant->ghost_speed_percent, variant->even_speeds);
    for (int name = 0; name < GHOSTS; name++)
        rules->own_speeds[name] =
            speed_of(row->ghost[PACE_GHOST], variant->ghost_speed_percent - name * variant->own_speed_percent,
                     variant->even_speeds);
}

struct speed speed_pattern_near(uint32_t rate)
{
    struct speed nearest = {0};
    for (int pixels = 0; pixels < COUNT_OF(PATTERNS); pixels++) {
        const struct speed speed = speed_of(pixels, 0, false);
        if (speed.pattern
            && (!nearest.pattern || abs((int)speed.rate - (int)rate) < abs((int)nearest.rate - (int)rate)))
            nearest = speed;
    }
    return nearest;
}

struct policy ghost_ai_policy(enum ghost_ai ai, enum ghost_name name, enum ghost_mode mode)
{
    static const uint8_t ARCADE[GHOST_MODES - 1][GHOSTS] = {
        {AIM_ANY_CORNER, AIM_ANY_CORNER, AIM_BOTTOM_RIGHT, AIM_BOTTOM_LEFT},
        {AIM_HER, AIM_FOUR_AHEAD, AIM_MIRRORED, AIM_SHY}};
    static const struct policy ASSORTED[GHOSTS] = {{.aim = AIM_HER, .metric = METRIC_PATH},
                                                   {.aim = AIM_TWO_AHEAD, .metric = METRIC_MANHATTAN},
                                                   {.aim = AIM_HER, .metric = METRIC_FINE_LINE},
                                                   {.aim = AIM_NOTHING}};
    if (ai == GHOST_AI_ASSORTED)
        return ASSORTED[name];
    if (mode == MODE_BLUE)
        return (struct policy){.aim = AIM_CLOCKWISE};
    if (ai == GHOST_AI_SHORTEST)
        return ASSORTED[BLINKY];
    return (struct policy){.aim = ai == GHOST_AI_ARCADE   ? ARCADE[mode][name]
                                  : ai == GHOST_AI_RANDOM ? AIM_NOTHING
                                                          : AIM_LOOKAHEAD};
}

static void set_policies(struct game_rules *rules)
{
    const struct game_variant *variant = &rules->variant;
    for (enum ghost_name name = BLINKY; name <= SUE; name++)
        for (enum ghost_mode mode = MODE_SCATTERING; mode <= MODE_BLUE; mode++) {
            struct policy *policy = &rules->policies[name][mode];
            *policy = ghost_ai_policy(variant->ghost_ai, name, mode);
            policy->whim_percent = (uint8_t)variant->whim_percent;
            if (policy->aim == AIM_ANY_CORNER && variant->waves == WAVES_PAC_MAN)
                policy->aim = (uint8_t)(AIM_TOP_RIGHT + name);
        }
}

/* The arcade's second scatter turns the ghosts round and is over at once, so it counts as none. */
void game_rules_set_waves(struct game_rules *rules)
{
    const int difficulty = difficulty_of(rules->level, rules->variant.hard);
    enum { CHASE_FRAMES = 1200, LONG_SCATTER_FRAMES = 420, SHORT_SCATTER_FRAMES = 300 };
    const enum waves waves = rules->variant.waves;
    rules->wave_changes = waves == WAVES_NONE     ? 0
                          : waves == WAVES_ARCADE ? 2
                          : difficulty == 1       ? MAX_WAVE_CHANGES
                                                  : 5;
    for (int change = 0, frame = 0; change < rules->wave_changes; change++) {
        frame += change % 2                     ? CHASE_FRAMES
                 : change < 4 && difficulty < 5 ? LONG_SCATTER_FRAMES
                                                : SHORT_SCATTER_FRAMES;
        rules->reversal_frames[change] = frame;
    }
}

/* From the edge of the screen up to a junction, or up to and including a corner. */
static void slow_tunnel(struct game_rules *rules, struct tile tile, enum direction inwards)
{
    while (tile_is_on_board(tile) && __builtin_popcount(maze_exits(&rules->maze, tile)) == 2) {
        tile_set_add(&rules->slow_tiles, tile);
        if (!maze_is_open(&rules->maze, tile, inwards))
            break;
        tile = tile_step(tile, inwards);
    }
}

static void slow_tunnels(struct game_rules *rules)
{
    for (int row = 0; row < BOARD_ROWS; row++)
        if (maze_is_floor(&rules->maze, tile_at(-1, row))) {
            slow_tunnel(rules, tile_at(0, row), DIR_RIGHT);
            slow_tunnel(rules, tile_at(BOARD_COLS - 1, row), DIR_LEFT);
        }
}

void game_rules_init(struct game_rules *rules, int level, const struct maze *maze,
                     const struct distances *distances, const struct game_variant *variant)
{
    const int difficulty = difficulty_of(level, variant->hard);
    const int *elroy_dots = LEVEL_ROWS[difficulty - 1].elroy_dots;
    *rules = (struct game_rules){
        .level = level,
        .variant = *variant,
        .blue_frames = LEVEL_ROWS[difficulty - 1].blue_frames,
        .elroy_dots = {elroy_dots[0], elroy_dots[1]},
        .release_dots = {[INKY] = difficulty == 1 ? 30 : 0,
                         [SUE] = difficulty == 1   ? 60
                                 : difficulty == 2 ? 50
                                                   : 0},
        .idle_frames = difficulty < 5 ? 240 : 180,
        .dot_count = tile_set_count(&maze->pills) + tile_set_count(&maze->power_pills),
        .maze = *maze,
        .distances = distances,
    };
    set_speeds(rules, difficulty);
    set_policies(rules);
    game_rules_set_waves(rules);
    if ((level <= LAST_LEVEL_WITH_SLOW_TUNNELS || variant->tunnels_always_slow)
        && !variant->tunnels_never_slow)
        slow_tunnels(rules);
}

int level_maze_number(int level)
{
    if (level < 6)
        return level < 3 ? 1 : 2;
    return 3 + (level - 6) / 4 % 2;
}

enum maze_colours level_colours(int level)
{
    static const enum maze_colours CYCLE[] = {COLOURS_C, COLOURS_D, COLOURS_E, COLOURS_A};
    if (level < 6)
        return level < 3 ? COLOURS_A : COLOURS_B;
    return CYCLE[(level - 6) / 4 % 4];
}

int level_intermission(int level)
{
    static const int ACTS[] = {[2] = 1, [5] = 2, [9] = 3, [13] = 3, [17] = 3};
    return level < COUNT_OF(ACTS) ? ACTS[level] : 0;
}

int fruit_points(enum fruit_kind kind)
{
    static const int POINTS[FRUIT_KINDS] = {100, 200, 500, 700, 1000, 2000, 5000};
    return POINTS[kind];
}

const char *fruit_name(enum fruit_kind kind)
{
    static const char *const NAMES[FRUIT_KINDS] = {"cherry", "strawberry", "orange", "pretzel",
                                                   "apple",  "pear",       "banana"};
    return NAMES[kind];
}

const char *ghost_name_text(enum ghost_name name)
{
    static const char *const NAMES[GHOSTS] = {"blinky", "pinky", "inky", "sue"};
    return NAMES[name];
}

const char *ghost_ai_name(enum ghost_ai ai)
{
    static const char *const NAMES[GHOST_AIS] = {"arcade", "random", "shortest", "lookahead", "assorted"};
    return NAMES[ai];
}
