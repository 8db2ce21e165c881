#include "support/overlay_sample.h"

#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"
#include "overlay/draw/figures.h"
#include "overlay/draw/theme.h"

static struct board_actor actor_at(int col, int row, enum direction heading)
{
    const struct tile tile = tile_at(col, row);
    return (struct board_actor){.present = true,
                                .x = tile_centre_x(tile),
                                .y = tile_centre_y(tile),
                                .tile = tile,
                                .heading = heading};
}

static void put_ghost(struct board *board, enum ghost_name name, struct board_actor actor,
                      enum direction next)
{
    board->ghosts[name] = (struct board_ghost){.actor = actor, .iris = next};
    board->estimate.game.ghosts[name] = (struct ghost){.x = (int16_t)actor.x,
                                                       .y = (int16_t)actor.y,
                                                       .ahead = tile_step(actor.tile, actor.heading),
                                                       .direction = (uint8_t)actor.heading,
                                                       .next = (uint8_t)next};
}

static void fill_board(struct board *board, struct distances *distances)
{
    board->has_maze = board->estimate.valid = true;
    board->progress = (struct progress){.score = 1230, .lives = 2, .level = 1};
    maze_init_arcade(&board->maze, 1);
    graph_init(&board->graph, &board->maze);
    distances_init(distances, &board->maze);
    board->distances = distances;
    board->power_pills = board->maze.power_pills;
    struct estimate *estimate = &board->estimate;
    game_rules_init(&estimate->rules, 1, &board->maze, distances, &(struct game_variant){0});
    game_init(&estimate->game, &estimate->rules, 3);
    estimate->game.scatter_frames = (uint16_t)estimate->rules.reversal_frames[1];
    board->player = actor_at(13, 23, DIR_LEFT);
    put_ghost(board, BLINKY, actor_at(17, 4, DIR_RIGHT), DIR_DOWN);
    put_ghost(board, PINKY, actor_at(-2, 8, DIR_RIGHT), DIR_RIGHT);
    board->ghosts[PINKY].actor.remembered = true;
    board_survey(board);
}

static void note_run(struct notes *notes, enum path_role role, struct tile from, enum direction way,
                     const char *label)
{
    struct tile tiles[6] = {from};
    for (int i = 1; i < COUNT_OF(tiles); i++)
        tiles[i] = tile_step(tiles[i - 1], way);
    notes_path(notes, role, tiles, COUNT_OF(tiles), label);
}

struct sample *sample_create(void)
{
    struct sample *sample = memory_zeroed(1, sizeof *sample);
    for (int y = 0; y < TILE_PX; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++)
            sample->screen.pixels[y][x] = SAMPLE_PICTURE_COLOUR;
    fill_board(&sample->board, &sample->distances);
    notes_reason(&sample->notes, "rule 6: evade");
    notes_fact(&sample->notes, "ghost", "%d", 7);
    note_run(&sample->notes, PATH_CHOSEN, tile_at(2, 29), DIR_RIGHT, nullptr);
    note_run(&sample->notes, PATH_BRANCH, tile_at(10, 29), DIR_RIGHT, "cost 3");
    note_run(&sample->notes, PATH_DEADLY, tile_at(19, 29), DIR_RIGHT, nullptr);
    note_run(&sample->notes, PATH_SUE, tile_at(24, 10), DIR_DOWN, nullptr);
    sample->moment = (struct moment){.screen = &sample->screen,
                                     .board = &sample->board,
                                     .notes = &sample->notes,
                                     .agent = "rules",
                                     .status = "playing",
                                     .key = DIR_LEFT};
    return sample;
}

bool box_shows(const struct picture *picture, struct box box, uint32_t colour)
{
    for (int y = (int)box.y; y < (int)(box.y + box.height); y++)
        for (int x = (int)box.x; x < (int)(box.x + box.width); x++)
            if ((picture_row(picture, y)[x] & 0xffffff) == colour)
                return true;
    return false;
}

bool tile_shows(const struct picture *picture, int col, int row, uint32_t colour)
{
    return box_shows(picture, (struct box){(float)(col + 1) * 16, (float)(row + 4) * 16, 16, 16}, colour);
}

bool sample_layer_shows(const struct picture *picture, enum overlay_switch layer)
{
    const struct {
        int col, row;
        uint32_t colour;
    } marks[LAYERS] = {
        [SWITCH_PICTURE] = {13, -3, SAMPLE_PICTURE_COLOUR},
        [SWITCH_BOARD] = {13, 23, COLOUR_PLAYER},
        [SWITCH_GRAPH] = {27, 17, COLOUR_TELEPORTER},
        [SWITCH_HEADINGS] = {12, 23, COLOUR_PLAYER},
        [SWITCH_HIDDEN] = {0, 7, COLOUR_TELEPORTER},
        [SWITCH_TARGETS] = {9, 23, ghost_colour(PINKY)},
        [SWITCH_PATH] = {4, 29, COLOUR_GOOD},
        [SWITCH_BRANCHES] = {11, 29, COLOUR_BRANCH},
        [SWITCH_FORECAST] = {24, 12, ghost_colour(SUE)},
    };
    return tile_shows(picture, marks[layer].col, marks[layer].row, marks[layer].colour);
}
