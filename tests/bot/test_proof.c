/* What the bot takes for the game, and for a running one, in a window that may show anything. */
#include <string.h>

#include "mspacbot/agent/builtin.h"
#include "mspacbot/base/rng.h"
#include "mspacbot/bot/bot.h"
#include "mspacbot/maze/source.h"
#include "mspacbot/media/video.h"
#include "support/booth.h"
#include "support/damage.h"
#include "support/pages.h"

enum { PAGES = 210, SECOND = 61, LOOK_FRAMES = 4, LEAST_COVER_PX = 48 };

static struct booth booth;
static struct bot *bot;
static struct bot_output output;
static struct screen window;
static int64_t frame;
static int keys_sent;

/* What the live loop lets through. */
static struct cabinet_inputs held;

static void replace_bot(void)
{
    bot_destroy(bot);
    bot = bot_create(&(struct bot_options){.agent = agent_find("rules"), .starts_games = true});
    held = holding(DIR_NONE);
    keys_sent = 0;
}

static void switch_on(struct cabinet_options options, const char *art, const char *differences)
{
    options.seed = 1;
    booth_init(&booth, options, art, differences);
    replace_bot();
}

static int switch_off(void **)
{
    if (booth.cabinet)
        booth_destroy(&booth);
    booth.cabinet = nullptr;
    bot_destroy(bot);
    bot = nullptr;
    return 0;
}

static enum standing look_at(const struct picture *picture)
{
    frame += LOOK_FRAMES;
    const struct bot_input input = {.picture = picture,
                                    .time_us = frame * FRAME_US,
                                    .key_down = held.stick,
                                    .button_down = held.coin    ? BUTTON_COIN
                                                   : held.start ? BUTTON_START
                                                                : BUTTON_NONE,
                                    .work_percent = 100};
    bot_step(bot, &input, &output);
    const struct moment *moment = &output.moment;
    held = holding(DIR_NONE);
    if (output.standing == STANDING_RUNNING)
        held = (struct cabinet_inputs){moment->key, moment->button == BUTTON_COIN,
                                       moment->button == BUTTON_START};
    keys_sent += held.stick != DIR_NONE || held.coin || held.start;
    return output.standing;
}

static enum standing look(void)
{
    const struct picture picture = picture_of_screen(&window);
    return look_at(&picture);
}

static void look_for(int frames)
{
    for (const int64_t end = frame + frames; frame < end;)
        look();
}

static void advance(struct cabinet_inputs inputs)
{
    booth_run(&booth, LOOK_FRAMES, inputs);
    window = *booth_paint(&booth);
}

static void play_for(int frames)
{
    for (const int64_t end = frame + frames; frame < end; look())
        advance(held);
}

static void begin_play(void)
{
    cabinet_start_game(booth.cabinet);
    booth_run(&booth, 4 * SECOND, holding(DIR_NONE));
    play_for(SECOND);
    assert_int_equal(output.standing, STANDING_RUNNING);
}

static bool window_is_seen_whole(void)
{
    return memcmp(output.moment.screen, &window, sizeof window) == 0;
}

static void show_page(struct rectangle place, uint64_t seed)
{
    const struct picture whole = picture_of_screen(&window), part = picture_part(&whole, place);
    page_paint(&part, seed);
}

static void assert_every_scene_is_seen_and_has_keys(const char *art)
{
    switch_on((struct cabinet_options){.level = 2, .lives = 1}, art, "player-speed=150,ghost-speed=50");
    play_for(SECOND);
    unsigned modes = 0;
    for (bool ended = false; !ended; ended = output.game_ended) {
        const bool has_seen_cutscene = (modes >> CABINET_INTERMISSION & 1) != 0;
        advance(has_seen_cutscene && cabinet_mode(booth.cabinet) == CABINET_GAME ? holding(DIR_NONE) : held);
        modes |= 1U << cabinet_mode(booth.cabinet);
        if (look() != STANDING_RUNNING && cabinet_mode(booth.cabinet) != CABINET_TITLE)
            fail_msg("frame %d: %s", (int)frame, standing_reason(output.standing));
        assert_true(window_is_seen_whole());
    }
    assert_true(modes >> CABINET_PUSH_START & modes >> CABINET_INTERMISSION & 1);
}

