#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/base/rng.h"
#include "mspacbot/media/image.h"
#include "mspacbot/media/movie.h"
#include "mspacbot/media/video.h"
#include "mspacbot/picture/palette.h"
#include "support/scratch.h"

enum { SIDE = 48, MOVIE_FRAME_US = 40000 };

/* The arcade's colours. */
static void write_movie_sized(const char *path, enum movie_format format, int frames, int width, int height)
{
    struct movie *movie = movie_create(path, format, width, height, false);
    struct picture picture;
    picture_init(&picture, width, height);
    for (int frame = 0; frame < frames; frame++) {
        for (int i = 0; i < width * height; i++)
            picture.pixels[i] = ink_pixel((enum ink)(frame % INKS));
        assert_true(movie_add(movie, &picture, 5000000 + frame * MOVIE_FRAME_US));
    }
    picture_destroy(&picture);
    assert_true(movie_finish(movie));
}

static void write_movie(const char *path, enum movie_format format, int frames)
{
    write_movie_sized(path, format, frames, SIDE, SIDE);
}

static int colour_error(uint32_t a, uint32_t b)
{
    return max_int(abs(pixel_red(a) - pixel_red(b)),
                   max_int(abs(pixel_green(a) - pixel_green(b)), abs(pixel_blue(a) - pixel_blue(b))));
}

/* Returns the number of frames. */
static int check_movie(const char *path, int tolerance)
{
    struct video_reader *video = video_open(path);
    assert_non_null(video);
    int count = 0;
    for (struct video_frame frame; video_read(video, &frame) == READ_FRAME; count++) {
        assert_int_equal(frame.index, count);
        assert_int_equal(frame.time_us, count * MOVIE_FRAME_US);
        uint32_t pixel = picture_row(&frame.picture, frame.picture.height - 1)[frame.picture.width - 1];
        assert_in_range(colour_error(pixel, ink_pixel((enum ink)(count % INKS))), 0, tolerance);
    }
    video_close(video);
    return count;
}

static void assert_refused(const char *path, const char *cause)
{
    struct picture picture;
    scratch_catch_errors();
    assert_false(image_read(path, &picture));
    assert_one_error_line(path, cause);
}

static void write_blank(const char *path, int width)
{
    struct picture picture;
    picture_init(&picture, width, 1);
    scratch_write_png(path, &picture);
    picture_destroy(&picture);
}

TEST(a_png_comes_back_exactly_whatever_its_name)
{
    struct picture whole, read;
    picture_init(&whole, SIDE, SIDE);
    struct rng rng = {1};
    for (int i = 0; i < SIDE * SIDE; i++)
        whole.pixels[i] = (uint32_t)rng_next(&rng);
    struct picture part = picture_part(&whole, (struct rectangle){1, 2, 37, 21});
    static const char *const NAMES[] = {"a.png", "a.mp4", "pipe:1", "12:30 %03d.png", "-"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        scratch_write_png(NAMES[i], &part);
        assert_true(image_read(NAMES[i], &read));
        assert_int_equal(read.width, part.width);
        assert_int_equal(read.height, part.height);
        for (int y = 0; y < part.height; y++)
            for (int x = 0; x < part.width; x++)
                assert_int_equal(picture_row(&read, y)[x], picture_row(&part, y)[x] | 0xff000000);
        picture_destroy(&read);
    }
    picture_destroy(&whole);
}

TEST(a_gif_keeps_colours_that_come_late_and_its_times)
{
    write_movie("a.png", MOVIE_GIF, INKS);
    assert_int_equal(check_movie("a.png", 0), INKS);
}

TEST(an_mp4_keeps_its_colours_and_times)
{
    write_movie("a.mp4", MOVIE_MP4, INKS);
    assert_int_equal(check_movie("a.mp4", 4), INKS);
}

TEST(a_large_mp4_keeps_its_colours_to_the_last_pixel)
{
    write_movie_sized("a.mp4", MOVIE_MP4, INKS, 1366, 768);
    assert_int_equal(check_movie("a.mp4", 4), INKS);
}

