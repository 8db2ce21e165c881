/* Finds the fruit's place along its routes, from where it has been seen. */
#include "mspacbot/game/fruit.h"

#include <limits.h>
#include <stdlib.h>

#include "lanes.h"
#include "mspacbot/base/numbers.h"
#include "state.h"

enum { LONGEST_ROUTE_FRAMES = 2048, NEAR_PX = 4, GONE_FRAMES = 45, SEARCH_GAP_FRAMES = 6 };

struct match {
    int cost;
    struct fruit fruit;
};

static int trail_error(const struct fruit_track *track, const struct fruit *route, int index)
{
    int error = 0;
    for (int i = 0; i < min_int(track->count, KEPT_FRUIT_PLACES); i++) {
        const struct fruit *then = &route[max_int(index - (track->frames - track->places[i].frames), 0)];
        error += min_int(abs(then->x - track->places[i].x) + abs(then->y - track->places[i].y), 2 * NEAR_PX);
    }
    return error;
}

static void search_route(const struct estimator *estimator, const struct seen_actor *seen, int entry,
                         int exit, struct match *best)
{
    const struct fruit *believed = &estimator->game.fruit;
    struct fruit route[LONGEST_ROUTE_FRAMES];
    struct fruit fruit = *believed;
    fruit_enter(&fruit, estimator->rules.maze.number, entry);
    for (int index = 0; index < LONGEST_ROUTE_FRAMES && fruit_is_out(&fruit); index++) {
        route[index] = fruit;
        if (seen_error(seen, fruit.x, fruit.y) <= NEAR_PX) {
            /* Where routes share a corridor, it keeps to its stage, or else is taken to be early on. */
            const bool keeps_on =
                fruit_is_out(believed) ? fruit.stage >= believed->stage : fruit.stage == FRUIT_ENTERING;
            const int cost = 4 * trail_error(&estimator->fruit, route, index) + 2 * !keeps_on
                             + (fruit.stage != believed->stage || fruit.path != believed->path);
            if (cost < best->cost)
                *best = (struct match){cost, fruit};
        }
        fruit_advance(&fruit, estimator->rules.maze.number);
        if (fruit.stage != FRUIT_ENTERING)
            fruit.path = (uint8_t)exit;
    }
}

static void find_on_routes(struct estimator *estimator, const struct seen_actor *seen)
{
    struct fruit *fruit = &estimator->game.fruit;
    struct match best = {.cost = INT_MAX};
    for (int route = 0; route < FRUIT_PATHS * FRUIT_PATHS && estimator->rules.maze.number > 0; route++)
        search_route(estimator, seen, route / FRUIT_PATHS, route % FRUIT_PATHS, &best);
    const bool found = best.cost <= 4 * NEAR_PX * min_int(estimator->fruit.count, KEPT_FRUIT_PLACES);
    ledger_check(&estimator->ledger, MODEL_FRUIT_ROUTES, found);
    struct lane_place place;
    if (found)
        *fruit = best.fruit;
    else if (lane_nearest(&estimator->rules.maze, seen, DIR_NONE, &place)) {
        fruit->x = (int16_t)place.x;
        fruit->y = (int16_t)place.y;
        fruit->stage = FRUIT_LEAVING;
        fruit->path = FRUIT_OFF_ROUTE;
    }
}

void fruit_correct(struct estimator *estimator, const struct sighting *sighting)
{
    struct fruit_track *track = &estimator->fruit;
    struct fruit *fruit = &estimator->game.fruit;
    const struct seen_actor *seen = &sighting->fruit;
    for (int i = 1; i <= estimator->forecast.steps; i++)
        track->frames += estimator->forecast.states[i].phase == PHASE_PLAY;
    if (!seen->seen || seen->obstructed) {
        if (seen->seen && fruit_is_out(fruit))
            track->seen_frames = track->frames;
        if (track->frames - track->seen_frames > GONE_FRAMES) {
            track->count = 0;
            fruit->stage = fruit_is_out(fruit) ? FRUIT_ABSENT : fruit->stage;
        }
        return;
    }
    const int slot = track->count++ % KEPT_FRUIT_PLACES;
    track->places[slot].frames = track->seen_frames = track->frames;
    track->places[slot].x = seen->x;
    track->places[slot].y = seen->y;
    const bool fits = fruit_is_out(fruit) && seen_error(seen, fruit->x, fruit->y) <= 2;
    track->misses = fits ? 0 : track->misses + 1;
    if (track->misses >= 2 && track->frames >= track->searched_frames + SEARCH_GAP_FRAMES) {
        track->searched_frames = track->frames;
        find_on_routes(estimator, seen);
    }
    fruit->kind = (uint8_t)sighting->fruit_kind;
}
