/* The classifier against the cabinet's truth. The optional argument is the number of clean frames for each
 * art; the other trials grow with it, and every figure is printed. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/vision/classifier.h"
#include "mspacbot/vision/lens.h"
#include "support/agreement.h"
#include "support/damage.h"
#include "support/footage.h"
#include "support/test.h"

#define REAL_ART REAL_FOLDER "/art"

/* A sample skips frames to get as far into its games. */
enum { SAMPLE_FRAMES = 2000, FRAMES_A_GAME = 3000, FRAMES_PER_DAMAGED = 50, FRAMES_PER_GENERATED = 10 };

static int clean_frames = SAMPLE_FRAMES;

struct trial {
    const char *art, *mazes;
    enum damage_kind damage;
    int frames;
    bool single_pictures; /* each goes to a new classifier */
};

static double cpu_us(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3;
}

/* Returns the time that the classifier took. */
static double watch_game(const struct trial *trial, uint64_t seed, struct agreement *agreement)
{
    static struct screen resampled;
    const int frames = trial->frames / FOOTAGE_LEVELS, step = max_int(FRAMES_A_GAME / frames, 1);
    struct footage *footage = footage_create(trial->art, trial->mazes, seed);
    struct damage *damage = damage_create(trial->damage);
    struct lens *lens = lens_create();
    struct classifier *classifier = classifier_create();
    double taken_us = 0;
    for (int frame = 0; frame < frames; frame++) {
        struct sighting truth, seen;
        const struct screen *screen =
            footage_next(footage, frame == 0 && trial->mazes != nullptr ? 1 : step, &truth);
        if (trial->damage != DAMAGE_NONE) {
            lens_look(lens, damage_apply(damage, screen), (int64_t)frame * step * FRAME_US, &resampled);
            screen = &resampled;
        }
        if (trial->single_pictures) {
            classifier_destroy(classifier);
            classifier = classifier_create();
        }
        const double start_us = cpu_us();
        classifier_read(classifier, screen, &seen);
        taken_us += cpu_us() - start_us;
        agreement_add(agreement, &truth, &seen);
    }
    classifier_destroy(classifier);
    lens_destroy(lens);
    damage_destroy(damage);
    footage_destroy(footage);
    return taken_us;
}

/* A sample is allowed one fault beyond its share, which may be less than one. */
static void assert_agrees(const struct agreement *agreement, enum fact fact, double least_percent)
{
    const double allowed = agreement->cases[fact] * (100 - least_percent) / 100;
    assert_true(agreement->cases[fact] > 0);
    if (agreement->faults[fact] > allowed + (least_percent < 100 && clean_frames <= SAMPLE_FRAMES))
        fail_msg("%s: %.3f%% is below %.1f%%", fact_name(fact), agreement_percent(agreement, fact),
                 least_percent);
}

static void run_trial(struct trial trial, double least_actors_percent)
{
    struct agreement agreement = {0};
    double taken_us = 0;
    for (uint64_t seed = 1; seed <= FOOTAGE_LEVELS; seed++)
        taken_us += watch_game(&trial, seed, &agreement);
    printf("%s art, %s, %s mazes%s, %.0f us a frame", trial.art != nullptr ? "arcade" : "own",
           damage_name(trial.damage), trial.mazes != nullptr ? trial.mazes : "arcade",
           trial.single_pictures ? ", single pictures" : "", taken_us / trial.frames);
    agreement_print(&agreement, "");
    assert_agrees(&agreement, FACT_ACTOR, least_actors_percent);
    assert_agrees(&agreement, FACT_SURE_PLACE, least_actors_percent);
    assert_agrees(&agreement, FACT_IRIS_GIVEN, 99.9);
    assert_agrees(&agreement, FACT_NO_PHANTOM, 99.5);
    assert_agrees(&agreement, FACT_SCORE_GIVEN, 100);
    for (enum fact fact = FACT_SCREEN; fact <= FACT_SCORE; fact++)
        assert_agrees(&agreement, fact, 99.5);
    if (trial.frames >= SAMPLE_FRAMES)
        assert_agrees(&agreement, FACT_HIDDEN_ACTOR, 90);
}

static void try_damage(const char *art)
{
    for (enum damage_kind damage = DAMAGE_BILINEAR; damage < DAMAGE_KINDS; damage++)
        run_trial((struct trial){.art = art, .damage = damage, .frames = clean_frames / FRAMES_PER_DAMAGED},
                  damage == DAMAGE_JPEG ? 99 : 99.9);
}

TEST(own_art_is_read)
{
    run_trial((struct trial){.frames = clean_frames}, 99.9);
}

TEST(arcade_art_is_read)
{
    skip_without_real_pictures();
    run_trial((struct trial){.art = REAL_ART, .frames = clean_frames}, 99.9);
}

TEST(own_art_is_read_through_damage)
{
    try_damage(nullptr);
}

TEST(arcade_art_is_read_through_damage)
{
    skip_without_real_pictures();
    try_damage(REAL_ART);
}

TEST(single_pictures_are_read)
{
    run_trial((struct trial){.frames = clean_frames / FRAMES_PER_DAMAGED, .single_pictures = true}, 99.9);
}

TEST(generated_mazes_are_read)
{
    static const char *const MAZES[] = {"random", "random,medium,mirror", "random,small"};
    for (int i = 0; i < COUNT_OF(MAZES); i++)
        run_trial((struct trial){.mazes = MAZES[i], .frames = clean_frames / FRAMES_PER_GENERATED}, 99.5);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        clean_frames = max_int((int)strtol(argv[1], nullptr, 10), SAMPLE_FRAMES);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(own_art_is_read),
        cmocka_unit_test(arcade_art_is_read),
        cmocka_unit_test(own_art_is_read_through_damage),
        cmocka_unit_test(arcade_art_is_read_through_damage),
        cmocka_unit_test(single_pictures_are_read),
        cmocka_unit_test(generated_mazes_are_read),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
