/* The playfields of real pictures and clips. Their labels are good to about one game pixel. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/media/video.h"
#include "mspacbot/text/text.h"
#include "support/lens_check.h"

#define LABEL_ERROR_PX 1.0
#define NO_MAZE_ERROR_PX 2.0

/* From frame `first_maze` on, the fit must be as good as the label. Returns the number of frames. */
static int64_t assert_playfield(const char *path, const struct playfield *label, int64_t first_maze)
{
    struct video_reader *video = video_open(path);
    assert_non_null(video);
    struct viewer *viewer = viewer_create();
    struct video_frame frame;
    int64_t frames = 0;
    for (; video_read(video, &frame) == READ_FRAME; frames++) {
        if (!lens_look(viewer->lens, &frame.picture, frame.time_us, &viewer->screen))
            fail_msg("%s, frame %d: no playfield", path, (int)frames);
        double error_px = label ? playfield_error_px(lens_playfield(viewer->lens), *label) : 0;
        if (error_px > (frames >= first_maze ? LABEL_ERROR_PX : NO_MAZE_ERROR_PX))
            fail_msg("%s, frame %d: %.2f game pixels out", path, (int)frames, error_px);
    }
    viewer_destroy(viewer);
    video_close(video);
    return frames;
}

TEST(every_labelled_picture)
{
    skip_without_real_pictures();
    FILE *labels = fopen(REAL_FOLDER "/frames/labels.tsv", "r");
    assert_non_null(labels);
    char line[1024];
    int pictures = 0;
    assert_non_null(fgets(line, sizeof line, labels));
    while (fgets(line, sizeof line, labels)) {
        char name[128];
        struct playfield label;
        int fields = sscanf(line, "%127s %*d %*d %lf %lf %lf %lf", name, &label.x, &label.y, &label.width,
                            &label.height);
        char *path = text_format(REAL_FOLDER "/frames/%s", name);
        pictures += (int)assert_playfield(path, fields == 5 ? &label : nullptr, 0);
        free(path);
    }
    fclose(labels);
    assert_true(pictures >= 25);
}

TEST(a_small_game_on_a_web_page_from_its_title_to_its_demo)
{
    skip_without_real_pictures();
    assert_int_equal(assert_playfield(REAL_FOLDER "/clips/maze1_attract_demo_5fps.gif",
                                      &(struct playfield){214, 11.2, 165.9, 213.4}, 116),
                     240);
}

TEST(a_desktop_video_through_the_flash_and_an_intermission)
{
    skip_without_real_pictures();
    assert_int_equal(assert_playfield(REAL_FOLDER "/clips/maze3_clear_act3_maze4_ready.mp4",
                                      &(struct playfield){579, 48, 763, 1015}, 0),
                     758);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_labelled_picture),
        cmocka_unit_test(a_small_game_on_a_web_page_from_its_title_to_its_demo),
        cmocka_unit_test(a_desktop_video_through_the_flash_and_an_intermission),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