TEST(every_scene_from_title_to_game_over_is_seen_whole_and_has_keys)
{
    assert_every_scene_is_seen_and_has_keys(nullptr);
}

TEST(so_it_is_in_the_arcade_art)
{
    skip_without_real_pictures();
    assert_every_scene_is_seen_and_has_keys(REAL_ART);
}

TEST(a_damaged_picture_of_the_game_is_the_game)
{
    for (enum damage_kind kind = DAMAGE_BILINEAR; kind < DAMAGE_KINDS; kind++) {
        switch_on((struct cabinet_options){.level = 3 * (int)kind}, nullptr, "");
        cabinet_start_game(booth.cabinet);
        booth_run(&booth, 4 * SECOND, holding(DIR_NONE));
        struct damage *damage = damage_create(kind);
        for (int i = 0; i < 20; i++) {
            advance(held);
            assert_true(standing_shows_game(look_at(damage_apply(damage, &window))));
            assert_int_not_equal(output.sighting->score, UNREADABLE);
        }
        assert_int_equal(output.standing, STANDING_RUNNING);
        damage_destroy(damage);
        switch_off(nullptr);
    }
}

TEST(real_cutscenes_are_seen)
{
    skip_without_real_pictures();
    replace_bot();
    struct video_reader *video = video_open(REAL_FOLDER "/more/clips/maze1_clear_act1.mp4");
    int cutscene_frames = 0;
    for (struct video_frame next; cutscene_frames < 120 && video_read(video, &next) == READ_FRAME;) {
        assert_true(standing_shows_game(look_at(&next.picture)));
        cutscene_frames += output.sighting->screen == SCREEN_INTERMISSION;
    }
    assert_int_equal(cutscene_frames, 120);
    video_close(video);
}

