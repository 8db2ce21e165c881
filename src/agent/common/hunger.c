#include "hunger.h"

int hunger_percent(struct hunger *hunger, const struct board *board, int patience_ms)
{
    const int dots = board->pill_count + board->power_pill_count;
    if (dots != hunger->dots || board->progress.phase != LIFE_PLAYING)
        *hunger = (struct hunger){dots, board->time_us};
    const int64_t percent = (board->time_us - hunger->since_us) / 10 / patience_ms - 100;
    return percent < 0 ? 0 : percent > 100 ? 100 : (int)percent;
}
