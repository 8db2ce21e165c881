/* The differences that the program acts out itself. */
#include "cabinet/program/host.h"
#include "support/booth.h"

enum { FRAMES = 6000, SWING_FRAMES = 6 };

TEST(a_tenth_of_the_frames_are_dropped)
{
    struct art *art = art_create(nullptr);
    struct host host;
    host_init(&host, &(struct cabinet_options){.art = art, .differences.dropped_percent = 10}, false);
    int dropped = 0;
    for (int frame = 0; frame < FRAMES; frame++)
        dropped += host_step(&host, holding(DIR_NONE)) == nullptr;
    assert_in_range(dropped, FRAMES * 8 / 100, FRAMES * 12 / 100);
    host_destroy(&host);
    art_destroy(art);
}

/* She swings from left to right. Returns a bit for each number of frames by which she was late. */
static unsigned lags_seen(bool changing_lag)
{
    struct art *art = art_create(nullptr);
    const struct cabinet_options options = {
        .level = 1,
        .lives = 1,
        .art = art,
        .differences = {.variant = {.absent_ghosts = 15, .speed_up = true}, .changing_lag = changing_lag}};
    struct host host;
    host_init(&host, &options, false);
    cabinet_start_game(host.cabinet);
    const struct game *game = cabinet_game(host.cabinet);
    unsigned lags = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        const enum direction before = game->player.direction;
        host_step(&host, holding(frame / SWING_FRAMES % 2 ? DIR_RIGHT : DIR_LEFT));
        if (game->life_frames > 1 && game->player.direction != before)
            lags |= 1U << frame % SWING_FRAMES;
    }
    host_destroy(&host);
    art_destroy(art);
    return lags;
}

TEST(a_changing_lag_adds_up_to_three_frames)
{
    assert_int_equal(lags_seen(false), 1);
    assert_int_equal(lags_seen(true), 15);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tenth_of_the_frames_are_dropped),
        cmocka_unit_test(a_changing_lag_adds_up_to_three_frames),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
