/* Clips of the real game and of other authors' games, against their model-labelled results. */
#include <unistd.h>

#include "mspacbot/agent/builtin.h"
#include "mspacbot/bot/bot.h"
#include "mspacbot/media/video.h"
#include "support/test.h"

#define FOREIGN_CLIPS REAL_FOLDER "/../foreign"

/* The board's progress at the end of the clip, for a bot that sees it from `from_us` on. */
static struct progress watch(const char *path, int64_t from_us)
{
    if (access(path, R_OK) != 0)
        skip();
    struct video_reader *video = video_open(path);
    struct bot *bot = bot_create(&(struct bot_options){.agent = agent_find("rules")});
    struct progress progress = {0};
    for (struct video_frame frame; video_read(video, &frame) == READ_FRAME;) {
        if (frame.time_us < from_us)
            continue;
        const struct bot_input input = {
            .picture = &frame.picture, .time_us = frame.time_us, .key_down = DIR_NONE, .work_percent = 100};
        struct bot_output output;
        bot_step(bot, &input, &output);
        assert_false(output.moment.died);
        progress = output.moment.board->progress;
    }
    bot_destroy(bot);
    video_close(video);
    return progress;
}

TEST(the_bare_maze_after_a_cutscene_is_no_level)
{
    assert_int_equal(watch(REAL_FOLDER "/more/clips/maze1_clear_act1.mp4", 0).level, 3);
}

TEST(nor_is_it_a_death)
{
    const struct progress progress = watch(REAL_FOLDER "/clips/maze3_clear_act3_maze4_ready.mp4", 4000000);
    assert_int_equal(progress.deaths, 0);
    assert_int_equal(progress.level, 10);
}

TEST(a_level_that_ends_with_the_ghosts_hidden_is_cleared)
{
    const struct progress progress = watch(FOREIGN_CLIPS "/pacman-js/level-clear-counted-as-death.mkv", 0);
    assert_int_equal(progress.levels_cleared, 1);
    assert_int_equal(progress.deaths, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bare_maze_after_a_cutscene_is_no_level),
        cmocka_unit_test(nor_is_it_a_death),
        cmocka_unit_test(a_level_that_ends_with_the_ghosts_hidden_is_cleared),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
