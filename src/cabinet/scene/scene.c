/* What each mode shows. */
#include <string.h>

#include "actors.h"
#include "hud.h"
#include "mspacbot/base/numbers.h"
#include "playfield.h"

enum { OFF_SCREEN_X = 236, CAST_FIRST_ROW = 12, CAST_ROWS_APART = 3, CAST_X = 67, ENTRANCE_FRAMES = 90 };
enum { GARBAGE_FRAMES = 12 };
enum { CHASE_TOP_Y = 100, CHASE_BOTTOM_Y = 196, CHASE_GAP_PX = 36, CHASE_FRAMES = 220, MEETING_Y = 148 };

static void draw_garbage(struct cabinet *cabinet)
{
    struct rng rng = {(uint64_t)(cabinet->mode_frames / GARBAGE_FRAMES)};
    for (int row = 0; row < SCREEN_ROWS; row++)
        for (int col = 0; col < SCREEN_COLS; col++) {
            struct cell *cell = &cabinet->video.cells[row][col];
            cell->code = (uint8_t)rng_below(&rng, cabinet->options.art->tile_count);
            cell->pens = (uint8_t)rng_below(&rng, PEN_SETS_USED);
        }
}

/* The ghosts walk in one after another, and she comes last. */
static int cast_x(const struct cabinet *cabinet, int member)
{
    return clamp_int(OFF_SCREEN_X - 2 * (cabinet->mode_frames - member * ENTRANCE_FRAMES), CAST_X,
                     OFF_SCREEN_X);
}

static int cast_row(int member)
{
    return CAST_FIRST_ROW + member * CAST_ROWS_APART;
}

static void draw_title(struct cabinet *cabinet)
{
    struct video *video = &cabinet->video;
    write_text(video, 9, 6, PENS_ORANGE_TEXT, "MS PAC-MAN");
    write_text(video, 6, 8, PENS_WHITE_TEXT, "PRACTICE CABINET");
    for (int name = 0; name < GHOSTS; name++)
        if (cast_x(cabinet, name) == CAST_X)
            write_text(video, 12, cast_row(name), (enum pen_set)(PENS_GHOST + name),
                       ghost_name_text((enum ghost_name)name));
    if (cast_x(cabinet, GHOSTS) == CAST_X)
        write_text(video, 12, cast_row(GHOSTS), PENS_YELLOW_TEXT, "MS PAC-MAN");
    write_text(video, 2, 29, PENS_RED_TEXT, "5 COIN  1 START  P PAUSE");
    write_text(video, 7, 31, PENS_RED_TEXT, "ARROWS TO MOVE");
}

static void place_cast(struct cabinet *cabinet)
{
    struct sprite *sprites = cabinet->video.sprites;
    for (int name = 0; name < GHOSTS; name++) {
        const int x = cast_x(cabinet, name);
        sprites[name] = sprite_of_ghost(name, x, cast_row(name) * TILE_PX + 4,
                                        x == CAST_X ? DIR_RIGHT : DIR_LEFT, cabinet->frames);
    }
    sprites[GHOSTS] = sprite_of_player(cast_x(cabinet, GHOSTS), cast_row(GHOSTS) * TILE_PX + 4, DIR_LEFT);
}

static void draw_push_start(struct video *video)
{
    write_text(video, 6, 15, PENS_ORANGE_TEXT, "PUSH START BUTTON");
    write_text(video, 8, 18, PENS_ORANGE_TEXT, "1 PLAYER ONLY");
    write_text(video, 4, 22, PENS_ORANGE_TEXT, "EXTRA LIFE AT 10000");
}

static void draw_intermission(struct cabinet *cabinet)
{
    const int level = cabinet->result.level;
    const char title[] = {'A', 'C', 'T', ' ', (char)('0' + level_intermission(level)), '\0'};
    if (cabinet_shows_bare_maze(cabinet))
        memcpy(cabinet->video.cells[BOARD_TOP_ROW], cabinet->walls, sizeof cabinet->walls);
    else
        write_text(&cabinet->video, 11, 7, PENS_WHITE_TEXT, title);
    hud_draw_fruit(&cabinet->video, level);
}

static struct sprite partner_at(int x, int y)
{
    return sprite_at(SPRITE_PARTNER + (int)mouth_at(x), x, y);
}

/* Each of the two is chased across the screen; then they meet in the middle. */
static void place_players(struct cabinet *cabinet)
{
    struct sprite *sprites = cabinet->video.sprites;
    const int last_x = SCREEN_WIDTH - 2;
    if (cabinet->mode_frames < CHASE_FRAMES) {
        const int x = cabinet->mode_frames * 4 / 3 - SPRITE_PX;
        sprites[0] = sprite_of_ghost(INKY, x - CHASE_GAP_PX, CHASE_TOP_Y, DIR_RIGHT, cabinet->frames);
        sprites[1] =
            sprite_of_ghost(PINKY, last_x - x + CHASE_GAP_PX, CHASE_BOTTOM_Y, DIR_LEFT, cabinet->frames);
        sprites[2] = partner_at(x, CHASE_TOP_Y);
        sprites[3] = sprite_of_player(last_x - x, CHASE_BOTTOM_Y, DIR_LEFT);
        return;
    }
    const int meeting_x = last_x / 2 - TILE_PX;
    const int x = min_int(cabinet->mode_frames - CHASE_FRAMES - SPRITE_PX, meeting_x);
    sprites[2] = partner_at(x, MEETING_Y);
    sprites[3] = sprite_of_player(last_x - x, MEETING_Y, DIR_LEFT);
    if (x == meeting_x)
        sprites[4] = sprite_at(SPRITE_HEART, last_x / 2, MEETING_Y - SPRITE_PX);
}

void scene_draw_tiles(struct cabinet *cabinet)
{
    memset(cabinet->video.cells, 0, sizeof cabinet->video.cells);
    switch (cabinet->mode) {
    case CABINET_SELF_TEST:
        draw_garbage(cabinet);
        return;
    case CABINET_INTERMISSION:
        draw_intermission(cabinet);
        return;
    case CABINET_DEMO:
    case CABINET_GAME:
        playfield_draw_tiles(cabinet);
        return;
    case CABINET_TITLE:
        draw_title(cabinet);
        break;
    case CABINET_PUSH_START:
        draw_push_start(&cabinet->video);
        break;
    }
    hud_draw_scores(cabinet);
    hud_draw_credits(cabinet);
}

void scene_draw_sprites(struct cabinet *cabinet)
{
    memset(cabinet->video.sprites, 0, sizeof cabinet->video.sprites);
    if (cabinet->mode == CABINET_GAME || cabinet->mode == CABINET_DEMO)
        actors_draw(cabinet);
    else if (cabinet->mode == CABINET_TITLE)
        place_cast(cabinet);
    else if (cabinet->mode == CABINET_INTERMISSION)
        place_players(cabinet);
}
