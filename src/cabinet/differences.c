#include "mspacbot/cabinet/differences.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "mspacbot/base/log.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/base/rng.h"
#include "mspacbot/game/steering.h"
#include "mspacbot/text/text.h"

enum {
    DIFFERENCES_STREAM = 0x6466,
    MOST_CHOICES = 2,
    PLAIN_MIX_ROWS = 14,
    DOUBLE_STEP_HZ = 25,
    HELP_COLUMN = 22
};

enum difference_type { FLAG, NUMBER, PERCENT, AI };

struct difference {
    const char *name;
    size_t offset;
    enum difference_type type;
    int low, high;
    int odds;                  /* a random mix has it one time in so many; never if 0 */
    int choices[MOST_CHOICES]; /* the values that a mix draws from; the bare name means the first */
    const char *help;
};

#define AT(field) offsetof(struct differences, field)
#define SWITCH(name, field, odds, help) {name, AT(field), FLAG, 0, 0, odds, {1, 1}, help}

static const struct difference LIST[] = {
    {"player-speed",
     AT(variant.player_speed_percent),
     PERCENT,
     50,
     150,
     4,
     {90, 110},
     "her speed, in percent"},
    {"ghost-speed",
     AT(variant.ghost_speed_percent),
     PERCENT,
     50,
     150,
     4,
     {110, 90},
     "the ghosts' speed, in percent"},
    SWITCH("fractional-speeds", variant.even_speeds, 4,
           "fractions of a pixel add up, in place of the patterns"),
    {"frame-rate", AT(frame_rate_hz), NUMBER, 10, 240, 4, {50, 72}, "frames a second"},
    SWITCH("no-cornering", variant.no_cornering, 4, "she turns only at the centre of a tile"),
    SWITCH("remembered-stick", variant.remembered_stick, 4,
           "the last direction holds when its key is let go"),
    SWITCH("slow-tunnels", variant.tunnels_always_slow, 4, "tunnels slow the ghosts on every level"),
    SWITCH("no-ready", variant.no_ready_pause, 4, "play starts with no READY! pause"),
    SWITCH("current-irises", current_irises, 4, "irises show where a ghost is going, not its next turn"),
    {"ghost-ai", AT(variant.ghost_ai), AI, 0, 0, 3, {GHOST_AI_RANDOM, GHOST_AI_SHORTEST}, "as --ghost-ai"},
    {"dropped-frames",
     AT(dropped_percent),
     NUMBER,
     1,
     90,
     4,
     {10, 10},
     "the percentage of frames never shown"},
    SWITCH("changing-lag", changing_lag, 4, "the lag from key to picture wanders"),
    SWITCH("hard", variant.hard, 4, "the hard DIP setting"),
    SWITCH("speed-up", variant.speed_up, 8, "the speed-up hack: she moves 2 pixels a frame"),
    /* From here on, only a wide mix has them. */
    SWITCH("no-pill-stall", variant.no_pill_stall, 3, "eating does not slow her"),
    {"corner-gain",
     AT(variant.corner_gain_px),
     NUMBER,
     1,
     3,
     6,
     {2, 1},
     "pixels that she gains by each turn"},
    SWITCH("dots-at-centre", variant.dots_at_centre, 3, "she eats a dot at the centre of its tile"),
    {"reach",
     AT(variant.reach_px),
     NUMBER,
     3,
     14,
     2,
     {10, 5},
     "a ghost meets her when it is so many pixels near"},
    SWITCH("round-reach", variant.round_reach, 2, "that reach is a radius, not a box"),
    SWITCH("no-freeze", variant.no_freeze, 3, "the game does not stop for an eaten ghost"),
    SWITCH("no-eyes", variant.no_eyes, 4, "an eaten ghost is in the house at once"),
    SWITCH("sudden-exits", variant.sudden_exits, 6, "ghosts jump out of the house"),
    SWITCH("fast-tunnels", variant.tunnels_never_slow, 4, "tunnels never slow the ghosts"),
    SWITCH("short-tunnels", short_tunnels, 4, "tunnels have no hidden part"),
    SWITCH("instant-reversals", variant.instant_reversals, 3, "ghosts turn round between tiles too"),
    {"random-reversals",
     AT(variant.reversal_odds),
     NUMBER,
     60,
     100000,
     5,
     {1300, 1300},
     "ghosts turn round in one frame of so many"},
    {"late-choices",
     AT(variant.choice_px),
     NUMBER,
     1,
     7,
     2,
     {1, 4},
     "ghosts choose so many pixels before a junction"},
    {"whims",
     AT(variant.whim_percent),
     NUMBER,
     1,
     100,
     4,
     {12, 30},
     "the percentage of ghosts' turns that are random"},
    {"tie-order",
     AT(variant.tie_order),
     NUMBER,
     1,
     TIE_ORDERS - 1,
     3,
     {8, 15},
     "which other order of directions breaks ties"},
    SWITCH("no-upward-slip", variant.no_upward_slip, 3,
           "targets ahead of her are not also left when she faces up"),
    SWITCH("pac-man", plain_pac_man, 4, "plain Pac-Man's scatter waves and corners, and fruit that stands"),
    SWITCH("no-waves", no_waves, 4, "ghosts never scatter"),
    SWITCH("double-steps", double_steps, 6, "25 frames a second, each of two steps"),
    {"level-time",
     AT(level_frames),
     NUMBER,
     60,
     1000000,
     6,
     {8000, 8000},
     "a level ends after so many steps"},
    SWITCH("centre-reversals", variant.centre_reversals, 5, "she turns round only at the centre of a tile"),
    {"own-speeds",
     AT(variant.own_speed_percent),
     NUMBER,
     1,
     15,
     5,
     {10, 5},
     "each ghost is so many percent slower than the one before"},
    SWITCH("u-turns", variant.u_turns, 5, "ghosts that take the shortest path turn round for it"),
    SWITCH("lag-spikes", lag_spikes, 6, "now and then keys are a fifth of a second late"),
    SWITCH("two-coins", two_coins, 0, "a game costs two coins"),
    SWITCH("self-test", self_test, 0, "the machine starts with a screen of garbage"),
    {"reset",
     AT(reset_frames),
     NUMBER,
     1,
     100000000,
     0,
     {600, 600},
     "it resets so many frames into the first game"},
    SWITCH("ignores-keys", ignores_keys, 0, "the stick is dead"),
    SWITCH("forgets-keys", forgets_keys, 0, "a key held during READY! must be pressed again"),
    SWITCH("random", random, 0, "a mix of those from player-speed to speed-up, drawn from the seed"),
    SWITCH("wide-random", wide_random, 0, "the same up to lag-spikes, with any ghosts"),
};

