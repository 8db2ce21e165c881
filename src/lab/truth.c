#include "mspacbot/lab/truth.h"

#include <string.h>

#include "mspacbot/base/numbers.h"

/* A pill is the 2x2 pixels from here on in its tile. */
enum { PILL_PX = 3 };

struct masks {
    uint16_t rows[SPRITE_SLOTS][SPRITE_PX];
};

static bool is_among(int code, int first, int count)
{
    return code >= first && code < first + count;
}

static int count_pixels(const uint16_t rows[SPRITE_PX])
{
    uint64_t words[SPRITE_PX / 4];
    memcpy(words, rows, sizeof words);
    int count = 0;
    for (int i = 0; i < COUNT_OF(words); i++)
        count += __builtin_popcountll(words[i]);
    return count;
}

/* A row of a mask as seen from `dx` pixels further left. */
static uint16_t shifted(unsigned row, int dx)
{
    if (dx <= -SPRITE_PX || dx >= SPRITE_PX)
        return 0;
    return (uint16_t)(dx >= 0 ? row << dx : row >> -dx);
}

static void hide_behind(uint16_t visible[SPRITE_PX], const uint16_t front[SPRITE_PX], int dx, int dy)
{
    for (int y = max_int(dy, 0); y < min_int(SPRITE_PX + dy, SPRITE_PX); y++)
        visible[y] &= (uint16_t)~shifted(front[y - dy], dx);
}

static struct seen_actor see_sprite(const struct sprite *sprites, const struct masks *masks, int slot)
{
    const struct sprite *sprite = &sprites[slot];
    const uint16_t on_screen = shifted(UINT16_MAX, max_int(-sprite->left, 0))
                               & shifted(UINT16_MAX, min_int(SCREEN_WIDTH - SPRITE_PX - sprite->left, 0));
    uint16_t visible[SPRITE_PX];
    for (int y = 0; y < SPRITE_PX; y++)
        visible[y] = masks->rows[slot][y] & on_screen;
    for (int front = 0; front < slot; front++)
        hide_behind(visible, masks->rows[front], sprites[front].left - sprite->left,
                    sprites[front].top - sprite->top);
    if (count_pixels(visible) < TRUTH_LEAST_VISIBLE_PIXELS)
        return (struct seen_actor){.facing = DIR_NONE};
    return (struct seen_actor){.seen = true,
                               .obstructed = memcmp(visible, masks->rows[slot], sizeof visible) != 0,
                               .x = sprite->left + SPRITE_POINT_X,
                               .y = sprite->top + SPRITE_POINT_Y,
                               .facing = DIR_NONE};
}

/* The looks are in the order of their pens. */
static_assert(PENS_EYES - PENS_GHOST == LOOK_EYES && PENS_BLUE_GHOST - PENS_GHOST == LOOK_BLUE, "see above");

static void report_actor(struct sighting *sighting, const struct sprite *sprite, struct seen_actor actor)
{
    const int code = sprite->code;
    if (is_among(code, SPRITE_PLAYER, DIRECTIONS * MOUTHS)) {
        actor.facing = (enum direction)((code - SPRITE_PLAYER) / MOUTHS);
        sighting->player = actor;
    } else if (code < SPRITE_FRUIT) {
        if (code < SPRITE_BLUE_GHOST)
            actor.facing = (enum direction)((code - SPRITE_GHOST) / SKIRTS);
        sighting->ghosts[sighting->ghost_count++] =
            (struct seen_ghost){actor, (enum ghost_look)(sprite->pens - PENS_GHOST)};
    } else if (is_among(code, SPRITE_FRUIT, FRUIT_KINDS)) {
        sighting->fruit = actor;
        sighting->fruit_kind = (enum fruit_kind)(code - SPRITE_FRUIT);
    } else if (is_among(code, SPRITE_GHOST_POINTS, GHOSTS))
        sighting->ghost_points = actor;
}

static void cover_dots(struct sighting *sighting, const struct sprite *sprite, const uint16_t mask[SPRITE_PX])
{
    const struct tile first = tile_of_point(sprite->left, sprite->top);
    for (int i = 0; i < 9; i++) {
        const struct tile tile = tile_at(first.col + i % 3, first.row + i / 3);
        const int dx = tile.col * TILE_PX + PILL_PX - sprite->left;
        const int dy = tile.row * TILE_PX + PILL_PX + BOARD_TOP_PX - sprite->top;
        const unsigned under = (is_among(dy, 0, SPRITE_PX) ? mask[dy] : 0U)
                               | (is_among(dy + 1, 0, SPRITE_PX) ? mask[dy + 1] : 0U);
        if ((under & shifted(3, dx)) != 0 && tile_is_on_board(tile) && maze_is_floor(sighting->maze, tile))
            tile_set_add(&sighting->covered, tile);
    }
}

