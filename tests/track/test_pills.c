/* The tracked dots against the cabinet's, from pixels. An argument gives the number of frames in all. */
#include <stdio.h>
#include <stdlib.h>

#include "mspacbot/base/numbers.h"
#include "support/rig.h"
#include "support/test.h"

enum { ARTS = 2, SAMPLE_FRAMES = 6000, MANY_LIVES = 5 };

/* One for each pairing of maze and colours. */
static const int LEVELS[] = {1, 3, 6, 10, 14, 18};

static long total_frames = SAMPLE_FRAMES;

static struct tile_set tiles_under_sprites(const struct cabinet *cabinet)
{
    struct tile_set hidden = {0};
    for (int slot = 0; slot < SPRITE_SLOTS; slot++) {
        const struct sprite *sprite = &cabinet_video(cabinet)->sprites[slot];
        const struct tile first = tile_of_point(sprite->left, sprite->top);
        const struct tile last = tile_of_point(sprite->left + SPRITE_PX - 1, sprite->top + SPRITE_PX - 1);
        for (int row = first.row; row <= last.row && sprite->code != SPRITE_NONE; row++)
            for (int col = first.col; col <= last.col; col++)
                if (tile_is_on_board(tile_at(col, row)))
                    tile_set_add(&hidden, tile_at(col, row));
    }
    return hidden;
}

static void assert_true_dots(const struct rig *rig)
{
    const struct board *board = rig->output.moment.board;
    const struct tile_set hidden = tiles_under_sprites(rig->cabinet);
    const struct maze *maze = &cabinet_rules(rig->cabinet)->maze;
    struct tile_set wrong;
    for (int row = 0; row < BOARD_ROWS; row++) {
        const uint32_t dots = cabinet_game(rig->cabinet)->dots.rows[row];
        wrong.rows[row] = ((board->pills.rows[row] ^ (dots & maze->pills.rows[row]))
                           | (board->power_pills.rows[row] ^ (dots & maze->power_pills.rows[row])))
                          & ~hidden.rows[row];
    }
    for (int row = 0; row < BOARD_ROWS; row++)
        if (wrong.rows[row] != 0)
            fail_msg("level %d, seed %d, frame %d: the dot at %d,%d is wrong", board->progress.level,
                     (int)rig->options.cabinet.seed, (int)rig->frame, __builtin_ctz(wrong.rows[row]), row);
}

/* Returns how many frames of play it checked, up to `frames`, before the game or the level ended. */
static long check_level(const struct art *art, int level, uint64_t seed, long frames)
{
    struct rig rig;
    rig_init(&rig,
             &(struct rig_options){.cabinet = {.seed = seed, .level = level, .lives = MANY_LIVES, .art = art},
                                   .from_pixels = true,
                                   .look_frames = 1});
    long checked = 0;
    while (checked < frames && !(rig.events & (EVENT_LEVEL_CLEARED | EVENT_GAME_ENDED))) {
        rig_step(&rig);
        if (cabinet_game(rig.cabinet)->phase < PHASE_PLAY)
            continue;
        checked++;
        assert_true_dots(&rig);
    }
    rig_destroy(&rig);
    return checked;
}

static void check_art(const char *folder)
{
    struct art *art = art_create(folder);
    assert_non_null(art);
    long checked = 0;
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        const long goal = total_frames * (i + 1) / COUNT_OF(LEVELS) / ARTS;
        for (uint64_t seed = 1; checked < goal; seed++)
            checked += check_level(art, LEVELS[i], seed, goal - checked);
    }
    printf("%ld frames with no wrong dot in sight\n", checked);
    art_destroy(art);
}

TEST(dots_match_in_our_art)
{
    check_art(nullptr);
}

TEST(dots_match_in_the_arcades_art)
{
    skip_without_real_pictures();
    check_art(REAL_FOLDER "/art");
}

int main(int count, char **arguments)
{
    if (count > 1)
        total_frames = strtol(arguments[1], nullptr, 10);
    const struct CMUnitTest tests[] = {cmocka_unit_test(dots_match_in_our_art),
                                       cmocka_unit_test(dots_match_in_the_arcades_art)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
