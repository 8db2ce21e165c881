#include "atlas.h"

/* In tiles. Blur loses a few walls; six sprites and two lines of text stand on this much floor. */
enum { MOST_MISSING_WALLS = 16, MOST_BLOCKED_FLOOR = 56 };
void atlas_init(struct atlas *atlas)
{
    for (int i = 0; i < ARCADE_MAZES; i++) {
        struct maze maze;
        maze_init_arcade(&maze, i + 1);
        layout_init(&atlas->arcade[i], &maze);
    }
    layout_init(&atlas->wall_less, nullptr);
}

const struct layout *atlas_match(const struct atlas *atlas, const struct tile_set *drawn)
{
    const struct layout *nearest = nullptr;
    int fewest = MOST_MISSING_WALLS + 1;
    for (int i = atlas->has_learnt ? -1 : 0; i < ARCADE_MAZES && fewest > 0; i++) {
        const struct layout *layout = i < 0 ? &atlas->learnt : &atlas->arcade[i];
        const int missing = layout_missing_walls(layout, drawn);
        if (missing < fewest && layout_blocked_floor(layout, drawn) <= MOST_BLOCKED_FLOOR) {
            fewest = missing;
            nearest = layout;
        }
    }
    return nearest;
}

/* What has once been seen to be floor stays so, whatever stands on it now; unless the walls make as good a
 * maze without that, which is then another level's. */
static bool read_again(struct maze *maze, const struct layout *learnt, const struct tile_set *drawn)
{
    const struct tile_set walls = tile_set_without(drawn, &learnt->floor);
    const bool read = maze_from_walls(maze, &walls);
    struct maze afresh;
    if (maze_from_walls(&afresh, drawn) && !maze_same_walls(&afresh, maze)
        && maze_flaws(&afresh) <= maze_flaws(maze)) {
        *maze = afresh;
        return true;
    }
    maze->pills = learnt->maze.pills;
    maze->power_pills = learnt->maze.power_pills;
    return read;
}

const struct layout *atlas_review(struct atlas *atlas, const struct layout *believed,
                                  const struct tile_set *drawn)
{
    const bool refining = believed == &atlas->learnt;
    struct maze maze;
    if (!(refining ? read_again(&maze, believed, drawn) : maze_from_walls(&maze, drawn)))
        return believed;
    for (int i = 0; i < ARCADE_MAZES; i++)
        if (maze_same_walls(&maze, &atlas->arcade[i].maze)) {
            atlas->has_learnt &= !refining;
            return &atlas->arcade[i];
        }
    if (believed != nullptr
        && (maze_same_walls(&maze, &believed->maze) || maze_flaws(&maze) > believed->flaws))
        return believed;
    layout_init(&atlas->learnt, &maze);
    atlas->has_learnt = true;
    atlas->bare = (struct tile_set){0};
    return &atlas->learnt;
}

void atlas_learn_dots(struct atlas *atlas, const struct sighting *sighting)
{
    struct tile_set pills = tile_set_without(&sighting->pills, &atlas->bare);
    if (tile_set_count(&sighting->pills) - tile_set_count(&pills) >= REFILL_PILLS) {
        pills = sighting->pills;
        atlas->bare = (struct tile_set){0};
    }
    layout_add_dots(&atlas->learnt, &pills, &sighting->power_pills);
    for (int row = 0; row < BOARD_ROWS; row++)
        atlas->bare.rows[row] |=
            atlas->learnt.floor.rows[row] & ~(sighting->pills.rows[row] | sighting->covered.rows[row]);
}
