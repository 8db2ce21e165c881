#include "pivot.h"

#include <stdlib.h>

enum { LEAST_SIGHTINGS = 4, MOST_SIGHTINGS = 256 };

/* While she is energised the hardware shifts her too. */
static bool is_plain_chase(const struct sighting *sighting)
{
    for (int i = 0; i < sighting->ghost_count; i++)
        if (sighting->ghosts[i].look >= LOOK_BLUE)
            return false;
    return sighting->ghost_count == GHOSTS;
}

static void learn(struct pivot *pivot, const struct seen_actor *player)
{
    const struct tile tile = tile_of_point(player->x, player->y);
    const int off_lane = player->x - tile_centre_x(tile);
    const bool past_any_corner = abs(player->y - tile_centre_y(tile)) >= 3;
    if (direction_is_horizontal(player->facing) || !past_any_corner || abs(off_lane) > 2)
        return;
    struct drift *drift = player->facing == DIR_UP ? &pivot->up : &pivot->down;
    if (drift->sightings == MOST_SIGHTINGS)
        *drift = (struct drift){drift->sightings / 2, drift->total_px / 2};
    drift->sightings++;
    drift->total_px += off_lane;
}

/* On average she is found over two thirds of a pixel further left going up. */
static bool turns_about_disc(const struct pivot *pivot)
{
    const struct drift *up = &pivot->up, *down = &pivot->down;
    return up->sightings >= LEAST_SIGHTINGS && down->sightings >= LEAST_SIGHTINGS
           && 3 * (down->total_px * up->sightings - up->total_px * down->sightings)
                  > 2 * up->sightings * down->sightings;
}

void pivot_correct(struct pivot *pivot, struct sighting *sighting)
{
    struct seen_actor *player = &sighting->player;
    if (player->facing == DIR_NONE)
        return;
    if (!player->obstructed && is_plain_chase(sighting))
        learn(pivot, player);
    if (turns_about_disc(pivot)) {
        player->x += player->facing == DIR_UP || player->facing == DIR_RIGHT;
        player->y -= player->facing == DIR_UP;
    }
}
