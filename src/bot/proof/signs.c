#include "signs.h"

#include <stdlib.h>

#include "mspacbot/base/numbers.h"

static void add_tiles_near(struct tile_set *tiles, const struct seen_actor *actor)
{
    enum { REACH_PX = 10 };
    const struct tile first = tile_of_point(actor->x - REACH_PX, actor->y - REACH_PX);
    const struct tile last = tile_of_point(actor->x + REACH_PX, actor->y + REACH_PX);
    for (int row = first.row; actor->seen && row <= last.row; row++)
        for (int col = first.col; col <= last.col; col++)
            if (tile_is_on_board(tile_at(col, row)))
                tile_set_add(tiles, tile_at(col, row));
}

struct tile_set tiles_near_sprites(const struct sighting *sighting)
{
    struct tile_set tiles = {0};
    add_tiles_near(&tiles, &sighting->player);
    add_tiles_near(&tiles, &sighting->fruit);
    add_tiles_near(&tiles, &sighting->ghost_points);
    for (int i = 0; i < sighting->ghost_count; i++)
        add_tiles_near(&tiles, &sighting->ghosts[i].actor);
    return tiles;
}

bool level_is_ending(const struct sighting *sighting)
{
    enum { MOST_PILLS = 3 };
    return tile_set_count(&sighting->pills) <= MOST_PILLS || sighting->screen == SCREEN_GAMEOVER;
}

int gap_between_px(const struct seen_actor *a, const struct seen_actor *b)
{
    const int across = abs(a->x - b->x);
    return max_int(min_int(across, abs(SCREEN_WIDTH - across)), abs(a->y - b->y));
}

bool play_is_breaking_off(const struct sighting *sighting)
{
    enum { TOUCHING_PX = 14 };
    for (int i = 0; i < sighting->ghost_count; i++)
        if (gap_between_px(&sighting->ghosts[i].actor, &sighting->player) <= TOUCHING_PX)
            return true;
    return level_is_ending(sighting) || !sighting->player.seen || sighting->ghost_count == 0;
}

int count_tiles_outside(const struct tile_set *set, const struct tile_set *first,
                        const struct tile_set *second)
{
    struct tile_set rest;
    for (int row = 0; row < BOARD_ROWS; row++)
        rest.rows[row] = set->rows[row] & ~first->rows[row] & ~second->rows[row];
    return tile_set_count(&rest);
}
