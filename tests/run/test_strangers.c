/* Nothing but the game is saved or gets keys, and the game gets them whatever its HUD. */
#include <string.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/base/rng.h"
#include "mspacbot/media/recording.h"
#include "support/pages.h"
#include "support/player.h"
#include "support/puppet.h"

static int leave(void **state)
{
    desktop_stop(state);
    return scratch_leave(state);
}

/* Returns how many of its frames are not black. */
static int assert_only_the_game_is_in(const char *path)
{
    struct recording *recording = recording_open(path);
    assert_non_null(recording);
    struct recorded_step step;
    int frames = 0, foreign_pixels = 0;
    for (const struct screen *screen; recording_read(recording, &step, &screen) == READ_FRAME;) {
        foreign_pixels += count_foreign_pixels(screen);
        frames += count_lit_pixels(screen) > 0;
    }
    recording_close(recording);
    assert_int_equal(foreign_pixels, 0);
    return frames;
}

/* At these sizes the lens takes pixels as they are, and so makes no colour of its own. */
static void disturb(struct puppet *puppet, struct rng *rng)
{
    static const char *const SIZES[][2] = {{"224", "288"}, {"448", "576"}, {"460", "330"}};
    const int choice = rng_below(rng, COUNT_OF(SIZES) + 2);
    if (choice < COUNT_OF(SIZES))
        puppet_command(puppet, "windowsize", SIZES[choice][0], SIZES[choice][1]);
    else
        program_run(WORDS("xdotool", "windowunmap", "--sync", puppet->id, "windowmap", "--sync", puppet->id,
                          "windowfocus", "--sync", puppet->id));
}

/* A key that was chosen for the last frame of the game may still be on its way when a page appears. */
static void await_no_keys(struct puppet *game)
{
    for (int calm_rounds = 0, presses = game->presses; calm_rounds < 5; presses = game->presses) {
        puppet_catch_up(game);
        calm_rounds = keys_down() == 0 && game->presses == presses ? calm_rounds + 1 : 0;
    }
}

static void show_pages(struct puppet *game, struct rng *rng)
{
    game->page = rng_next(rng);
    game->show = SHOW_PAGE;
    await_no_keys(game);
    const int presses = game->presses;
    for (int i = 0; i < PAGE_KINDS; i++) {
        game->page++;
        if (rng_below(rng, 2) == 0)
            disturb(game, rng);
        puppet_catch_up(game);
        puppet_catch_up(game);
    }
    assert_int_equal(game->presses, presses);
    game->show = SHOW_GAME;
    AWAIT(keys_down() == 1);
}

/* A frozen window does not paint over what the server puts in its new buffer. */
static void disturb_while_frozen(struct puppet *game, struct rng *rng)
{
    game->show = SHOW_NOTHING_NEW;
    for (int i = 0; i < 2; i++) {
        puppet_catch_up(game);
        disturb(game, rng);
        puppet_catch_up(game);
    }
    game->show = SHOW_GAME;
    puppet_catch_up(game);
    AWAIT(keys_down() == 1);
}

TEST(no_pixel_of_a_page_is_saved_and_no_page_gets_a_key)
{
    desktop_start((struct desktop_options){0});
    struct puppet *beneath = puppet_start((struct puppet_options){.title = "terminal", .show = SHOW_PAGE});
    puppet_command(beneath, "windowsize", "500", "600");
    struct puppet *game = puppet_start((struct puppet_options){0});
    struct program *player = PLAY("--period", "0", "--record", "game.mkv");
    AWAIT(keys_down() == 1);
    struct rng rng = {1};
    for (int round = 0; round < PAGE_KINDS; round++) {
        beneath->page++;
        puppet_catch_up(beneath);
        disturb_while_frozen(game, &rng);
        show_pages(game, &rng);
    }
    player_stop(player);
    assert_int_equal(beneath->presses, 0);
    assert_true(assert_only_the_game_is_in("game.mkv") >= PAGE_KINDS);
    /* A busy machine's recorder may leave frames out. */
    struct program *check = program_start(WORDS(MSPACBOT, "replay", "--check", "game.mkv"));
    program_wait(check);
    assert_true(program_said(check, " agree"));
}

