#include "hud.h"

#include <string.h>

#include "mspacbot/base/numbers.h"

enum {
    LARGEST_SCORE_STEP = 7000, /* a banana and a fourth ghost */
    STALE_SCORE_US = 10000000,
    FULL_FRUIT_ROW = 7,
    LEVELS_TO_TRY = 22, /* enough to meet every look of a level */
};

void hud_start(struct hud *hud, struct progress *progress)
{
    *hud = (struct hud){
        .last_score = UNREADABLE, .last_lives = UNREADABLE, .believed_score = UNREADABLE, .counted_level = 1};
    *progress = (struct progress){.score = UNREADABLE, .lives = UNREADABLE, .level = 1};
}

static bool score_follows(int score, int earlier)
{
    return earlier != UNREADABLE && score >= earlier && score - earlier <= LARGEST_SCORE_STEP;
}

/* A reading that does not follow from the score is believed once the next one follows from it. */
static void update_score(struct hud *hud, struct progress *progress, int score, int elapsed_us)
{
    if (score == UNREADABLE) {
        if (progress->phase == LIFE_PLAYING)
            hud->unreadable_us = min_int(hud->unreadable_us + elapsed_us, STALE_SCORE_US);
        if (hud->unreadable_us == STALE_SCORE_US)
            progress->score = UNREADABLE;
        return;
    }
    if (hud->believed_score == UNREADABLE || score_follows(score, hud->believed_score)
        || score_follows(score, hud->last_score)) {
        hud->wraps += hud->believed_score - score > SCORE_WRAP * 9 / 10;
        hud->believed_score = score;
        hud->unreadable_us = 0;
        progress->score = hud->wraps * SCORE_WRAP + score;
    }
    hud->last_score = score;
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

static void update_level(struct hud *hud, struct progress *progress, const struct sighting *sighting)
{
    const struct level_signs signs = {sighting->maze->number, sighting->colours, sighting->level_fruit};
    if (memcmp(&signs, &hud->signs, sizeof signs) != 0) {
        hud->signs = signs;
        hud->signs_repeated = 0;
    } else if (hud->signs_repeated == 0) {
        hud->signs_repeated = 1;
        progress->level = level_of_signs(hud->counted_level, signs, progress->levels_cleared == 0);
    }
}

void hud_update(struct hud *hud, struct progress *progress, const struct sighting *sighting, int elapsed_us)
{
    update_score(hud, progress, sighting->score, elapsed_us);
    if (sighting->lives == hud->last_lives)
        progress->lives = sighting->lives;
    hud->last_lives = sighting->lives;
    if (progress->phase != LIFE_LEVEL_WON && !sighting->walls_flashing)
        update_level(hud, progress, sighting);
}

void hud_next_level(struct hud *hud, struct progress *progress)
{
    hud->counted_level = ++progress->level;
    hud->signs_repeated = 0;
    hud->signs = (struct level_signs){.maze = UNREADABLE};
}
