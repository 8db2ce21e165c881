/* The true sighting against the pixels that are painted. */
#include "mspacbot/lab/truth.h"
#include "mspacbot/picture/palette.h"
#include "support/booth.h"

static void check_pills(const struct sighting *sighting, const struct game *game, const struct screen *screen)
{
    const uint32_t pill = ink_pixel(maze_inks_of((enum maze_colours)sighting->colours).pills);
    for (int i = 0; i < BOARD_ROWS * BOARD_COLS; i++) {
        const struct tile tile = tile_at(i % BOARD_COLS, i / BOARD_COLS);
        if (!maze_is_floor(sighting->maze, tile) || tile_set_has(&sighting->covered, tile))
            continue;
        const bool seen = tile_set_has(&sighting->pills, tile) || tile_set_has(&sighting->power_pills, tile);
        for (int part = 0; part < 4; part++)
            assert_int_equal(screen->pixels[tile_centre_y(tile) - part / 2][tile_centre_x(tile) + part % 2],
                             seen ? pill : 0);
        if (tile_set_has(&sighting->maze->pills, tile))
            assert_int_equal(seen, tile_set_has(&game->dots, tile));
    }
}

/* Returns how many were obstructed. */
static int check_ghosts(const struct sighting *sighting, const struct screen *screen)
{
    static const enum ink BODIES[] = {INK_RED, INK_PINK, INK_CYAN, INK_ORANGE, INK_BLUE, INK_WHITE};
    int obstructed = 0;
    for (const struct seen_ghost *ghost = sighting->ghosts; ghost < sighting->ghosts + sighting->ghost_count;
         ghost++) {
        const struct seen_actor *actor = &ghost->actor;
        obstructed += actor->obstructed;
        if (actor->obstructed || ghost->look == LOOK_EYES)
            continue;
        assert_int_equal(screen->pixels[actor->y + 4][actor->x - 6], ink_pixel(BODIES[ghost->look]));
        assert_int_equal(screen->pixels[actor->y + 4][actor->x + 7], ink_pixel(BODIES[ghost->look]));
        assert_int_equal(actor->facing == DIR_NONE, ghost->look >= LOOK_BLUE);
    }
    return obstructed;
}

TEST(it_agrees_with_the_pixels_through_a_game)
{
    struct booth booth;
    booth_init(&booth, (struct cabinet_options){.seed = 1, .lives = 2}, nullptr, "");
    cabinet_start_game(booth.cabinet);
    int obstructed = 0;
    unsigned screens = 0;
    for (int frame = 0; frame < 9000; frame++) {
        booth_graze(&booth);
        struct sighting sighting;
        truth_sighting(booth.cabinet, &sighting);
        screens |= 1U << sighting.screen;
        if (frame % 5 != 0 || !sighting.maze || sighting.walls_flashing)
            continue;
        assert_int_equal(sighting.score, cabinet_result(booth.cabinet)->score);
        check_pills(&sighting, cabinet_game(booth.cabinet), booth_paint(&booth));
        obstructed += check_ghosts(&sighting, booth_paint(&booth));
    }
    assert_true(obstructed > 20);
    const unsigned expected =
        1U << SCREEN_READY | 1U << SCREEN_PLAY | 1U << SCREEN_GAMEOVER | 1U << SCREEN_ATTRACT;
    assert_int_equal(screens & expected, expected);
    booth_destroy(&booth);
}

TEST(ready_shows_everyone_at_their_starts)
{
    struct booth booth;
    booth_init(&booth, (struct cabinet_options){.level = 3}, nullptr, "");
    struct sighting sighting;
    booth_run(&booth, 1, INSERTING_COIN);
    truth_sighting(booth.cabinet, &sighting);
    assert_true(sighting.push_start_shown && sighting.credit_shown);
    booth_run(&booth, NEW_GAME_FRAMES + 2, PRESSING_START);
    truth_sighting(booth.cabinet, &sighting);
    assert_int_equal(sighting.screen, SCREEN_READY);
    assert_false(sighting.credit_shown);
    assert_int_equal(sighting.colours, COLOURS_B);
    assert_int_equal(sighting.lives, 2);
    assert_int_equal(sighting.level_fruit, 3);
    assert_int_equal(tile_set_count(&sighting.power_pills), 4);
    assert_int_equal(sighting.player.x, PLAYER_START_X);
    assert_int_equal(sighting.player.facing, DIR_LEFT);
    assert_int_equal(sighting.ghost_count, GHOSTS);
    assert_int_equal(sighting.ghosts[PINKY].actor.y, HOUSE_Y);
    assert_int_equal(sighting.ghosts[PINKY].actor.facing, DIR_DOWN);
    booth_destroy(&booth);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_the_pixels_through_a_game),
        cmocka_unit_test(ready_shows_everyone_at_their_starts),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
