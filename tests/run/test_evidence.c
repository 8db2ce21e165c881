#include <string.h>

#include "mspacbot/base/rng.h"
#include "mspacbot/cabinet/cabinet.h"
#include "mspacbot/cabinet/painter.h"
#include "mspacbot/media/image.h"
#include "mspacbot/vision/classifier.h"
#include "mspacbot/vision/lens.h"
#include "run/rig/evidence.h"
#include "support/test.h"

static bool is_proof(struct classifier *classifier, const struct screen *screen)
{
    struct sighting sighting;
    classifier_read(classifier, screen, &sighting);
    return evidence_proves_game(&sighting, screen);
}

static void assert_scenes_are_proof_but_not_the_self_test(const char *art_folder)
{
    struct art *art = art_create(art_folder);
    struct painter *painter = painter_create(art);
    struct classifier *classifier = classifier_create();
    struct cabinet *cabinet = cabinet_create(
        &(struct cabinet_options){.level = 1, .lives = 3, .differences.self_test = true, .art = art});
    unsigned modes = 0;
    for (int frame = 0, demo_frames = 0; cabinet_mode(cabinet) != CABINET_GAME; frame++) {
        demo_frames += cabinet_mode(cabinet) >= CABINET_DEMO;
        cabinet_step(cabinet, (struct cabinet_inputs){DIR_NONE, demo_frames == 100, demo_frames == 200});
        const enum cabinet_mode mode = cabinet_mode(cabinet);
        if (frame % 12 != 11)
            continue;
        modes |= 1U << mode;
        if (is_proof(classifier, painter_paint(painter, cabinet_video(cabinet)))
            != (mode != CABINET_SELF_TEST))
            fail_msg("frame %d, mode %d", frame, mode);
    }
    assert_int_equal(modes % (1U << CABINET_GAME), (1U << CABINET_GAME) - 1);
    cabinet_destroy(cabinet);
    classifier_destroy(classifier);
    painter_destroy(painter);
    art_destroy(art);
}

TEST(the_scenes_before_a_game_in_our_art)
{
    assert_scenes_are_proof_but_not_the_self_test(NULL);
}

TEST(the_scenes_before_a_game_in_the_arcade_art)
{
    skip_without_real_pictures();
    assert_scenes_are_proof_but_not_the_self_test(REAL_FOLDER "/art");
}

TEST(real_title_screens)
{
    skip_without_real_pictures();
    static const char *const FILES[] = {REAL_FOLDER "/frames/attract_title_native.png",
                                        REAL_FOLDER "/frames/attract_title_2x_scanlines.png"};
    static struct screen screen;
    for (int i = 0; i < 2; i++) {
        struct picture picture;
        struct lens *lens = lens_create();
        struct classifier *classifier = classifier_create();
        assert_true(image_read(FILES[i], &picture) && lens_look(lens, &picture, 0, &screen));
        assert_true(is_proof(classifier, &screen));
        classifier_destroy(classifier);
        lens_destroy(lens);
        picture_destroy(&picture);
    }
}

static void scribble_letter(struct screen *screen, struct rng *rng, struct rectangle cell, uint32_t colour)
{
    for (int y = cell.y; y < cell.y + cell.height - 1; y++)
        for (int x = cell.x; x < cell.x + cell.width - 1; x++)
            screen->pixels[y][x] = rng_below(rng, 3) == 0 ? colour : 0;
}

static void scribble_text(struct screen *screen, struct rng *rng)
{
    static const uint32_t COLOURS[] = {0xffffff, 0xdedede, 0xdedede, 0xff0000, 0x2121ff, 0xffff00, 0xffb851};
    struct rectangle cell = {0, 0, 4 + rng_below(rng, 6), 6 + rng_below(rng, 9)};
    const int longest = 1 + rng_below(rng, SCREEN_WIDTH);
    memset(screen, 0, sizeof *screen);
    for (; cell.y + cell.height <= SCREEN_HEIGHT; cell.y += cell.height) {
        const int end = rng_below(rng, longest);
        const uint32_t colour = COLOURS[rng_below(rng, sizeof COLOURS / sizeof *COLOURS)];
        for (cell.x = 0; cell.x + cell.width <= end; cell.x += cell.width)
            if (rng_below(rng, 5) > 0)
                scribble_letter(screen, rng, cell, colour);
    }
}

TEST(text_on_black_is_no_proof)
{
    static struct screen screen;
    struct rng rng = {1};
    struct classifier *classifier = classifier_create();
    for (int page = 0; page < 50; page++) {
        scribble_text(&screen, &rng);
        if (is_proof(classifier, &screen))
            fail_msg("page %d", page);
    }
    classifier_destroy(classifier);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scenes_before_a_game_in_our_art),
        cmocka_unit_test(the_scenes_before_a_game_in_the_arcade_art),
        cmocka_unit_test(real_title_screens),
        cmocka_unit_test(text_on_black_is_no_proof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
