#include "playfield.h"

#include <string.h>

#include "hud.h"

enum { PLAYER_ONE_COL = 9 };

static uint8_t level_pens(const struct cabinet *cabinet)
{
    return (uint8_t)(PENS_MAZE + level_colours(cabinet->rules.level));
}

void scene_prepare_walls(struct cabinet *cabinet)
{
    struct wall_layout layout;
    art_lay_walls(cabinet->options.art, &cabinet->rules.maze, &layout);
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < BOARD_COLS; col++) {
            const uint8_t code = layout.codes[row][col];
            cabinet->walls[row][col] =
                (struct cell){code, code == TILE_DOOR ? PENS_GHOST + PINKY : level_pens(cabinet)};
        }
}

static void draw_dots(struct cabinet *cabinet)
{
    const uint8_t power_code = game_power_pills_lit(&cabinet->game) ? TILE_POWER_PILL : TILE_BLANK;
    for (int row = 0; row < BOARD_ROWS; row++)
        for (uint32_t dots = cabinet->game.dots.rows[row]; dots; dots &= dots - 1) {
            const int col = __builtin_ctz(dots);
            const bool power = tile_set_has(&cabinet->rules.maze.power_pills, tile_at(col, row));
            cabinet->video.cells[BOARD_TOP_ROW + row][col].code = power ? power_code : TILE_PILL;
        }
}

static void flash_walls(struct video *video, bool white)
{
    for (int row = BOARD_TOP_ROW; row < BOARD_TOP_ROW + BOARD_ROWS; row++)
        for (int col = 0; col < BOARD_COLS; col++) {
            struct cell *cell = &video->cells[row][col];
            if (cell->code == TILE_DOOR)
                cell->code = TILE_BLANK;
            if (white)
                cell->pens = PENS_MAZE_FLASH;
        }
}

static void draw_maze(struct cabinet *cabinet)
{
    const struct game *game = &cabinet->game;
    if (!shows_maze(game))
        return;
    memcpy(cabinet->video.cells[BOARD_TOP_ROW], cabinet->walls, sizeof cabinet->walls);
    draw_dots(cabinet);
    if (game->phase == PHASE_LEVEL_CLEAR && game->phase_frames >= CLEAR_FROZEN_FRAMES)
        flash_walls(&cabinet->video,
                    (game->phase_frames - CLEAR_FROZEN_FRAMES) / CLEAR_FLASH_FRAMES % 2 == 0);
}

void playfield_draw_tiles(struct cabinet *cabinet)
{
    struct video *video = &cabinet->video;
    const struct game *game = &cabinet->game;
    draw_maze(cabinet);
    hud_draw_scores(cabinet);
    hud_draw_fruit(video, cabinet->rules.level);
    if (cabinet->mode == CABINET_DEMO || game->phase == PHASE_GAME_OVER) {
        write_text(video, GAME_OVER_COL, MESSAGE_ROW, PENS_RED_TEXT, "GAME  OVER");
        hud_draw_credits(cabinet);
        return;
    }
    hud_draw_lives(video, game->phase == PHASE_NEW_GAME ? game->lives : game->lives - 1);
    if (game->phase == PHASE_NEW_GAME)
        write_text(video, PLAYER_ONE_COL, PLAYER_ONE_ROW, PENS_CYAN_TEXT, "PLAYER ONE");
    if (game->phase == PHASE_NEW_GAME || game->phase == PHASE_READY)
        write_text(video, READY_COL, MESSAGE_ROW, PENS_YELLOW_TEXT, "READY!");
}
