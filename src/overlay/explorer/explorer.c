#include "mspacbot/overlay/explorer.h"

#include "exhibit.h"
#include "overlay/draw/theme.h"
#include "overlay/layout.h"
#include "overlay/window/window.h"

static const SDL_Keycode ARROWS[DIRECTIONS] = {SDLK_UP, SDLK_LEFT, SDLK_DOWN, SDLK_RIGHT};
static const SDL_Keycode LETTERS[DIRECTIONS] = {SDLK_w, SDLK_a, SDLK_s, SDLK_d};
/* S moves her down, so Sue has U, and also C for Clyde, whose place she took. */
static const SDL_Keycode INITIALS[GHOSTS] = {SDLK_b, SDLK_p, SDLK_i, SDLK_u};

static void obey_key(struct exhibit *exhibit, const struct input *input)
{
    struct world *world = &exhibit->world;
    const SDL_Keycode key = input->key == SDLK_c ? INITIALS[SUE] : input->key;
    for (enum direction way = DIR_UP; way <= DIR_RIGHT; way++)
        if (key == ARROWS[way] || key == LETTERS[way])
            (input->shift ? world_turn : world_step)(world, way);
    if (input->repeat)
        return;
    for (int name = 0; name < GHOSTS; name++)
        exhibit->plain[name] ^= key == SDLK_1 + name || key == INITIALS[name];
    if (key == SDLK_m)
        world_set_mode(world, (world->mode + 1) % MODES);
    else if (key == SDLK_r)
        world_restart(world);
}

static void obey_click(struct exhibit *exhibit)
{
    for (enum world_mode mode = MODE_CHASE; mode < MODES; mode++)
        if (box_holds(mode_button_box(mode), exhibit->pointer))
            world_set_mode(&exhibit->world, mode);
    for (enum ghost_name name = BLINKY; name <= SUE; name++)
        exhibit->plain[name] ^= box_holds(ghost_card_box(name), exhibit->pointer);
}

/* False if the user quits. */
static bool obey(struct exhibit *exhibit, const struct input *input)
{
    exhibit->pointer = input->pointer;
    if (input->kind == INPUT_PRESS)
        obey_click(exhibit);
    if (input->kind != INPUT_KEY_DOWN)
        return input->kind != INPUT_CLOSE;
    obey_key(exhibit, input);
    return input->key != SDLK_ESCAPE && input->key != SDLK_q;
}

static void draw(const struct canvas *canvas, const void *exhibit)
{
    canvas_clear(canvas, COLOUR_BACKGROUND);
    draw_exhibit_stage(canvas, exhibit);
    draw_exhibit_panel(canvas, exhibit);
}

bool explorer_run(const struct maze *maze, int level, uint64_t seed)
{
    struct window *window = window_open(
        &(struct window_options){.title = "mspacbot ghosts", .size = {OVERLAY_WIDTH, OVERLAY_HEIGHT}});
    if (!window)
        return false;
    struct exhibit exhibit = {0};
    world_init(&exhibit.world, maze, level, seed);
    for (bool running = true; running;) {
        window_draw(window, draw, &exhibit);
        struct input input;
        for (int64_t until_us = INT64_MAX; running && window_input(window, until_us, &input); until_us = 0)
            running = obey(&exhibit, &input);
    }
    window_close(window);
    return true;
}
