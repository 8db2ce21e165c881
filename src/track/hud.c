/* The score, the lives and the level, from what the screen shows of them. None of it need be readable. */
#include <string.h>

#include "mspacbot/base/numbers.h"
#include "parts.h"

enum {
    LARGEST_SCORE_STEP = 7000, /* a banana and a fourth ghost */
    STALE_SCORE_US = 10000000,
    DOTS_HIDE_PRIZE_US = 1000000, /* in which she can eat a prize's worth of dots */
    FRESH_PERCENT = 75,
    MOST_FRESH_SCORE = 1000,
    FULL_FRUIT_ROW = 7,
    LEVELS_TO_TRY = 22, /* enough to meet every look of a level */
};

void hud_start(struct tracker *tracker)
{
    tracker->hud = (struct hud){
        .last_score = UNREADABLE, .last_lives = UNREADABLE, .believed_score = UNREADABLE, .counted_level = 1};
    tracker->board.progress =
        (struct progress){.score = UNREADABLE, .lives = UNREADABLE, .level = 1, .prizes_are_known = true};
}

static bool score_follows(int score, int earlier)
{
    return earlier != UNREADABLE && score >= earlier && score - earlier <= LARGEST_SCORE_STEP;
}

/* A reading that does not follow from the score is believed once the next one follows from it, and only in
 * play: a game may clear its score while its last maze still shows. */
static void update_score(struct hud *hud, struct progress *progress, struct update *update)
{
    const int score = update->sighting->score;
    const bool plays = progress->phase == LIFE_PLAYING && update->moving_us > 0;
    if (score != UNREADABLE
        && (hud->believed_score == UNREADABLE || score_follows(score, hud->believed_score)
            || (score_follows(score, hud->last_score) && (plays || score > hud->believed_score)))) {
        hud->wraps += hud->believed_score - score > SCORE_WRAP * 9 / 10;
        const int total = hud->wraps * SCORE_WRAP + score;
        update->points = progress->score == UNREADABLE ? 0 : total - progress->score;
        progress->prizes_are_known &= update->points >= 0 && update->points <= LARGEST_SCORE_STEP;
        progress->score = total;
        hud->believed_score = score;
        hud->unreadable_us = 0;
    } else if (plays) {
        hud->unreadable_us = min_int(hud->unreadable_us + update->moving_us, STALE_SCORE_US);
        progress->prizes_are_known &=
            hud->believed_score != UNREADABLE && hud->unreadable_us < DOTS_HIDE_PRIZE_US;
        progress->score = hud->unreadable_us == STALE_SCORE_US ? UNREADABLE : progress->score;
    }
    hud->last_score = score == UNREADABLE ? hud->last_score : score;
}

static bool level_shows(int level, struct level_signs signs)
{
    return (signs.maze == 0 || signs.maze == level_maze_number(level))
           && (signs.colours == UNREADABLE || signs.colours == (int)level_colours(level))
           && (signs.fruit <= 0 || signs.fruit == min_int(level, FULL_FRUIT_ROW));
}

/* The first level, from the counted one, that looks like this. Another game's fruit row and colours may not
 * be the arcade's, and with a maze that is not, only both together count. Nor need its mazes come in the
 * arcade's order, so after the first level only a fruit row overrules the count. */
static int level_of_signs(int counted, struct level_signs signs, bool is_first)
{
    const struct level_signs readings[] = {
        signs, {signs.maze, signs.colours, UNREADABLE}, {signs.maze, UNREADABLE, signs.fruit}};
    const int usable = signs.maze != 0 ? COUNT_OF(readings) : signs.fruit > 0 && signs.colours != UNREADABLE;
    for (int i = 0; i < usable; i++)
        for (int level = counted; level < counted + LEVELS_TO_TRY; level++)
            if ((is_first || readings[i].fruit > 0) && level_shows(level, readings[i]))
                return level;
    return counted;
}

static bool shows_new_game(const struct sighting *sighting)
{
    return sighting->score <= MOST_FRESH_SCORE
           && tile_set_count(&sighting->pills) * 100
                  >= tile_set_count(&sighting->maze->pills) * FRESH_PERCENT;
}

static void update_level(struct hud *hud, struct progress *progress, const struct sighting *sighting)
{
    const struct level_signs signs = {sighting->maze->number, sighting->colours, sighting->level_fruit};
    if (memcmp(&signs, &hud->signs, sizeof signs) != 0) {
        hud->signs = signs;
        hud->signs_repeated = 0;
    } else if (hud->signs_repeated == 0) {
        hud->signs_repeated = 1;
        /* A full row of fruit fits any later level. */
        if (progress->level_is_known && hud->counted_level >= FULL_FRUIT_ROW)
            return;
        progress->level = level_of_signs(hud->counted_level, signs, hud->counted_level == 1);
        progress->level_is_known |= signs.fruit > 0
                                        ? progress->level == signs.fruit && signs.fruit < FULL_FRUIT_ROW
                                        : progress->level == 1 && shows_new_game(sighting);
    }
}

void hud_update(struct tracker *tracker, struct update *update)
{
    const struct sighting *sighting = update->sighting;
    struct hud *hud = &tracker->hud;
    struct progress *progress = &tracker->board.progress;
    update_score(hud, progress, update);
    /* Games take the icon of a lost life away at different times. */
    if (sighting->lives == hud->last_lives && progress->phase != LIFE_LOST && !tracker->life.is_touched)
        progress->lives = sighting->lives;
    hud->last_lives = sighting->lives;
    hud->most_lives = max_int(hud->most_lives, progress->lives);
    if (progress->phase != LIFE_LEVEL_WON && !sighting->walls_flashing)
        update_level(hud, progress, sighting);
}

void hud_next_level(struct tracker *tracker)
{
    tracker->hud.counted_level = ++tracker->board.progress.level;
    tracker->hud.signs_repeated = 0;
    tracker->hud.signs = (struct level_signs){.maze = UNREADABLE};
}
