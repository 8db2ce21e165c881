#include "support/arena.h"

struct arena arena_start(int level, struct game_variant variant)
{
    struct arena arena = {.rng = {1}, .fixed_draw = -1};
    struct maze maze;
    maze_init_arcade(&maze, level_maze_number(level));
    game_rules_init(&arena.rules, level, &maze, nullptr, &variant);
    game_init(&arena.game, &arena.rules, 3);
    game_skip_ready(&arena.game);
    return arena;
}

static int draw(void *context, const struct game *, enum game_draw, int, int limit)
{
    struct arena *arena = context;
    return arena->fixed_draw < 0 ? rng_below(&arena->rng, limit) : arena->fixed_draw % limit;
}

unsigned arena_run(struct arena *arena, int frames, enum direction key)
{
    unsigned events = 0;
    for (int frame = 0; frame < frames; frame++)
        events |= game_step(&arena->game, &arena->rules, key, &(struct game_chance){draw, arena});
    return events;
}

int arena_finish_phase(struct arena *arena)
{
    const enum game_phase phase = arena->game.phase;
    int frames = 0;
    for (; arena->game.phase == phase; frames++) {
        assert_in_range(frames, 0, 10000);
        arena_run(arena, 1, DIR_NONE);
    }
    return frames;
}

void arena_clear_dots(struct arena *arena)
{
    arena->game.dots = (struct tile_set){0};
}

void arena_shelter_player(struct arena *arena)
{
    arena_put_player(arena, 0, BOARD_ROWS - 1, DIR_LEFT);
}

void arena_put_player(struct arena *arena, int col, int row, enum direction direction)
{
    struct player *player = &arena->game.player;
    player->x = (int16_t)tile_centre_x(tile_at(col, row));
    player->y = (int16_t)tile_centre_y(tile_at(col, row));
    player->direction = (uint8_t)direction;
    player->stall = 0;
}

void arena_put_ghost(struct arena *arena, enum ghost_name name, int col, int row, enum direction direction)
{
    const struct tile tile = tile_at(col, row);
    arena->game.ghosts[name] = (struct ghost){.x = (int16_t)tile_centre_x(tile),
                                              .y = (int16_t)tile_centre_y(tile),
                                              .ahead = tile,
                                              .direction = (uint8_t)direction,
                                              .next = (uint8_t)direction,
                                              .place = GHOST_OUT};
}

void arena_feed(struct arena *arena, bool power)
{
    /* Floor in all four mazes. */
    const struct tile tile = tile_at(11, 1);
    tile_set_add(&arena->game.dots, tile);
    (power ? tile_set_add : tile_set_remove)(&arena->rules.maze.power_pills, tile);
    arena_put_player(arena, tile.col, tile.row, DIR_RIGHT);
    arena->game.player.clocks[PACE_PLAYER] = 0;
    assert_int_equal(arena_run(arena, 1, DIR_NONE), power ? EVENT_POWER_PILL : EVENT_PILL);
    const uint8_t stall = arena->game.player.stall;
    arena_shelter_player(arena);
    arena->game.player.stall = stall;
}
