/* Replays each recording in scenes/, and compares the bot's board with the truth beside it. */
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "mspacbot/agent/builtin.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/run/playback.h"
#include "mspacbot/text/text.h"
#include "support/scene_truth.h"
#include "support/test.h"

enum {
    SEEN_PX = 2,              /* the hardware shifts some sprites by a pixel */
    CROWDED_PX = TILE_PX / 2, /* other sprites hide its edges */
    REMEMBERED_PX = TILE_PX,
    SPRITE_PX = 16,
    DOTS_UNDER_HER = 1,
    MAX_TRUTH_BYTES = 1 << 26,
};

struct scene {
    const char *path;
    int64_t frame;
    json_t *line, *next_line; /* of the truth */
    bool has_flashed;
    int faults, checks;
};

static void expect(struct scene *scene, bool holds, const char *what, const json_t *truth, const char *belief)
{
    scene->checks++;
    if (holds)
        return;
    char *text = json_dumps(truth, JSON_ENCODE_ANY);
    print_error("%s frame %lld: %s is %s, but the bot has %s\n", scene->path, (long long)scene->frame, what,
                text, belief);
    free(text);
    scene->faults++;
}

static void check_count(struct scene *scene, const char *name, int believed, int tolerance)
{
    const json_t *truth = json_object_get(scene->line, name);
    char belief[16];
    snprintf(belief, sizeof(belief), "%d", believed);
    if (truth)
        expect(scene, llabs(json_integer_value(truth) - believed) <= tolerance, name, truth, belief);
}

static int coordinate(const json_t *actor, size_t index)
{
    return (int)json_integer_value(json_array_get(actor, index));
}

static int pixels_from(const json_t *actor, int x, int y)
{
    int dx = abs(x - coordinate(actor, 0)) % WRAP_PX;
    return max_int(min_int(dx, WRAP_PX - dx), abs(y - coordinate(actor, 1)));
}

static bool is_crowded(const struct scene *scene, const json_t *actor)
{
    const char *name;
    const json_t *other;
    json_object_foreach(scene->line, name,
                        other) if (other != actor && json_is_array(other)
                                   && pixels_from(actor, coordinate(other, 0), coordinate(other, 1))
                                          < SPRITE_PX) return true;
    return false;
}

static bool is_at(const struct scene *scene, const struct board_actor *actor, const json_t *truth)
{
    int tolerance = actor->remembered ? REMEMBERED_PX : is_crowded(scene, truth) ? CROWDED_PX : SEEN_PX;
    return actor->present && pixels_from(truth, actor->x, actor->y) <= tolerance;
}

static void check_actor(struct scene *scene, bool holds, const char *name, const json_t *truth,
                        const struct board_actor *actor, const char *mood)
{
    char *belief =
        text_format("[%d, %d] %s%s", actor->x, actor->y, mood, actor->remembered ? ", remembered" : "");
    expect(scene, holds, name, truth, actor->present ? belief : "nothing");
    free(belief);
}

static bool is_in_mood(const json_t *truth, enum ghost_mood mood)
{
    const char *name = json_string_value(json_array_get(truth, 2));
    return name && strcmp(name, TRUTH_MOOD_NAMES[mood]) == 0;
}

/* The board calls a ghost flashing also in the blue frames between the white ones. Only a clock tells when a
 * hidden ghost turns back, so the bot may be one frame early, but never late. */
static bool has_mood_of(const struct scene *scene, const struct board_ghost *ghost, const char *name)
{
    const json_t *truth = json_object_get(scene->line, name);
    return is_in_mood(truth, ghost->mood)
           || (ghost->mood == MOOD_FLASHING && scene->has_flashed && is_in_mood(truth, MOOD_EDIBLE))
           || (ghost->mood == MOOD_DANGEROUS && ghost->actor.remembered
               && is_in_mood(json_object_get(scene->next_line, name), MOOD_DANGEROUS));
}

