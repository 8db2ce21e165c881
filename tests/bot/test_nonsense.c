/* Whatever the vision reports, the board stays well formed and the key is a key. */
#include "mspacbot/agent/builtin.h"
#include "mspacbot/bot/bot.h"
#include "support/test.h"

enum { STEPS = 4000, STEPS_PER_MAZE = 1000 };

static void jolt(struct seen_actor *actor, struct rng *rng)
{
    if (rng_below(rng, 20) == 0 || actor->y < 0 || actor->y >= SCREEN_HEIGHT || actor->x < -8
        || actor->x > 232)
        *actor = (struct seen_actor){.x = rng_below(rng, 240) - 8, .y = rng_below(rng, SCREEN_HEIGHT)};
    actor->seen = rng_below(rng, 8) > 0;
    actor->obstructed = rng_below(rng, 4) == 0;
    actor->x += rng_below(rng, 9) - 4;
    actor->y += rng_below(rng, 9) - 4;
    actor->facing = (enum direction)rng_below(rng, DIRECTIONS + 1);
}

static void scramble(struct sighting *sighting, struct rng *rng)
{
    sighting->screen =
        rng_below(rng, 10) > 0 ? SCREEN_PLAY : (enum screen_kind)rng_below(rng, SCREEN_INTERMISSION + 1);
    sighting->score = rng_below(rng, SCORE_WRAP) - 1;
    sighting->level_fruit = rng_below(rng, 9) - 1;
    const int row = rng_below(rng, BOARD_ROWS);
    sighting->pills.rows[row] = (uint32_t)rng_next(rng) & sighting->maze->pills.rows[row];
    sighting->power_pills.rows[row] = (uint32_t)rng_next(rng) & sighting->maze->power_pills.rows[row];
    sighting->covered.rows[row] = (uint32_t)rng_next(rng);
    jolt(&sighting->player, rng);
    jolt(&sighting->fruit, rng);
    sighting->ghost_points = sighting->player;
    sighting->ghost_points.seen = rng_below(rng, 10) == 0;
    sighting->ghost_count = rng_below(rng, GHOSTS + 1);
    for (int i = 0; i < GHOSTS; i++) {
        jolt(&sighting->ghosts[i].actor, rng);
        sighting->ghosts[i].actor.seen = true;
        sighting->ghosts[i].look = (enum ghost_look)rng_below(rng, LOOK_EYES + 1);
    }
}

static void feed(const char *agent)
{
    struct bot *bot = bot_create(&(struct bot_options){.agent = agent_find(agent)});
    struct rng rng = {1};
    struct maze maze;
    struct sighting sighting = {.maze = &maze};
    struct bot_output output = {0};
    int decisions = 0;
    for (int step = 0; step < STEPS; step++) {
        if (step % STEPS_PER_MAZE == 0)
            maze_init_arcade(&maze, step / STEPS_PER_MAZE % ARCADE_MAZES + 1);
        scramble(&sighting, &rng);
        const int64_t time_us = (int64_t)step * 2 * FRAME_US + rng_below(&rng, 3 * FRAME_US);
        bot_step(bot,
                 &(struct bot_input){.sighting = &sighting,
                                     .time_us = time_us,
                                     .key_down = output.moment.key,
                                     .work_percent = 100},
                 &output);
        const struct board *board = output.moment.board;
        assert_in_range(output.moment.key, DIR_UP, DIR_NONE);
        assert_non_null(output.moment.status);
        assert_in_range(board->player.tile.row, 0, BOARD_ROWS - 1);
        assert_true(board->progress.level >= 1 && board->progress.ghosts_eaten >= 0
                    && board->progress.levels_cleared >= 0);
        decisions += output.moment.notes->reason[0] != '\0';
    }
    assert_true(decisions > STEPS / 2);
    bot_destroy(bot);
}

TEST(the_rules_agent_stands_nonsense)
{
    feed("rules");
}

TEST(the_astar_agent_stands_nonsense)
{
    feed("astar");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_rules_agent_stands_nonsense),
                                       cmocka_unit_test(the_astar_agent_stands_nonsense)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