/* As a user types it. A field holds 0 for the arcade's. */
static int neutral_value(const struct difference *row)
{
    return row->type == PERCENT ? 100 : 0;
}

static int value_of(const struct differences *differences, const struct difference *row)
{
    const void *field = (const char *)differences + row->offset;
    return row->type == FLAG ? *(const bool *)field : *(const int *)field + neutral_value(row);
}

static void set_value(struct differences *differences, const struct difference *row, int value)
{
    void *field = (char *)differences + row->offset;
    if (row->type == FLAG)
        *(bool *)field = value != 0;
    else
        *(int *)field = value - neutral_value(row);
}

bool differences_parse_ghost_ai(struct differences *differences, const char *name)
{
    for (enum ghost_ai ai = GHOST_AI_ARCADE; ai < GHOST_AIS; ai++)
        if (strcasecmp(name, ghost_ai_name(ai)) == 0) {
            differences->variant.ghost_ai = ai;
            return true;
        }
    log_error("there is no ghost AI '%s'; choose arcade, random, shortest, lookahead or assorted", name);
    return false;
}

static bool parse_value(struct differences *differences, const struct difference *row, const char *text)
{
    double number = row->choices[0];
    if (text && row->type == AI)
        return differences_parse_ghost_ai(differences, text);
    if (text && row->type == FLAG) {
        log_error("the difference '%s' takes no value; leave out '=%s'", row->name, text);
        return false;
    }
    if (text && !text_to_number(text, true, row->low, row->high, &number)) {
        log_error("the difference '%s' takes a whole number from %d to %d, not '%s'", row->name, row->low,
                  row->high, text);
        return false;
    }
    set_value(differences, row, (int)number);
    return true;
}

