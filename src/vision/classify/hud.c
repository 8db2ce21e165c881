#include "hud.h"

#include "mspacbot/base/numbers.h"

enum {
    PUSH_START_ROW = 15,
    CREDIT_ROW = 35,
    ICONS_Y = 272,
    MOST_LIVES = 5,
    FIRST_FRUIT_X = 192,
    MOST_FRUIT = 7,
};

const struct message HUD_READY = {20, 11, 16, HUE_YELLOW};
const struct message HUD_GAME_OVER = {20, 9, 18, HUE_RED};
const struct message HUD_PLAYER_ONE = {14, 9, 18, HUE_CYAN};

/* How many tiles of a screen row, from `first_col` to `last_col`, hold enough for a letter. */
static int count_letters(const struct plane *plane, int row, int first_col, int last_col)
{
    enum { LEAST_LETTER_PIXELS = 8 };
    int letters = 0;
    for (int col = first_col; col <= last_col; col++) {
        uint64_t pixels = 0;
        for (int y = 0; y < TILE_PX; y++)
            pixels = pixels << TILE_PX | plane_tile_row(plane, col, row * TILE_PX + y);
        letters += pixels != 0 && __builtin_popcountll(pixels) >= LEAST_LETTER_PIXELS;
    }
    return letters;
}

/* She and a banana, or the red ghost and an apple, can reach into six tiles; but they are taller than text.
 */
bool hud_shows(const struct layers *layers, const struct message *message)
{
    enum { LEAST_LETTERS = 5, SURE_LETTERS = 7, MOST_SPILT_PIXELS = 6 };
    const struct plane *plane = &layers->hues[message->hue];
    const int letters = count_letters(plane, message->row, message->first_col, message->last_col);
    const struct rectangle above = {message->first_col * TILE_PX, message->row * TILE_PX - 3,
                                    (message->last_col + 1 - message->first_col) * TILE_PX, 2};
    return letters >= SURE_LETTERS
           || (letters >= LEAST_LETTERS && plane_count(plane, above) <= MOST_SPILT_PIXELS);
}

/* In white, any font: two words of about one length, which PAUSED and GET READY are not. */
static bool shows_white_game_over(const struct layers *layers)
{
    enum { SPACE_PX = 4, OFF_CENTRE_PX = 8 };
    struct message message = HUD_GAME_OVER;
    message.hue = HUE_WHITE;
    if (count_letters(&layers->hues[HUE_WHITE], message.row, message.first_col, message.last_col) < 8)
        return false;
    for (int x = SCREEN_WIDTH / 2 - OFF_CENTRE_PX; x + SPACE_PX <= SCREEN_WIDTH / 2 + OFF_CENTRE_PX; x++)
        if (plane_count(&layers->hues[HUE_WHITE],
                        (struct rectangle){x, message.row * TILE_PX, SPACE_PX, TILE_PX})
            == 0)
            return true;
    return false;
}

enum screen_kind hud_screen_with_maze(const struct layers *layers)
{
    if (hud_shows(layers, &HUD_READY))
        return SCREEN_READY;
    return hud_shows(layers, &HUD_GAME_OVER) || shows_white_game_over(layers) ? SCREEN_GAMEOVER : SCREEN_PLAY;
}

bool hud_shows_push_start(const struct layers *layers)
{
    enum { LEAST_LETTERS = 12 };
    return count_letters(&layers->hues[HUE_ORANGE], PUSH_START_ROW, 4, 24) >= LEAST_LETTERS;
}

enum screen_kind hud_screen_without_maze(const struct layers *layers, const struct sighting *sighting)
{
    enum { LEAST_HEADING_LETTERS = 7, LEAST_COLOURED_PIXELS = 60 };
    static const struct rectangle BOARD = {0, BOARD_TOP_PX, SCREEN_WIDTH, BOARD_ROWS * TILE_PX};
    const int lit = plane_count(&layers->lit, BOARD);
    if (lit == 0 || lit > BOARD.width * BOARD.height / 5)
        return SCREEN_NONE;
    if (sighting->level_fruit > 0 && !sighting->credit_shown)
        return SCREEN_INTERMISSION;
    int coloured = 0;
    for (enum hue hue = 0; hue < HUES; hue++)
        coloured += hue == HUE_WHITE ? 0 : plane_count(&layers->hues[hue], BOARD);
    const bool headed = count_letters(&layers->hues[HUE_WHITE], 0, 9, 18) >= LEAST_HEADING_LETTERS;
    return (headed || sighting->credit_shown) && coloured >= LEAST_COLOURED_PIXELS ? SCREEN_ATTRACT
                                                                                   : SCREEN_NONE;
}

static bool shows_life(const struct layers *layers, int left)
{
    enum { LEAST_PIXELS = 40 };
    return mask_count(plane_cell(&layers->hues[HUE_YELLOW], left, ICONS_Y)) >= LEAST_PIXELS;
}

/* In a row that starts at one of the first two cells from `left`, and goes on by `step`. */
static int count_lives(const struct layers *layers, int left, int step)
{
    left += shows_life(layers, left) ? 0 : step;
    int lives = 0;
    while (lives < MOST_LIVES && shows_life(layers, left + lives * step))
        lives++;
    return lives;
}

/* A bit for each column of the cell in which some of an icon stands. */
static unsigned icon_columns(const struct layers *layers, int left)
{
    const union mask lit = plane_cell(&layers->lit, left, ICONS_Y);
    unsigned once = 0, twice = 0;
    for (int y = 2; y < CELL_PX; y++) {
        twice |= once & lit.rows[y];
        once |= lit.rows[y];
    }
    return twice;
}

/* By the gaps between them, as games space them differently. */
static int count_fruit(const struct layers *layers)
{
    enum { LEAST_WIDTH_PX = 6, MOST_GAP_PX = 9 };
    int fruit = 0, width = 0, gap = 0;
    for (int left = FIRST_FRUIT_X; left > FIRST_FRUIT_X - MOST_FRUIT * CELL_PX; left -= CELL_PX) {
        const unsigned columns = icon_columns(layers, left);
        for (int x = CELL_PX - 1; x >= 0 && gap <= MOST_GAP_PX; x--) {
            const bool filled = (columns >> x & 1) != 0;
            width = filled ? (width + 1) % CELL_PX : 0;
            gap = filled ? 0 : gap + 1;
            fruit += width == LEAST_WIDTH_PX;
        }
    }
    return min_int(fruit, MOST_FRUIT);
}

void hud_read_icons(const struct layers *layers, struct sighting *sighting)
{
    enum { LEAST_CREDIT_LETTERS = 4 };
    sighting->credit_shown = count_letters(&layers->hues[HUE_WHITE], CREDIT_ROW, 2, 7) >= LEAST_CREDIT_LETTERS
                             && count_letters(&layers->lit, CREDIT_ROW, 0, 1) == 0;
    sighting->lives = sighting->credit_shown ? UNREADABLE : count_lives(layers, 0, CELL_PX);
    sighting->level_fruit = count_fruit(layers);
    /* No fruit row is all yellow, so those are lives, in a game that keeps them on the right. */
    const int on_right = count_lives(layers, SCREEN_WIDTH - CELL_PX, -CELL_PX);
    if (sighting->lives == 0 && on_right >= sighting->level_fruit) {
        sighting->lives = on_right;
        sighting->level_fruit = 0;
    }
}