/* The same three bytes of YUV are different colours in each. */
TEST(yuv_is_read_in_its_own_range)
{
    static const struct {
        const char *text;
        uint32_t pixel;
    } CASES[] = {
        {"YUV4MPEG2 W1 H1 F1:1 C444 XCOLORRANGE=LIMITED\nFRAME\n\x51\x5a\xf0", 0xfe0000},
        {"YUV4MPEG2 W1 H1 F1:1 C444 XCOLORRANGE=FULL\nFRAME\n\x51\x5a\xf0", 0xee0e0e},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct picture picture;
        scratch_write("a", CASES[i].text);
        assert_true(image_read("a", &picture));
        assert_in_range(colour_error(picture.pixels[0], CASES[i].pixel), 0, 1);
        picture_destroy(&picture);
    }
}

TEST(a_folder_is_read_in_natural_order_without_its_other_files)
{
    static const char *const NAMES[] = {"f1.png",  "F2.PNG",   "f9",    "f010.png",
                                        "f11.png", "f100.png", "g0.png"};
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        write_blank(NAMES[i], i + 1);
    write_blank(".hidden.png", 99);
    write_movie("f5.mp4", MOVIE_MP4, 1);
    scratch_write("f3.txt", "notes");
    mkdir("f4", 0700);

    struct video_reader *video = video_open(".");
    video_set_period(video, 65000);
    struct video_frame frame;
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_int_equal(video_read(video, &frame), READ_FRAME);
        assert_string_equal(frame.file + strlen("./"), NAMES[i]);
        assert_int_equal(frame.picture.width, i + 1);
        assert_int_equal(frame.time_us, i * 65000);
    }
    assert_int_equal(video_read(video, &frame), READ_END);
    video_close(video);
}

TEST(a_playlist_cannot_reach_another_file)
{
    write_movie("inner.mp4", MOVIE_MP4, 3);
    scratch_write("list.ffconcat", "ffconcat version 1.0\nfile inner.mp4\n");
    assert_refused("list.ffconcat", "not a picture or a video");
    scratch_write("list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\ninner.mp4\n#EXT-X-ENDLIST\n");
    assert_refused("list.m3u8", "not a picture or a video");
    assert_refused("file:inner.mp4", "No such file");
}

TEST(bad_files_are_named_with_the_cause)
{
    scratch_write("empty.mkv", "");
    assert_refused("empty.mkv", "it is empty");
    scratch_write("text.png", "hello\n");
    assert_refused("text.png", "not a picture or a video");
    mkfifo("pipe", 0600);
    assert_refused("pipe", "not an ordinary file");
    write_blank("cut.png", 100);
    assert_int_equal(truncate("cut.png", 40), 0);
    assert_refused("cut.png", "cut off");
    write_blank("wide.png", MAX_PICTURE_SIDE + 1);
    assert_refused("wide.png", "8193x1");
    scratch_write("vast.ppm", "P6\n16000 16000\n255\nabc");
    assert_refused("vast.ppm", "8192");
}

TEST(a_cut_off_video_gives_what_can_be_read)
{
    write_movie("a.gif", MOVIE_GIF, 20);
    assert_int_equal(truncate("a.gif", scratch_size("a.gif") * 3 / 4), 0);
    assert_in_range(check_movie("a.gif", 0), 10, 19);
}

TEST(a_gif_of_many_colours_stays_close_to_them)
{
    struct picture picture, read;
    picture_init(&picture, SIDE, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++)
        picture.pixels[i] = pixel_of(i % SIDE * 5, i / SIDE * 5, 128);
    struct movie *movie = movie_create("a.gif", MOVIE_GIF, SIDE, SIDE, false);
    assert_true(movie_add(movie, &picture, 0) && movie_finish(movie) && image_read("a.gif", &read));
    for (int i = 0; i < SIDE * SIDE; i++)
        assert_in_range(colour_error(read.pixels[i], picture.pixels[i]), 0, 24);
    picture_destroy(&read);
    picture_destroy(&picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_png_comes_back_exactly_whatever_its_name),
        scratch_test(a_gif_keeps_colours_that_come_late_and_its_times),
        scratch_test(an_mp4_keeps_its_colours_and_times),
        scratch_test(a_large_mp4_keeps_its_colours_to_the_last_pixel),
        scratch_test(yuv_is_read_in_its_own_range),
        scratch_test(a_folder_is_read_in_natural_order_without_its_other_files),
        scratch_test(a_playlist_cannot_reach_another_file),
        scratch_test(bad_files_are_named_with_the_cause),
        scratch_test(a_cut_off_video_gives_what_can_be_read),
        scratch_test(a_gif_of_many_colours_stays_close_to_them),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
