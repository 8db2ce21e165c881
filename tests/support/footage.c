#include "support/footage.h"

#include <stdlib.h>

#include "cabinet/demo.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/cabinet/painter.h"
#include "mspacbot/lab/truth.h"
#include "mspacbot/maze/source.h"
#include "support/test.h"

/* Still pictures count for little, so that the figures are mostly about play. */
enum { LIVES = 30, STILL_FRAMES_A_STEP = 12 };

struct footage {
    struct art *art;
    struct maze_source *mazes;
    struct cabinet *cabinet;
    struct painter *painter;
    struct demo player;
    struct rng rng;
};

struct footage *footage_create(const char *art_folder, const char *mazes, uint64_t seed)
{
    static const int LEVELS[FOOTAGE_LEVELS] = {1, 3, 6, 10, 14, 18, 2, 4, 5, 7};
    struct footage *footage = memory_zeroed(1, sizeof *footage);
    footage->art = art_create(art_folder);
    assert_non_null(footage->art);
    footage->mazes = mazes != nullptr ? maze_source_create(mazes) : nullptr;
    footage->cabinet = cabinet_create(&(struct cabinet_options){.seed = seed,
                                                                .level = LEVELS[seed % FOOTAGE_LEVELS],
                                                                .lives = LIVES,
                                                                .mazes = footage->mazes,
                                                                .art = footage->art});
    footage->painter = painter_create(footage->art);
    footage->rng = rng_stream(seed, 0);
    cabinet_start_game(footage->cabinet);
    return footage;
}

void footage_destroy(struct footage *footage)
{
    painter_destroy(footage->painter);
    cabinet_destroy(footage->cabinet);
    if (footage->mazes != nullptr)
        maze_source_destroy(footage->mazes);
    art_destroy(footage->art);
    free(footage);
}

const struct screen *footage_next(struct footage *footage, int frames, struct sighting *truth)
{
    struct cabinet *cabinet = footage->cabinet;
    const struct game *game = cabinet_game(cabinet);
    for (int left = frames * STILL_FRAMES_A_STEP; left > 0;) {
        const enum direction stick =
            demo_stick(&footage->player, game, &cabinet_rules(cabinet)->maze, &footage->rng);
        cabinet_step(cabinet, (struct cabinet_inputs){.stick = stick});
        left -= cabinet_mode(cabinet) == CABINET_GAME && game->phase == PHASE_PLAY ? STILL_FRAMES_A_STEP : 1;
    }
    truth_sighting(cabinet, truth);
    return painter_paint(footage->painter, cabinet_video(cabinet));
}