static void see_sprites(const struct cabinet *cabinet, struct sighting *sighting)
{
    const struct sprite *sprites = cabinet_video(cabinet)->sprites;
    struct masks masks;
    for (int slot = 0; slot < SPRITE_SLOTS; slot++) {
        art_sprite_mask(cabinet_options(cabinet)->art, &sprites[slot], masks.rows[slot]);
        if (sprites[slot].code == SPRITE_NONE)
            continue;
        cover_dots(sighting, &sprites[slot], masks.rows[slot]);
        const struct seen_actor actor = see_sprite(sprites, &masks, slot);
        if (actor.seen)
            report_actor(sighting, &sprites[slot], actor);
    }
}

static bool is_text(struct cell cell)
{
    return cell.code >= TILE_DIGITS && cell.code <= TILE_DASH;
}

static void see_dots(const struct cabinet *cabinet, struct sighting *sighting)
{
    static const int TEXT_ROWS[] = {PLAYER_ONE_ROW, MESSAGE_ROW};
    const struct game *game = cabinet_game(cabinet);
    for (int i = 0; i < COUNT_OF(TEXT_ROWS); i++)
        for (int col = 0; col < BOARD_COLS; col++)
            if (cabinet_video(cabinet)->cells[TEXT_ROWS[i]][col].pens < PENS_MAZE)
                tile_set_add(&sighting->covered, tile_at(col, TEXT_ROWS[i] - BOARD_TOP_ROW));
    for (int row = 0; row < BOARD_ROWS; row++) {
        const uint32_t clear = game->dots.rows[row] & ~sighting->covered.rows[row];
        sighting->pills.rows[row] = clear & sighting->maze->pills.rows[row];
        if (game_power_pills_lit(game))
            sighting->power_pills.rows[row] = clear & sighting->maze->power_pills.rows[row];
    }
}

static void see_hud(const struct video *video, struct sighting *sighting)
{
    const struct cell *scores = video->cells[SCORE_ROW];
    for (int col = 0; col <= SCORE_LAST_COL; col++)
        if (is_among(scores[col].code, TILE_SCORE_DIGITS, 10))
            sighting->score = 10 * max_int(sighting->score, 0) + scores[col].code - TILE_SCORE_DIGITS;
    sighting->lives = sighting->level_fruit = 0;
    for (int col = 0; col < SCREEN_COLS; col += 2) {
        const int code = video->cells[ICON_ROW][col].code;
        sighting->lives += code == TILE_LIFE;
        sighting->level_fruit += is_among(code, TILE_FRUIT, FRUIT_KINDS * ICON_TILES);
    }
    sighting->credit_shown = is_text(video->cells[CREDIT_ROW][CREDIT_COL]);
}

static void see_maze(const struct cabinet *cabinet, struct sighting *sighting)
{
    const struct video *video = cabinet_video(cabinet);
    const int pens = video->cells[BOARD_TOP_ROW][0].pens;
    if (pens < PENS_MAZE)
        return;
    sighting->screen = is_text(video->cells[MESSAGE_ROW][GAME_OVER_COL]) ? SCREEN_GAMEOVER
                       : is_text(video->cells[MESSAGE_ROW][READY_COL])   ? SCREEN_READY
                                                                         : SCREEN_PLAY;
    sighting->maze = &cabinet_rules(cabinet)->maze;
    sighting->walls_flashing = pens == PENS_MAZE_FLASH;
    sighting->colours = sighting->walls_flashing ? UNREADABLE : pens - PENS_MAZE;
    see_sprites(cabinet, sighting);
    see_dots(cabinet, sighting);
}

void truth_sighting(const struct cabinet *cabinet, struct sighting *sighting)
{
    const enum cabinet_mode mode = cabinet_mode(cabinet);
    *sighting = (struct sighting){.screen = SCREEN_NONE,
                                  .colours = UNREADABLE,
                                  .push_start_shown = mode == CABINET_PUSH_START,
                                  .score = UNREADABLE,
                                  .lives = UNREADABLE,
                                  .level_fruit = UNREADABLE,
                                  .player.facing = DIR_NONE};
    if (mode == CABINET_SELF_TEST)
        return;
    see_hud(cabinet_video(cabinet), sighting);
    if (mode != CABINET_GAME && mode != CABINET_DEMO)
        sighting->screen = mode == CABINET_INTERMISSION ? SCREEN_INTERMISSION : SCREEN_ATTRACT;
    see_maze(cabinet, sighting);
}
