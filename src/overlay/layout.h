/* Where things stand, in units that are pixels at the overlay's own size. */
#pragma once

#include "draw/canvas.h"
#include "mspacbot/overlay/view.h"

/* The game's screen stands in the stage, with a margin of one tile for targets that lie off it. */
enum { GAME_PIXEL = 2, TILE_SIZE = TILE_PX * GAME_PIXEL };
enum { STAGE_WIDTH = SCREEN_WIDTH * GAME_PIXEL + 2 * TILE_SIZE, GAP = 6, TRANSPORT_HEIGHT = 56 };

static inline struct box stage_box(void)
{
    return (struct box){0, 0, STAGE_WIDTH, OVERLAY_HEIGHT};
}

static inline struct box screen_box(void)
{
    return box_inset(stage_box(), TILE_SIZE, TILE_SIZE);
}

static inline struct box panel_box(void)
{
    return box_inset((struct box){STAGE_WIDTH, 0, OVERLAY_WIDTH - STAGE_WIDTH, OVERLAY_HEIGHT}, 10, 8);
}

/* The middle of the sprite whose point is (x, y) on the game's screen. */
static inline struct point stage_point(int x, int y)
{
    return (struct point){(float)(TILE_SIZE + (x + 1) * GAME_PIXEL), (float)(TILE_SIZE + y * GAME_PIXEL)};
}

static inline struct point stage_tile(struct tile tile)
{
    return stage_point(tile_centre_x(tile), tile_centre_y(tile));
}

static inline struct box tile_box(struct point centre)
{
    return box_around(centre, TILE_SIZE / 2.0F, TILE_SIZE / 2.0F);
}

/* A tile's box, less a gap that is as wide between all tiles at any scale. */
static inline struct box cell_box(const struct canvas *canvas, struct tile tile)
{
    return box_inset(canvas_snapped(canvas, tile_box(stage_tile(tile))), 1 / canvas->scale,
                     1 / canvas->scale);
}
