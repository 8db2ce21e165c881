/* The sprites of a game or of the demo. */
#include "actors.h"

#include "mspacbot/base/numbers.h"
#include "mspacbot/game/fruit.h"
#include "playfield.h"

/* The ghosts have the slots of their names. */
enum { PLAYER_SLOT = GHOSTS, FRUIT_SLOT };
enum { SKIRT_FRAMES = 8, SPIN_TURN_FRAMES = 8, SPIN_TURNS = 10 };

struct sprite sprite_at(int code, int x, int y)
{
    return (struct sprite){(int16_t)(x - SPRITE_POINT_X), (int16_t)(y - SPRITE_POINT_Y), (uint8_t)code,
                           (uint8_t)sprite_usual_pens((enum sprite_code)code)};
}

/* Half open at her start and wherever she stops. */
enum mouth mouth_at(int pixels_along)
{
    static const enum mouth CYCLE[] = {MOUTH_WIDE, MOUTH_HALF, MOUTH_SHUT, MOUTH_HALF};
    return CYCLE[(pixels_along & 7) / 2];
}

struct sprite sprite_of_player(int x, int y, enum direction facing)
{
    return sprite_at((int)player_sprite_code(facing, mouth_at(direction_is_horizontal(facing) ? x : y - 1)),
                     x, y);
}

static int skirt_at(unsigned frames)
{
    return (int)(frames / SKIRT_FRAMES % SKIRTS);
}

struct sprite sprite_of_ghost(int name, int x, int y, enum direction iris, unsigned frames)
{
    struct sprite sprite = sprite_at(SPRITE_GHOST + (int)iris * SKIRTS + skirt_at(frames), x, y);
    sprite.pens = (uint8_t)(PENS_GHOST + name);
    return sprite;
}

static struct sprite ghost_sprite(const struct cabinet *cabinet, int name)
{
    const struct game *game = &cabinet->game;
    const struct ghost *ghost = &game->ghosts[name];
    if (game->phase == PHASE_GHOST_EATEN && name == game->met_ghost)
        return sprite_at(SPRITE_GHOST_POINTS + (game->ghosts_in_a_row + GHOSTS - 1) % GHOSTS, ghost->x,
                         ghost->y);
    const unsigned frames = game->life_frames + (game->phase == PHASE_DYING ? game->phase_frames : 0U);
    const enum direction iris = cabinet->options.differences.current_irises ? ghost->direction : ghost->next;
    struct sprite sprite = sprite_of_ghost(name, ghost->x, ghost->y, iris, frames);
    if (ghost->bodiless)
        sprite.pens = PENS_EYES;
    else if (ghost->blue && cabinet->rules.blue_frames > 0) {
        sprite.code = (uint8_t)(SPRITE_BLUE_GHOST + skirt_at(frames));
        sprite.pens = game->white ? PENS_WHITE_GHOST : PENS_BLUE_GHOST;
    }
    return sprite;
}

static struct sprite player_sprite(const struct game *game)
{
    const struct player *player = &game->player;
    if (game->phase != PHASE_DYING || game->phase_frames < DEATH_SPIN_FRAME)
        return sprite_of_player(player->x, player->y, player->direction);
    /* Clockwise from facing down, which is backwards through enum direction. */
    const unsigned turns =
        (unsigned)min_int((game->phase_frames - DEATH_SPIN_FRAME) / SPIN_TURN_FRAMES, SPIN_TURNS);
    return sprite_at((int)player_sprite_code((DIR_DOWN - turns) % DIRECTIONS, MOUTH_HALF), player->x,
                     player->y);
}

/* The game allows for the shift of the front slots only while each sprite is in its own. */
static void swap_slots(struct sprite *sprites, int front, int back)
{
    const struct sprite from_front = sprites[front];
    sprites[front] = sprites[back];
    sprites[back] = from_front;
    if (back >= SHIFTED_SLOTS) {
        sprites[front].left--;
        sprites[back].left++;
    }
}

static bool only_she_shows(const struct game *game)
{
    return (game->phase == PHASE_DYING && game->phase_frames >= DEATH_GHOSTS_VANISH_FRAME)
           || (game->phase == PHASE_LEVEL_CLEAR && game->phase_frames >= CLEAR_FROZEN_FRAMES);
}

void actors_draw(struct cabinet *cabinet)
{
    const struct game *game = &cabinet->game;
    struct sprite *sprites = cabinet->video.sprites;
    if (game->phase == PHASE_NEW_GAME || game->phase == PHASE_GAME_OVER || !shows_maze(game))
        return;
    if (game->phase != PHASE_GHOST_EATEN)
        sprites[PLAYER_SLOT] = player_sprite(game);
    if (only_she_shows(game))
        return;
    for (int name = 0; name < GHOSTS; name++)
        if (game->ghosts[name].place != GHOST_ABSENT)
            sprites[name] = ghost_sprite(cabinet, name);
    if (game->fruit.stage != FRUIT_ABSENT) {
        const int first = fruit_is_out(&game->fruit) ? SPRITE_FRUIT : SPRITE_FRUIT_POINTS;
        sprites[FRUIT_SLOT] = sprite_at(first + game->fruit.kind, game->fruit.x, game->fruit.y);
    }
    if (game->phase == PHASE_GHOST_EATEN)
        swap_slots(sprites, min_int(PINKY, game->met_ghost), max_int(PINKY, game->met_ghost));
    if (game->blue_substeps > 0)
        swap_slots(sprites, BLINKY, PLAYER_SLOT);
}