/* They follow the title, play, and a death, after which the game may well show something else. */
TEST(no_page_is_seen)
{
    switch_on((struct cabinet_options){0}, nullptr, "");
    for (uint64_t seed = 0; seed < PAGES; seed++) {
        if (seed == PAGES / 4)
            begin_play();
        booth_run(&booth, LOOK_FRAMES, holding(DIR_NONE));
        advance(holding(DIR_NONE));
        assert_true(standing_shows_game(look()));
        show_page((struct rectangle){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, seed);
        if (standing_shows_game(look()) || count_lit_pixels(output.moment.screen) > 0)
            fail_msg("page %d", (int)seed);
    }
}

static struct rectangle random_cover(struct rng *rng)
{
    const int most_px = rng_below(rng, 2) ? 60 : SCREEN_WIDTH - LEAST_COVER_PX;
    const int width = LEAST_COVER_PX + rng_below(rng, most_px),
              height = LEAST_COVER_PX + rng_below(rng, most_px);
    return (struct rectangle){rng_below(rng, SCREEN_WIDTH - width + 1),
                              rng_below(rng, SCREEN_HEIGHT - height + 1), width, height};
}

static void assert_covers_are_not_seen(const struct maze_source *mazes)
{
    switch_on((struct cabinet_options){.mazes = mazes, .lives = 5}, nullptr, "");
    begin_play();
    struct rng rng = {1};
    for (uint64_t seed = 0; seed < PAGES; seed++) {
        const struct rectangle cover = random_cover(&rng);
        show_page(cover, seed);
        look();
        if (count_foreign_pixels(output.moment.screen) > 0)
            fail_msg("page %d at %dx%d+%d+%d", (int)seed, cover.width, cover.height, cover.x, cover.y);
        if (seed % 70 == 69)
            begin_play();
        advance(holding(DIR_NONE));
        look();
        assert_true(window_is_seen_whole());
    }
}

TEST(no_page_over_a_part_of_the_maze_is_seen)
{
    assert_covers_are_not_seen(nullptr);
}

TEST(nor_over_a_maze_that_had_to_be_learnt)
{
    struct maze_source *mazes = maze_source_create("random");
    assert_covers_are_not_seen(mazes);
    maze_source_destroy(mazes);
}

/* A terminal's black is the game's own, so only a maze that was seen before can tell that one. */
TEST(nor_is_a_dialog_that_was_there_from_the_start)
{
    switch_on((struct cabinet_options){0}, nullptr, "");
    begin_play();
    static const struct rectangle PLACES[] = {
        {20, 40, 120, 60}, {0, 220, SCREEN_WIDTH, 68}, {130, 30, 94, 200}};
    for (int i = 0; i < COUNT_OF(PLACES) * PAGE_KINDS; i++) {
        if (page_is_on_black((uint64_t)i))
            continue;
        replace_bot();
        advance(held);
        show_page(PLACES[i / PAGE_KINDS], (uint64_t)i);
        assert_false(standing_shows_game(look()));
    }
}

static void assert_banners_are_not_seen(void)
{
    static const struct rectangle PLACES[] = {
        {0, 0, SCREEN_WIDTH, 22}, {100, 274, 124, 14}, {30, 0, 90, 31}, {10, 262, 60, 26}};
    for (int i = 0; i < COUNT_OF(PLACES) * PAGE_KINDS; i++) {
        advance(holding(DIR_NONE));
        assert_true(standing_shows_game(look()));
        if (page_is_on_black((uint64_t)i))
            continue;
        show_page(PLACES[i / PAGE_KINDS], (uint64_t)i);
        look();
        if (count_foreign_pixels(output.moment.screen) > 0)
            fail_msg("banner %d", i);
    }
}

TEST(a_banner_above_or_below_the_maze_is_not_seen_nor_one_on_the_title)
{
    switch_on((struct cabinet_options){0}, nullptr, "");
    assert_banners_are_not_seen();
    begin_play();
    assert_banners_are_not_seen();
}

static void paint_box(struct rectangle box, uint32_t colour)
{
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            window.pixels[y][x] = colour;
}

/* Bold letters, two tiles high, straight across the walls. */
static void write_message(int y)
{
    for (int x = 30; x < 190; x += 14) {
        paint_box((struct rectangle){x, y, 3, 14}, 0xffffff);
        paint_box((struct rectangle){x, y + x % 11, 11, 3}, 0xffffff);
    }
}

TEST(another_games_hud_and_messages_are_seen_and_it_has_keys)
{
    switch_on((struct cabinet_options){0}, nullptr, "");
    cabinet_start_game(booth.cabinet);
    booth_run(&booth, 4 * SECOND, holding(DIR_NONE));
    for (int i = 0; i < 60; i++) {
        advance(held);
        paint_box((struct rectangle){0, 0, SCREEN_WIDTH, BOARD_TOP_PX}, 0);
        write_message(8);
        paint_box((struct rectangle){0, SCREEN_HEIGHT - 1, SCREEN_WIDTH, 1}, 0x808080);
        if (i / 10 % 2 == 0)
            write_message(50 + i / 10 * 3);
        look();
        assert_true(window_is_seen_whole());
        assert_true(i < 10 || output.standing == STANDING_RUNNING);
    }
}

static void reach_cutscene(void)
{
    enum { MOST_DOTS = 210 };
    switch_on((struct cabinet_options){.level = 2, .differences.variant.absent_ghosts = 0xf}, nullptr, "");
    begin_play();
    for (booth_graze(&booth); cabinet_mode(booth.cabinet) == CABINET_GAME; booth_graze(&booth)) {
        window = *booth_paint(&booth);
        if (cabinet_game(booth.cabinet)->dots_eaten > MOST_DOTS)
            look();
    }
}

/* The caption comes first, and then the actors alone. */
static void advance_without_hud(bool has_caption)
{
    advance(holding(DIR_NONE));
    paint_box((struct rectangle){0, SCREEN_HEIGHT - 2 * TILE_PX, SCREEN_WIDTH, 2 * TILE_PX}, 0);
    paint_box(
        (struct rectangle){0, has_caption ? 8 * TILE_PX : 0, SCREEN_WIDTH, has_caption ? 200 : 8 * TILE_PX},
        0);
}

TEST(a_cutscene_with_no_hud_is_seen_but_no_page_that_comes_in_its_place)
{
    reach_cutscene();
    int blanks = 0;
    for (int i = 0; i < 90; i++) {
        advance_without_hud(i < 3);
        const bool is_blank = look() == STANDING_BLANK;
        assert_true((output.standing == STANDING_RUNNING && window_is_seen_whole()) || (is_blank && i >= 3));
        blanks += is_blank;
    }
    assert_in_range(blanks, 0, 20);
    for (uint64_t seed = 0; seed < PAGES; seed++) {
        show_page((struct rectangle){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, seed);
        look();
        assert_int_equal(count_lit_pixels(output.moment.screen), 0);
    }
}

static void assert_it_gets_no_key(void)
{
    keys_sent = 0;
    look_for(3 * SECOND);
    assert_int_equal(output.standing, STANDING_STILL);
    assert_int_equal(keys_sent, 0);
}

TEST(a_still_gets_no_key_whatever_came_before_it)
{
    static struct screen title, push_start, ready, play;
    switch_on((struct cabinet_options){0}, nullptr, "");
    booth_run(&booth, 5 * SECOND, holding(DIR_NONE));
    title = *booth_paint(&booth);
    advance(INSERTING_COIN);
    push_start = window;
    booth_run(&booth, 3 * SECOND, PRESSING_START);
    ready = *booth_paint(&booth);
    for (int i = 0; i < 6 * SECOND; i++)
        booth_graze(&booth);
    play = *booth_paint(&booth);

    const struct screen *const STILLS[] = {&title, &push_start, &ready, &play};
    for (int i = 0; i < COUNT_OF(STILLS); i++) {
        replace_bot();
        window = *STILLS[i];
        assert_it_gets_no_key();
        begin_play();
        show_page((struct rectangle){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, 0);
        look();
        window = *STILLS[i];
        assert_it_gets_no_key();
        begin_play();
        play_for(3 * SECOND);
        window = *STILLS[i];
        assert_it_gets_no_key();
    }
}

static uint32_t faded(uint32_t pixel, int percent)
{
    return pixel_of(pixel_red(pixel) * percent / 100, pixel_green(pixel) * percent / 100,
                    pixel_blue(pixel) * percent / 100);
}

/* It fades in, scrolls up and down, and has a caret blinking on it. */
static void assert_it_gets_no_key_on_a_lively_page(void)
{
    static struct screen still;
    still = *booth_paint(&booth);
    struct picture page;
    picture_init(&page, 300, 400);
    replace_bot();
    for (int i = 0; i < 60; i++) {
        for (int y = 0; y < SCREEN_HEIGHT; y++)
            for (int x = 0; x < SCREEN_WIDTH; x++)
                window.pixels[y][x] = faded(still.pixels[y][x], min_int(i * 10, 100));
        paint_box((struct rectangle){214, 250, 1, 10}, i % 2 ? 0xffffff : 0);
        memset(page.pixels, 0, sizeof *page.pixels * (size_t)(page.stride * page.height));
        struct picture place =
            picture_part(&page, (struct rectangle){30, 40 + (i > 30) * i % 7, SCREEN_WIDTH, SCREEN_HEIGHT});
        const struct picture picture = picture_of_screen(&window);
        picture_copy(&place, &picture);
        look_at(&page);
    }
    picture_destroy(&page);
    assert_int_equal(output.standing, STANDING_STILL);
    assert_int_equal(keys_sent, 0);
}

TEST(nor_does_a_still_on_a_lively_page)
{
    switch_on((struct cabinet_options){0}, nullptr, "");
    booth_run(&booth, 5 * SECOND, holding(DIR_NONE));
    assert_it_gets_no_key_on_a_lively_page();
    begin_play();
    assert_it_gets_no_key_on_a_lively_page();
}

TEST(a_game_that_waits_for_her_first_key_gets_it_if_only_its_power_pills_blink)
{
    switch_on((struct cabinet_options){0}, nullptr, "no-ready");
    cabinet_start_game(booth.cabinet);
    for (int i = 0; i < SECOND / LOOK_FRAMES; i++) {
        if (i == 0)
            advance(held);
        paint_box((struct rectangle){TILE_PX + 1, BOARD_TOP_PX + 2 * TILE_PX, 6, 8},
                  i / 3 % 2 ? 0xdedeff : 0);
        look();
    }
    assert_true(keys_sent > 0);
}

TEST(a_video_of_play_soon_loses_its_keys_and_a_game_gets_them_back)
{
    switch_on((struct cabinet_options){.differences.variant.absent_ghosts = 0xf}, nullptr, "");
    begin_play();
    struct rng rng = {1};
    enum direction stick = DIR_LEFT;
    for (const int64_t end = frame + 30 * SECOND; output.standing != STANDING_IGNORES_STICK; look()) {
        assert_true(frame < end);
        if (rng_below(&rng, 2) == 0)
            stick = (stick + 1 + 2 * (unsigned)rng_below(&rng, 2)) % DIRECTIONS;
        advance(holding(stick == direction_opposite(cabinet_game(booth.cabinet)->player.direction) ? DIR_NONE
                                                                                                   : stick));
    }
    play_for(6 * SECOND);
    assert_int_equal(output.standing, STANDING_RUNNING);
}

TEST(a_video_of_the_title_soon_gets_no_more_coins)
{
    switch_on((struct cabinet_options){0}, nullptr, "");
    for (const int64_t end = frame + 40 * SECOND; output.standing != STANDING_IGNORES_BUTTONS; look()) {
        assert_true(frame < end);
        advance(holding(DIR_NONE));
    }
    begin_play();
}

#define proof_test(name) cmocka_unit_test_teardown(name, switch_off)

int main(void)
{
    const struct CMUnitTest tests[] = {
        proof_test(every_scene_from_title_to_game_over_is_seen_whole_and_has_keys),
        proof_test(so_it_is_in_the_arcade_art),
        proof_test(a_damaged_picture_of_the_game_is_the_game),
        proof_test(real_cutscenes_are_seen),
        proof_test(no_page_is_seen),
        proof_test(no_page_over_a_part_of_the_maze_is_seen),
        proof_test(nor_over_a_maze_that_had_to_be_learnt),
        proof_test(nor_is_a_dialog_that_was_there_from_the_start),
        proof_test(a_banner_above_or_below_the_maze_is_not_seen_nor_one_on_the_title),
        proof_test(another_games_hud_and_messages_are_seen_and_it_has_keys),
        proof_test(a_cutscene_with_no_hud_is_seen_but_no_page_that_comes_in_its_place),
        proof_test(a_still_gets_no_key_whatever_came_before_it),
        proof_test(nor_does_a_still_on_a_lively_page),
        proof_test(a_game_that_waits_for_her_first_key_gets_it_if_only_its_power_pills_blink),
        proof_test(a_video_of_play_soon_loses_its_keys_and_a_game_gets_them_back),
        proof_test(a_video_of_the_title_soon_gets_no_more_coins),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
