#include "layers.h"
#include "overlay/layout.h"

/* How far a sprite reaches from the middle of its cell, and so into the walls' tiles. */
enum { SPRITE_REACH_PX = 7, WALL_WEIGHT = 84, DARK_BITS = 0x3f3f3f };

static struct rectangle sprite_area(int x, int y)
{
    return rectangle_overlap((struct rectangle){x + 1 - SPRITE_REACH_PX, y - SPRITE_REACH_PX,
                                                2 * SPRITE_REACH_PX, 2 * SPRITE_REACH_PX},
                             (struct rectangle){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT});
}

static void dim_walls(struct picture *dimmed, const struct picture *bright, const struct maze *maze)
{
    picture_copy(dimmed, bright);
    for (int y = BOARD_TOP_PX; y < BOARD_TOP_PX + BOARD_ROWS * TILE_PX; y++) {
        uint32_t *row = picture_row(dimmed, y);
        for (int x = 0; x < SCREEN_WIDTH; x++)
            row[x] = blended(0, row[x], WALL_WEIGHT);
    }
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < BOARD_COLS; col++) {
            if (maze->cells[row][col] != MAZE_FLOOR)
                continue;
            const struct tile tile = tile_at(col, row);
            const struct rectangle area = sprite_area(tile_centre_x(tile), tile_centre_y(tile));
            const struct picture from = picture_part(bright, area);
            struct picture to = picture_part(dimmed, area);
            picture_copy(&to, &from);
        }
}

void draw_screen(const struct canvas *canvas, const struct screen *screen, const struct maze *maze)
{
    const struct picture bright = picture_of_screen(screen);
    if (!maze) {
        canvas_picture(canvas, &bright, screen_box());
        return;
    }
    struct picture dimmed;
    picture_init(&dimmed, SCREEN_WIDTH, SCREEN_HEIGHT);
    dim_walls(&dimmed, &bright, maze);
    canvas_picture(canvas, &dimmed, screen_box());
    picture_destroy(&dimmed);
}

static void draw_sprite(const struct canvas *canvas, const struct screen *screen,
                        const struct board_actor *actor)
{
    if (!actor->present)
        return;
    const struct rectangle area = sprite_area(actor->x, actor->y);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) {
            const uint32_t colour = screen->pixels[y][x] & 0xffffff;
            const struct point corner = stage_point(x - 1, y);
            if (colour & ~(uint32_t)DARK_BITS)
                canvas_block(canvas, (struct box){corner.x, corner.y, GAME_PIXEL, GAME_PIXEL}, colour);
        }
}

void draw_sprites(const struct canvas *canvas, const struct screen *screen, const struct board *board)
{
    for (int name = 0; name < GHOSTS; name++)
        draw_sprite(canvas, screen, &board->ghosts[name].actor);
    draw_sprite(canvas, screen, &board->fruit);
    draw_sprite(canvas, screen, &board->player);
}
