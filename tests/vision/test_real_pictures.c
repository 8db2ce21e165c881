/* The lens and the classifier against pictures of the real game and their labels. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/game/rules.h"
#include "mspacbot/media/image.h"
#include "mspacbot/media/video.h"
#include "mspacbot/text/text.h"
#include "mspacbot/vision/classifier.h"
#include "mspacbot/vision/lens.h"
#include "support/test.h"

enum column {
    FILE_NAME,
    WIDTH,
    HEIGHT,
    PLAYFIELD,
    KIND,
    MAZE,
    SCORE,
    HIGH_SCORE,
    LIVES,
    PLAYER,
    RED,
    PINK,
    CYAN,
    ORANGE_GHOST,
    BLUE,
    WHITE,
    BLUE_TILES,
    EYES,
    FRUIT,
    PILLS_SEEN,
    PILLS_COVERED,
    POWER_SEEN,
    CENTRES,
    COLUMNS
};

enum size { NATIVE, LARGER, SMALLER, SIZES };

struct tally {
    int facts, wrong;
};

struct trial {
    const char *labels[COLUMNS];
    struct sighting seen;
    struct tally *tally;
    int slack_px; /* the labels of a scaled picture are good to about a pixel */
};

static void check(const struct trial *trial, const char *what, const char *label, bool right)
{
    if (strcmp(label, "?") == 0)
        return;
    trial->tally->facts++;
    trial->tally->wrong += !right;
    if (!right)
        print_message("%s: %s is not read as %s\n", trial->labels[FILE_NAME], what, label);
}

static int number_in(const char *label)
{
    return (int)strtol(label, nullptr, 10);
}

static void check_number(const struct trial *trial, const char *what, enum column column, int seen)
{
    const char *label = trial->labels[column];
    if (strcmp(label, "-") != 0)
        check(trial, what, label, seen == number_in(label));
}

/* Whether it is at one of the centres labelled with `name`. */
static bool is_at_centre(const struct trial *trial, const char *name, const struct seen_actor *actor)
{
    for (const char *at = trial->labels[CENTRES]; (at = strstr(at, name)) != nullptr; at++) {
        const int x = number_in(strchr(at, '=') + 1), y = number_in(strchr(at, ',') + 1);
        if (actor->seen && abs(actor->x + 1 - x) <= trial->slack_px && abs(actor->y - y) <= trial->slack_px)
            return true;
    }
    return false;
}

/* Its place, and its direction or kind, which is `detail`. */
static void check_actor(const struct trial *trial, const char *name, enum column column,
                        const struct seen_actor *actor, const char *detail)
{
    const char *label = trial->labels[column];
    if (strcmp(label, "-") == 0) {
        check(trial, name, "absent", !actor->seen);
        return;
    }
    const char *labelled_detail = strrchr(label, ',') + 1;
    check(trial, name, label, is_at_centre(trial, name, actor));
    check(trial, name, labelled_detail, strncasecmp(labelled_detail, detail, strlen(labelled_detail)) == 0);
}

static void check_ghosts(const struct trial *trial)
{
    static const char *const NAMES[] = {"red", "pink", "cyan", "orange", "blue", "white", "eyes"};
    struct seen_actor actors[COUNT_OF(NAMES)] = {0};
    int in_place[COUNT_OF(NAMES)] = {0};
    for (int i = 0; i < trial->seen.ghost_count; i++) {
        const struct seen_ghost *ghost = &trial->seen.ghosts[i];
        actors[ghost->look] = ghost->actor;
        in_place[ghost->look] += is_at_centre(trial, NAMES[ghost->look], &ghost->actor) ? 1 : GHOSTS + 1;
    }
    for (int look = 0; look < GHOSTS; look++)
        check_actor(trial, NAMES[look], RED + (enum column)look, &actors[look],
                    direction_name(actors[look].facing));
    check_actor(trial, "eyes", EYES, &actors[LOOK_EYES], direction_name(actors[LOOK_EYES].facing));
    check_number(trial, "frightened ghosts", BLUE, in_place[LOOK_BLUE] + in_place[LOOK_WHITE]);
    check_number(trial, "white ghosts", WHITE, in_place[LOOK_WHITE]);
}

