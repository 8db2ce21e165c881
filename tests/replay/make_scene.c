/* make_scene NAME SEED FROM TO
 * Writes NAME.mkv and NAME.jsonl: those seconds of the game that `mspacbot bench --seed SEED` plays, and the
 * cabinet's truth for each frame. */
#include <math.h>
#include <stdlib.h>

#include "mspacbot/agent/builtin.h"
#include "mspacbot/base/log.h"
#include "mspacbot/bot/bot.h"
#include "mspacbot/lab/trial.h"
#include "mspacbot/text/output_file.h"
#include "mspacbot/text/text.h"
#include "support/scene_truth.h"

/* A bot that comes into a game cannot know at once what lies under the sprites. */
enum { SETTLING_US = 700000 };

struct shoot {
    struct recorder_options recording;
    int64_t from_us, start_us;
    struct recorder *recorder;
    int64_t steps, frames;
    struct game_result before, after;
    FILE *truth;
};

static enum ghost_mood true_mood(const struct game *game, const struct ghost *ghost)
{
    if (ghost_is_eyes(ghost) || ghost->bodiless)
        return MOOD_EYES;
    return !ghost->blue ? MOOD_DANGEROUS : game->white ? MOOD_FLASHING : MOOD_EDIBLE;
}

static void write_frame(const struct shoot *shoot, const struct cabinet *cabinet)
{
    const struct game *shown = cabinet_shown_game(cabinet), *game = cabinet_game(cabinet);
    if (shown->phase != PHASE_PLAY || game->phase != PHASE_PLAY)
        return;
    fprintf(shoot->truth, "{\"frame\":%lld,\"dots\":%d,\"player\":[%d,%d]", (long long)shoot->frames,
            tile_set_count(&game->dots), shown->player.x, shown->player.y);
    for (int name = 0; name < GHOSTS; name++) {
        const struct ghost *ghost = &shown->ghosts[name];
        fprintf(shoot->truth, ",\"%s\":[%d,%d,\"%s\"]", TRUTH_GHOST_NAMES[name], ghost->x, ghost->y,
                TRUTH_MOOD_NAMES[true_mood(shown, ghost)]);
    }
    fputs("}\n", shoot->truth);
}

static void watch(void *context, const struct cabinet *cabinet, const struct moment *moment)
{
    struct shoot *shoot = context;
    if (shoot->steps++ == 0)
        shoot->start_us = moment->board->time_us;
    int64_t scene_us = moment->board->time_us - shoot->start_us - shoot->from_us;
    if (scene_us < 0)
        return;
    shoot->after = *cabinet_result(cabinet);
    if (!shoot->recorder) {
        shoot->before = shoot->after;
        shoot->recording.first_step = shoot->steps - 1;
        shoot->recorder = recorder_create(&shoot->recording);
        if (!shoot->recorder)
            exit(EXIT_FAILURE);
    }
    recorder_watch(shoot->recorder, moment);
    if (scene_us >= SETTLING_US)
        write_frame(shoot, cabinet);
    shoot->frames++;
}

static bool shoot_scene(struct shoot *shoot, int64_t seed, double to_seconds)
{
    const struct agent_type *agent = agent_find(shoot->recording.setup.agent);
    struct art *art = art_create(nullptr);
    const struct trial trial = {
        .agent = agent,
        .period_ms = agent->period_ms,
        .cabinet = {.level = 1, .lives = 3, .art = art},
        .lag_frames = 2,
        .jitter_percent = 10,
        .levels = LAST_LEVEL,
        .seconds = to_seconds,
        .watch = watch,
        .watch_context = shoot,
    };
    struct outcome outcome;
    trial_play(&trial, seed, &(struct trial_control){0}, &outcome);
    art_destroy(art);
    if (!shoot->recorder) {
        log_error("the game is over before FROM");
        return false;
    }
    fprintf(shoot->truth, "{\"frame\":%lld,\"deaths\":%d,\"levels_cleared\":%d,\"ghosts_eaten\":%d}\n",
            (long long)shoot->frames - 1, shoot->after.deaths - shoot->before.deaths,
            shoot->after.levels_cleared - shoot->before.levels_cleared,
            shoot->after.ghosts_eaten - shoot->before.ghosts_eaten);
    return recorder_finish(shoot->recorder);
}

int main(int argc, char **argv)
{
    double seed, from, to;
    if (argc != 5 || !text_to_number(argv[2], true, 0, INT32_MAX, &seed)
        || !text_to_number(argv[3], false, 0, INT32_MAX, &from)
        || !text_to_number(argv[4], false, from + 1, INT32_MAX, &to)) {
        log_error("usage: make_scene NAME SEED FROM TO, with at least a second from FROM to TO");
        return EXIT_FAILURE;
    }
    char *video_path = text_format("%s.mkv", argv[1]), *truth_path = text_format("%s.jsonl", argv[1]);
    struct text_builder truth;
    struct shoot shoot = {
        .recording = {.file = video_path, .may_wait = true, .setup = {.agent = "rules", .settings = ""}},
        .from_us = llround(from * 1e6),
        .truth = text_builder_start(&truth),
    };
    bool made = shoot_scene(&shoot, (int64_t)seed, to);
    char *text = text_builder_finish(&truth);
    made = made && output_file_save(truth_path, text, false);
    free(text);
    free(truth_path);
    free(video_path);
    return made ? EXIT_SUCCESS : EXIT_FAILURE;
}