static struct puppet *start_still(struct puppet_options options)
{
    struct puppet *still = puppet_start(options);
    still->show = SHOW_NOTHING_NEW;
    puppet_catch_up(still);
    return still;
}

TEST(a_still_gets_no_key_and_is_no_game)
{
    desktop_start((struct desktop_options){0});
    const struct puppet *title = start_still((struct puppet_options){.from_title = true});
    struct program *player = PLAY("--seconds", "4");
    assert_int_equal(program_wait(player), 1);
    assert_int_equal(title->presses, 0);
    assert_true(program_said(player, "only a picture of the game") && program_said(player, "time was up"));
}

TEST(a_game_that_opens_later_is_preferred_to_a_still)
{
    desktop_start((struct desktop_options){0});
    const struct puppet *still = start_still((struct puppet_options){0});
    struct program *player = PLAY_ANY();
    AWAIT(program_said(player, "only a picture of the game"));
    const struct puppet *game = puppet_start((struct puppet_options){.x = 300});
    AWAIT(game->presses > 0);
    assert_int_equal(still->presses, 0);
}

/* The command opens its window once the file "go" exists. */
static struct program *play_late_cabinet(void)
{
    struct program *player =
        PLAY("--", "sh", "-c", "echo waits; until [ -e go ]; do sleep 0.1; done; exec \"$0\" --size=224x288",
             CABINET);
    AWAIT(program_said(player, "waits"));
    return player;
}

static void await_focus_in_cabinet(void)
{
    AWAIT(strstr(program_run(WORDS("sh", "-c", "xdotool getwindowfocus getwindowname || :")), "cabinet"));
}

TEST(the_commands_own_window_wins_over_a_still_and_over_a_game)
{
    desktop_start((struct desktop_options){0});
    struct program *player = play_late_cabinet();
    const struct puppet *still = start_still((struct puppet_options){0});
    AWAIT(program_said(player, "waiting for a game to show"));
    const struct puppet *game = puppet_start((struct puppet_options){.x = 300});
    AWAIT(game->presses > 0);
    scratch_write("go", "");
    await_focus_in_cabinet();
    assert_int_equal(still->presses, 0);
    player_stop(player);
}

TEST(another_programs_cabinet_is_left_alone)
{
    desktop_start((struct desktop_options){0});
    struct program *player = play_late_cabinet();
    program_start(WORDS(CABINET, "--size=224x288"));
    const char *others = desktop_await_window("cabinet");
    const struct puppet *editor = puppet_start((struct puppet_options){.title = "editor", .show = SHOW_TEXT});
    AWAIT(program_said(player, "waiting for the game's window"));
    puppet_command(editor, "windowfocus", nullptr, nullptr);
    scratch_write("go", "");
    await_focus_in_cabinet();
    assert_null(strstr(program_run(WORDS("xdotool", "getwindowfocus")), others));
    player_stop(player);
}

TEST(a_game_whose_score_reaches_down_to_the_maze_is_played)
{
    desktop_start((struct desktop_options){0});
    struct puppet *game = puppet_start((struct puppet_options){.has_low_header = true});
    PLAY("--window", game->id);
    puppet_await_play(game);
}

#define strangers_test(name) cmocka_unit_test_setup_teardown(name, scratch_enter, leave)

int main(void)
{
    const struct CMUnitTest tests[] = {
        strangers_test(no_pixel_of_a_page_is_saved_and_no_page_gets_a_key),
        strangers_test(a_still_gets_no_key_and_is_no_game),
        strangers_test(a_game_that_opens_later_is_preferred_to_a_still),
        strangers_test(the_commands_own_window_wins_over_a_still_and_over_a_game),
        strangers_test(another_programs_cabinet_is_left_alone),
        strangers_test(a_game_whose_score_reaches_down_to_the_maze_is_played),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