static bool parse_item(struct differences *differences, char *item)
{
    const char *name = text_trim(strsep(&item, "="));
    if ((*name == '\0' || strcasecmp(name, "none") == 0) && !item)
        return true;
    struct suggestion near = {.typed = name};
    for (int i = 0; i < COUNT_OF(LIST); i++) {
        if (strcasecmp(name, LIST[i].name) == 0)
            return parse_value(differences, &LIST[i], item ? text_trim(item) : nullptr);
        suggestion_offer(&near, LIST[i].name);
    }
    if (near.name[0])
        log_error("there is no difference '%s'; did you mean '%s'?", name, near.name);
    else
        log_error("there is no difference '%s'; mspacbot-cabinet --help lists them", name);
    return false;
}

bool differences_parse(struct differences *differences, const char *list)
{
    char *copy = text_format("%s", list);
    bool ok = true;
    for (char *rest = copy; ok && rest;)
        ok = parse_item(differences, strsep(&rest, ","));
    free(copy);
    return ok;
}

void differences_draw(struct differences *differences, uint64_t seed)
{
    struct rng rng = rng_stream(seed, DIFFERENCES_STREAM);
    const bool is_wide = differences->wide_random;
    if (is_wide && differences->variant.ghost_ai == GHOST_AI_ARCADE)
        differences->variant.ghost_ai = (enum ghost_ai)rng_below(&rng, GHOST_AIS);
    differences->random |= is_wide;
    differences->wide_random = false;
    /* A mix is never empty. */
    while (differences->random)
        for (const struct difference *row = LIST; is_wide ? row->odds > 0 : row < LIST + PLAIN_MIX_ROWS;
             row++) {
            const int value = row->choices[rng_below(&rng, MOST_CHOICES)];
            if (rng_below(&rng, row->odds) != 0)
                continue;
            differences->random = false;
            if (value_of(differences, row) == neutral_value(row))
                set_value(differences, row, value);
        }
}

/* Returns its length. */
static int print_item(FILE *file, const struct difference *row, int value)
{
    if (row->type == AI)
        return fprintf(file, "%s=%s", row->name, ghost_ai_name((enum ghost_ai)value));
    return row->type == FLAG ? fprintf(file, "%s", row->name) : fprintf(file, "%s=%d", row->name, value);
}

void differences_to_text(const struct differences *differences, char text[DIFFERENCES_TEXT_SIZE])
{
    struct text_builder builder;
    FILE *file = text_builder_start(&builder);
    for (const struct difference *row = LIST; row < LIST + COUNT_OF(LIST); row++) {
        const int value = value_of(differences, row);
        if (value == neutral_value(row))
            continue;
        if (ftell(file) > 0)
            fputc(',', file);
        print_item(file, row, value);
    }
    char *built = text_builder_finish(&builder);
    snprintf(text, DIFFERENCES_TEXT_SIZE, "%s", built);
    free(built);
}

void differences_print_help(FILE *file)
{
    for (const struct difference *row = LIST; row < LIST + COUNT_OF(LIST); row++) {
        fputs("  ", file);
        const int length = print_item(file, row, row->choices[0]);
        fprintf(file, "%*s%s\n", HELP_COLUMN - length, "", row->help);
    }
}

struct game_variant differences_variant(const struct differences *differences)
{
    struct game_variant variant = differences->variant;
    variant.tunnel_skip_px = differences->short_tunnels ? 2 * HIDDEN_PX : 0;
    variant.waves = differences->no_waves        ? WAVES_NONE
                    : differences->plain_pac_man ? WAVES_PAC_MAN
                                                 : WAVES_ARCADE;
    variant.standing_fruit = differences->plain_pac_man;
    return variant;
}

int differences_frame_us(const struct differences *differences)
{
    if (differences->double_steps)
        return 1000000 / DOUBLE_STEP_HZ;
    return differences->frame_rate_hz > 0 ? 1000000 / differences->frame_rate_hz : FRAME_US;
}