/* Only a ghost in its own colour shows its name: any other on the board may stand for one that does not. */
static void check_ghost(struct scene *scene, const struct board *board, int name)
{
    const json_t *truth = json_object_get(scene->line, TRUTH_GHOST_NAMES[name]);
    if (!truth)
        return;
    scene->has_flashed |= is_in_mood(truth, MOOD_FLASHING);
    bool found = false;
    for (int other = 0; other < GHOSTS; other++) {
        const struct board_ghost *ghost = &board->ghosts[other];
        if (other == name || ghost->mood != MOOD_DANGEROUS)
            found |= is_at(scene, &ghost->actor, truth) && has_mood_of(scene, ghost, TRUTH_GHOST_NAMES[name]);
    }
    const struct board_ghost *ghost = &board->ghosts[name];
    check_actor(scene, found, TRUTH_GHOST_NAMES[name], truth, &ghost->actor, TRUTH_MOOD_NAMES[ghost->mood]);
}

static void check_line(struct scene *scene, const struct board *board)
{
    int checks_before = scene->checks;
    const json_t *player = json_object_get(scene->line, "player");
    if (player)
        check_actor(scene, is_at(scene, &board->player, player), "player", player, &board->player, "");
    for (int name = 0; name < GHOSTS; name++)
        check_ghost(scene, board, name);
    check_count(scene, "dots", board->pill_count + board->power_pill_count, DOTS_UNDER_HER);
    check_count(scene, "deaths", board->progress.deaths, 0);
    check_count(scene, "levels_cleared", board->progress.levels_cleared, 0);
    check_count(scene, "ghosts_eaten", board->progress.ghosts_eaten, 0);
    if (scene->checks - checks_before != (int)json_object_size(scene->line) - 1)
        fail_msg("%s frame %lld: the truth has an unknown name", scene->path, (long long)scene->frame);
}

static json_t *read_truth(const char *scene_path)
{
    char *path = text_format("%.*s.jsonl", (int)(strrchr(scene_path, '.') - scene_path), scene_path);
    char *text = text_read_file(path, MAX_TRUTH_BYTES);
    assert_non_null(text);
    json_t *truth = json_array();
    for (struct line_reader lines = {.rest = text}; line_reader_next(&lines);) {
        if (strspn(lines.line, " \t") >= lines.length)
            continue;
        json_t *line = json_loadb(lines.line, lines.length, 0, nullptr);
        if (!json_is_integer(json_object_get(line, "frame")))
            fail_msg("%s:%d: expected a JSON object with a frame", path, lines.number);
        json_array_append_new(truth, line);
    }
    free(text);
    free(path);
    return truth;
}

static void scene_agrees_with_its_truth(void **path)
{
    struct scene scene = {.path = *path};
    json_t *truth = read_truth(scene.path);
    struct playback *playback =
        playback_open(&(struct playback_options){.path = scene.path, .bot.agent = agent_find("rules")});
    assert_true(playback && is_recording(scene.path));
    struct playback_frame frame;
    assert_int_equal(playback_next(playback, &frame), READ_FRAME);
    for (size_t i = 0; i < json_array_size(truth); i++) {
        scene.line = json_array_get(truth, i);
        scene.next_line = json_array_get(truth, i + 1);
        scene.frame = json_integer_value(json_object_get(scene.line, "frame"));
        while (frame.index < scene.frame)
            assert_int_equal(playback_next(playback, &frame), READ_FRAME);
        assert_int_equal(frame.index, scene.frame);
        check_line(&scene, frame.output.moment.board);
    }
    playback_close(playback);
    json_decref(truth);
    assert_int_equal(scene.faults, 0);
    assert_true(scene.checks > 0);
}

int main(void)
{
    glob_t scenes;
    if (chdir(SOURCE_FOLDER "/tests/replay/scenes") || glob("*.mkv", 0, nullptr, &scenes))
        return EXIT_FAILURE;
    struct CMUnitTest tests[scenes.gl_pathc];
    for (size_t i = 0; i < scenes.gl_pathc; i++)
        tests[i] = (struct CMUnitTest){scenes.gl_pathv[i], scene_agrees_with_its_truth, nullptr, nullptr,
                                       scenes.gl_pathv[i]};
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    globfree(&scenes);
    return failures;
}
