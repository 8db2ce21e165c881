#include "mspacbot/bot/proof.h"

#include <math.h>
#include <stdlib.h>

#include "censor.h"
#include "motion.h"
#include "mspacbot/base/memory.h"
#include "response.h"

struct proof {
    struct censor censor;
    struct motion motion;
    struct response response;

    enum standing censored; /* like the next two, of the last picture */
    int64_t time_us;
    struct playfield playfield;
};

struct proof *proof_create(void)
{
    struct proof *proof = memory_zeroed(1, sizeof *proof);
    censor_init(&proof->censor);
    return proof;
}

void proof_destroy(struct proof *proof)
{
    if (proof)
        censor_destroy(&proof->censor);
    free(proof);
}

const char *standing_reason(enum standing standing)
{
    static const char *const REASONS[] = {
        [STANDING_STILL] = "waiting: nothing has moved yet, so this may be only a picture of the game",
        [STANDING_IGNORES_STICK] =
            "waiting: she does not follow our keys, so this may be only a video of the game",
        [STANDING_IGNORES_BUTTONS] = "waiting: the game ignores our coin and start keys; start it yourself",
        [STANDING_BLANK] = "waiting: the picture is black",
        [STANDING_COVERED] = "waiting: something covers part of the game",
        [STANDING_FOREIGN] = "waiting: the picture is not the game",
    };
    return REASONS[standing];
}

static bool is_same_place(const struct playfield *a, const struct playfield *b)
{
    const double shift = fmax(fmax(fabs(a->x - b->x), fabs(a->y - b->y)), fabs(a->width - b->width));
    return shift <= a->width / BOARD_COLS;
}

void proof_censor(struct proof *proof, struct screen *screen, const struct playfield *playfield,
                  int64_t time_us)
{
    proof->time_us = time_us;
    proof->censored = STANDING_FOREIGN;
    if (!playfield)
        return;
    if (!is_same_place(playfield, &proof->playfield))
        motion_note_move(&proof->motion);
    proof->playfield = *playfield;
    proof->censored = censor_screen(&proof->censor, screen, time_us);
}

enum standing proof_judge(struct proof *proof, const struct screen *screen, const struct sighting *sighting,
                          struct held_keys held)
{
    if (proof->censored == STANDING_COVERED || proof->censored == STANDING_FOREIGN)
        motion_forget(&proof->motion);
    if (!standing_shows_game(proof->censored))
        return proof->censored;
    censor_follow(&proof->censor, sighting, proof->time_us);
    const bool runs = motion_follow(&proof->motion, screen, sighting, held.button, proof->time_us);
    const enum standing responding = response_follow(&proof->response, sighting, held, proof->time_us);
    return runs ? responding : STANDING_STILL;
}
