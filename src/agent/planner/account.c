#include "account.h"

/* Beyond this, four ghosts' paths would only cover the maze. */
enum { GHOST_PATH_FRAMES = 120 };

struct path {
    int length;
    struct tile tiles[MAX_NOTE_PATH_TILES];
};

static void extend(struct path *path, struct tile tile)
{
    if (path->length < MAX_NOTE_PATH_TILES
        && (path->length == 0 || !tile_equal(path->tiles[path->length - 1], tile)))
        path->tiles[path->length++] = tile;
}

/* A ghost may cross two tiles while she crosses one, so the way between is filled in. */
static void follow_ghost(struct path *path, const struct ghost *ghost, const struct distances *distances)
{
    if (ghost->place != GHOST_OUT)
        return;
    const struct tile tile = ghost_tile(ghost);
    while (path->length > 0 && path->length < MAX_NOTE_PATH_TILES) {
        const struct tile last = path->tiles[path->length - 1];
        const int tiles = distance_between(distances, last, tile);
        if (tiles <= 1 || tiles == DISTANCE_UNREACHABLE)
            break;
        extend(path, tile_step(last, distances_step_towards(distances, last, tile, DIR_NONE)));
    }
    extend(path, tile);
}

static const char *purpose(const struct search_result *found, const struct game *root, unsigned events,
                           bool hunting)
{
    if (found->dies)
        return "No way out: lasting longest";
    if (events & EVENT_GHOST_EATEN)
        return root->blue_substeps > 0 ? "Hunting blue ghosts" : "A power pill, then the ghosts";
    if (events & EVENT_FRUIT_EATEN)
        return "Going for the fruit";
    if (events & EVENT_LEVEL_CLEARED)
        return "Finishing the level";
    if (hunting)
        return events & EVENT_PILL ? "Eating, and gathering the ghosts" : "Gathering the ghosts";
    return events & EVENT_PILL ? "Eating pills" : "Shaking off the ghosts";
}

void account_for_plan(struct notes *notes, const struct search_result *found, const struct game *root,
                      const struct scene *scene)
{
    struct path hers = {0};
    struct path ghosts[GHOSTS] = {0};
    struct line line = line_start(root, scene);
    enum line_end end = LINE_GOES_ON;
    for (int i = 0; i < found->plan.length && end == LINE_GOES_ON; i++) {
        extend(&hers, found->plan.steps[i].tile);
        for (int name = 0; name < GHOSTS && line.frame < GHOST_PATH_FRAMES; name++)
            follow_ghost(&ghosts[name], &line.game.ghosts[name], scene->rules->distances);
        end = line_extend(&line, found->plan.steps[i].exit, scene);
    }
    notes_clear(notes);
    notes_reason(notes, "%s", purpose(found, root, line.events, scene->worth.hunting));
    notes_fact(notes, "points in plan", "%d", line.game.score - root->score);
    notes_fact(notes, "worth of plan", "%.0f", (double)found->value);
    notes_fact(notes, "lines tried", "%d", found->lines_tried);
    notes_fact(notes, "margin", "%d px", scene->margin_px);
    if (scene->worth.hunting)
        notes_fact(notes, "pill must bring", "%.0f", (double)scene->worth.reserve);
    notes_path(notes, found->dies ? PATH_DEADLY : PATH_CHOSEN, hers.tiles, hers.length, nullptr);
    for (int name = 0; name < GHOSTS; name++)
        notes_path(notes, (enum path_role)(PATH_BLINKY + name), ghosts[name].tiles, ghosts[name].length,
                   nullptr);
}