static void check_picture(const struct trial *trial)
{
    const struct sighting *seen = &trial->seen;
    check(trial, "screen", trial->labels[KIND],
          text_word_index("none play ready gameover attract intermission", ' ', trial->labels[KIND])
              == (int)seen->screen);
    check_number(trial, "score", SCORE, seen->score);
    check_number(trial, "lives", LIVES, seen->lives);
    if (strcmp(trial->labels[MAZE], "-") == 0)
        return;
    if (strstr(trial->labels[FILE_NAME], "nowalls") == nullptr)
        check_number(trial, "maze", MAZE, seen->maze != nullptr ? seen->maze->number : UNREADABLE);
    check_actor(trial, "pac", PLAYER, &seen->player, direction_name(seen->player.facing));
    check_actor(trial, "fruit", FRUIT, &seen->fruit, fruit_name(seen->fruit_kind));
    check_ghosts(trial);
    const int extra_pills = tile_set_count(&seen->pills) - number_in(trial->labels[PILLS_SEEN]);
    check(trial, "pills", trial->labels[PILLS_SEEN],
          extra_pills >= 0 && extra_pills <= number_in(trial->labels[PILLS_COVERED]));
    check_number(trial, "power pills", POWER_SEEN, tile_set_count(&seen->power_pills));
}

static void try_picture(char *line, struct tally tallies[SIZES])
{
    static struct screen screen;
    struct trial trial;
    for (int column = 0; column < COLUMNS; column++)
        trial.labels[column] = strsep(&line, "\t");
    char *path = text_format(REAL_FOLDER "/frames/%s", trial.labels[FILE_NAME]);
    struct picture picture;
    assert_true(image_read(path, &picture));
    const enum size size = picture.width == SCREEN_WIDTH                         ? NATIVE
                           : strstr(trial.labels[FILE_NAME], "small") != nullptr ? SMALLER
                                                                                 : LARGER;
    trial.tally = &tallies[size];
    trial.slack_px = size != NATIVE;

    struct lens *lens = lens_create();
    struct classifier *classifier = classifier_create();
    lens_look(lens, &picture, 0, &screen);
    classifier_read(classifier, &screen, &trial.seen);
    check_picture(&trial);
    classifier_destroy(classifier);
    lens_destroy(lens);
    picture_destroy(&picture);
    free(path);
}

TEST(readings_agree_with_the_labels)
{
    skip_without_real_pictures();
    char *text = text_read_file(REAL_FOLDER "/frames/labels.tsv", 1 << 20), *rest = text;
    assert_non_null(text);
    struct tally tallies[SIZES] = {0};
    strsep(&rest, "\n");
    while (rest != nullptr && *rest != '\0')
        try_picture(strsep(&rest, "\n"), tallies);
    free(text);
    static const char *const NAMES[SIZES] = {"224x288", "larger", "smaller"};
    static const int MOST_WRONG_PERCENT[SIZES] = {0, 2, 5};
    for (int size = 0; size < SIZES; size++)
        print_message("%s: %d of %d facts agree\n", NAMES[size], tallies[size].facts - tallies[size].wrong,
                      tallies[size].facts);
    for (int size = 0; size < SIZES; size++) {
        assert_true(tallies[size].facts > 0);
        assert_true(tallies[size].wrong * 100 <= tallies[size].facts * MOST_WRONG_PERCENT[size]);
    }
}

/* At three quarters of the game's size. From its 117th frame to its 189th she and all four ghosts are about.
 */
TEST(a_small_clip_of_the_demo_is_followed)
{
    enum {
        FIRST_CHASE_FRAME = 117,
        LAST_CHASE_FRAME = 189,
        ACTORS = (LAST_CHASE_FRAME + 1 - FIRST_CHASE_FRAME) * (GHOSTS + 1)
    };
    static struct screen screen;
    skip_without_real_pictures();
    struct video_reader *video = video_open(REAL_FOLDER "/clips/maze1_attract_demo_5fps.gif");
    assert_non_null(video);
    struct lens *lens = lens_create();
    struct classifier *classifier = classifier_create();
    int found = 0;
    for (struct video_frame frame; video_read(video, &frame) == READ_FRAME;) {
        struct sighting seen;
        lens_look(lens, &frame.picture, frame.time_us, &screen);
        classifier_read(classifier, &screen, &seen);
        assert_true(seen.screen == SCREEN_ATTRACT || seen.screen == SCREEN_GAMEOVER);
        if (frame.index >= FIRST_CHASE_FRAME && frame.index <= LAST_CHASE_FRAME)
            found += seen.ghost_count + seen.player.seen;
    }
    print_message("%d of %d actors found\n", found, ACTORS);
    assert_true(found * 100 >= ACTORS * 98);
    classifier_destroy(classifier);
    lens_destroy(lens);
    video_close(video);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(readings_agree_with_the_labels),
        cmocka_unit_test(a_small_clip_of_the_demo_is_followed),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
