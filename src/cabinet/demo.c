#include "demo.h"

/* In each new tile she takes any way but back, and likes a pill best. */
enum direction demo_stick(struct demo *demo, const struct game *game, const struct maze *maze,
                          struct rng *rng)
{
    const struct tile tile = player_tile(&game->player);
    if (tile_equal(tile, demo->tile))
        return demo->stick;
    demo->tile = tile;
    const unsigned first = (unsigned)rng_below(rng, DIRECTIONS);
    for (unsigned turn = 0; turn < DIRECTIONS; turn++) {
        const enum direction way = (first + turn) % DIRECTIONS;
        if (way == direction_opposite(game->player.direction) || !maze_is_open(maze, tile, way))
            continue;
        demo->stick = way;
        if (tile_set_has(&game->dots, tile_step(tile, way)))
            break;
    }
    return demo->stick;
}
