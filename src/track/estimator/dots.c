#include <stdlib.h>

#include "mspacbot/base/numbers.h"
#include "state.h"

enum { OWN_DOTS_TILES = 2 };

/* Near her the model knows best, since the picture's dots are a frame ahead of its sprites. */
void dots_correct(struct game *game, const struct game_rules *rules, const struct sighting *sighting,
                  const struct board *board, bool keep_near)
{
    const struct tile her = player_tile(&game->player);
    const uint32_t near_cols = (uint32_t)(0x1fULL << (her.col + 4 - OWN_DOTS_TILES) >> 4);
    for (int row = 0; row < BOARD_ROWS; row++) {
        const uint32_t near = keep_near && abs(row - her.row) <= OWN_DOTS_TILES ? near_cols : 0;
        const uint32_t tracked = board->pills.rows[row] | board->power_pills.rows[row];
        const uint32_t seen = sighting->pills.rows[row] | sighting->power_pills.rows[row];
        game->dots.rows[row] = (tracked & ~near) | ((game->dots.rows[row] | (seen & tracked)) & near);
    }
    /* The model would stop if it took the level for cleared. */
    game->dots_eaten =
        (uint16_t)clamp_int(rules->dot_count - tile_set_count(&game->dots), 0, rules->dot_count - 1);
}
