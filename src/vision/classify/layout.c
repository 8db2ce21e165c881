#include "layout.h"

#include "mspacbot/base/numbers.h"

enum { BOARD_END_PX = BOARD_TOP_PX + BOARD_ROWS * TILE_PX, HALF_TILE_PX = TILE_PX / 2 };

static bool is_floor(const struct layout *layout, int col, int row)
{
    return row >= 0 && row < BOARD_ROWS
           && tile_set_has(&layout->floor, tile_at(clamp_int(col, 0, BOARD_COLS - 1), row));
}

static bool is_within_house(int col, int row)
{
    return col > HOUSE_LEFT_COL && col <= HOUSE_RIGHT_COL && row > HOUSE_TOP_ROW && row <= HOUSE_BOTTOM_ROW;
}

static void remove_wall(struct layout *layout, struct rectangle wall)
{
    plane_remove_area(&layout->corridors, wall);
    plane_remove_area(&layout->lanes,
                      (struct rectangle){wall.x - 1, wall.y - 1, wall.width + 2, wall.height + 2});
}

/* A corridor takes half of each wall tile beside it, so walls are squares about the corners of tiles. */
static void remove_walls(struct layout *layout)
{
    for (int row = 0; row <= BOARD_ROWS; row++)
        for (int col = 0; col <= BOARD_COLS; col++)
            if (!is_floor(layout, col, row) && !is_floor(layout, col - 1, row)
                && !is_floor(layout, col, row - 1) && !is_floor(layout, col - 1, row - 1)
                && !is_within_house(col, row))
                remove_wall(layout, (struct rectangle){col * TILE_PX - HALF_TILE_PX,
                                                       BOARD_TOP_PX + row * TILE_PX - HALF_TILE_PX, TILE_PX,
                                                       TILE_PX});
}

/* Its walls are half a tile thick.  */
static void remove_house(struct layout *layout)
{
    enum {
        LEFT = HOUSE_LEFT_COL * TILE_PX + HALF_TILE_PX,
        TOP = BOARD_TOP_PX + HOUSE_TOP_ROW * TILE_PX + HALF_TILE_PX,
        WIDTH = (HOUSE_RIGHT_COL - HOUSE_LEFT_COL) * TILE_PX,
        HEIGHT = (HOUSE_BOTTOM_ROW - HOUSE_TOP_ROW) * TILE_PX,
        POST = DOOR_LEFT_COL * TILE_PX - LEFT,
        THICK = HALF_TILE_PX,
    };
    static const struct rectangle WALLS[] = {
        {LEFT, TOP, THICK, HEIGHT},
        {LEFT + WIDTH - THICK, TOP, THICK, HEIGHT},
        {LEFT, TOP, POST, THICK},
        {LEFT + WIDTH - POST, TOP, POST, THICK},
        {LEFT, TOP + HEIGHT - THICK, WIDTH, THICK},
    };
    for (int i = 0; i < COUNT_OF(WALLS); i++)
        remove_wall(layout, WALLS[i]);
}

void layout_add_dots(struct layout *layout, const struct tile_set *pills, const struct tile_set *power_pills)
{
    struct maze *maze = &layout->maze;
    for (int row = 0; row < BOARD_ROWS; row++) {
        maze->power_pills.rows[row] |= power_pills->rows[row];
        maze->pills.rows[row] = (maze->pills.rows[row] | pills->rows[row]) & ~maze->power_pills.rows[row];
        for (uint32_t cols = power_pills->rows[row]; cols != 0; cols &= cols - 1)
            plane_remove(&layout->lanes, __builtin_ctz(cols) * TILE_PX - 1, BOARD_TOP_PX + row * TILE_PX - 1,
                         mask_box(0, 0, TILE_PX + 1, TILE_PX + 1));
    }
}

void layout_init(struct layout *layout, const struct maze *maze)
{
    plane_fill_rows(&layout->corridors, BOARD_TOP_PX, BOARD_END_PX);
    layout->lanes = layout->corridors;
    for (int y = BOARD_TOP_PX; y < BOARD_END_PX; y += TILE_PX)
        for (int x = 0; x < SCREEN_WIDTH; x += TILE_PX)
            plane_remove(&layout->lanes, x, y, mask_box(2, 2, 5, 5));
    remove_house(layout);
    if (maze == nullptr) {
        for (int row = 0; row < BOARD_ROWS; row++)
            layout->floor.rows[row] = (1U << BOARD_COLS) - 1;
        return;
    }
    layout->maze = *maze;
    layout->flaws = maze_flaws(maze);
    layout->floor = floor_of_maze(maze);
    layout->walls = walls_beside(&layout->floor);
    remove_walls(layout);
    layout_add_dots(layout, &maze->pills, &maze->power_pills);
}

int layout_missing_walls(const struct layout *layout, const struct tile_set *drawn)
{
    const struct tile_set missing = tile_set_without(&layout->walls, drawn);
    return tile_set_count(&missing);
}

int layout_blocked_floor(const struct layout *layout, const struct tile_set *drawn)
{
    const struct tile_set clear = tile_set_without(&layout->floor, drawn);
    return tile_set_count(&layout->floor) - tile_set_count(&clear);
}
