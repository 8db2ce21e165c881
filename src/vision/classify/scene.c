#include "scene.h"

#include "hud.h"

/* Only that hue, as sprites pass in front. */
static void explain(struct scene *scene, struct rectangle area, enum hue hue)
{
    for (int x = area.x; x < area.x + area.width; x += CELL_PX) {
        const union mask hued = plane_cell(&scene->layers->hues[hue], x, area.y);
        plane_remove(&scene->open, x, area.y, mask_and(hued, mask_box(0, 0, CELL_PX - 1, area.height - 1)));
    }
}

static void explain_message(struct scene *scene, const struct message *message)
{
    const int letters = message->last_col + 1 - message->first_col;
    explain(scene,
            (struct rectangle){message->first_col * TILE_PX, message->row * TILE_PX - 1, letters * TILE_PX,
                               TILE_PX + 2},
            message->hue);
    scene->written.rows[message->row - BOARD_TOP_PX / TILE_PX] |= ((1U << letters) - 1) << message->first_col;
}

void scene_start(struct scene *scene, const struct layout *layout, enum screen_kind screen)
{
    static const struct rectangle DOOR = {DOOR_LEFT_COL * TILE_PX, BOARD_TOP_PX + HOUSE_TOP_ROW * TILE_PX + 5,
                                          CELL_PX, 2};
    scene->open = layout->corridors;
    scene->lanes = &layout->lanes;
    scene->written = (struct tile_set){0};
    explain(scene, DOOR, HUE_PINK);
    if (screen == SCREEN_PLAY)
        return;
    explain_message(scene, screen == SCREEN_READY ? &HUD_READY : &HUD_GAME_OVER);
    if (hud_shows(scene->layers, &HUD_PLAYER_ONE))
        explain_message(scene, &HUD_PLAYER_ONE);
}
