/* Any run of pictures is safe to look at and to classify. Random bytes would never get as far as a maze, so
 * the input is a list of things to draw: boxes, noise, and the cabinet's screens at any place and size. */
#include "fuzz.h"

#include "mspacbot/base/numbers.h"
#include "mspacbot/cabinet/cabinet.h"
#include "mspacbot/cabinet/painter.h"
#include "mspacbot/vision/classifier.h"
#include "mspacbot/vision/lens.h"

enum action { DRAW_BOX, DRAW_NOISE, DRAW_TITLE, DRAW_PLAY, LOOK, RESIZE, ACTIONS };
enum { MAX_STEPS = 24, MAX_AREA = 640 * 640, FRAMES_SHOWN = 400, OVERHANG_PX = 128, LARGEST_PX = 1024 };

struct step {
    uint16_t action, x, y, width, height;
    uint8_t red, green, blue, unused;
};

static void paint_screens(struct screen *title, struct screen *play)
{
    struct art *art = art_create(nullptr);
    struct painter *painter = painter_create(art);
    struct cabinet *cabinet = cabinet_create(&(struct cabinet_options){.level = 1, .lives = 3, .art = art});
    for (int frame = 0; frame < FRAMES_SHOWN; frame++) {
        cabinet_step(cabinet, (struct cabinet_inputs){.stick = DIR_LEFT});
        if (frame == 0) {
            *title = *painter_paint(painter, cabinet_video(cabinet));
            cabinet_start_game(cabinet);
        }
    }
    *play = *painter_paint(painter, cabinet_video(cabinet));
    cabinet_destroy(cabinet);
    painter_destroy(painter);
    art_destroy(art);
}

static void draw(struct picture *picture, enum action action, struct step step)
{
    static struct screen screens[2];
    static bool painted;
    if (!painted)
        paint_screens(&screens[0], &screens[1]);
    painted = true;
    struct rectangle box = {step.x % LARGEST_PX - OVERHANG_PX, step.y % LARGEST_PX - OVERHANG_PX,
                            step.width % LARGEST_PX + 1, step.height % LARGEST_PX + 1};
    uint32_t colour = pixel_of(step.red, step.green, step.blue);
    struct rng rng = {colour};
    for (int y = max_int(box.y, 0); y < min_int(box.y + box.height, picture->height); y++) {
        const uint32_t *row = screens[action == DRAW_PLAY].pixels[(y - box.y) * SCREEN_HEIGHT / box.height];
        for (int x = max_int(box.x, 0); x < min_int(box.x + box.width, picture->width); x++) {
            uint32_t pattern =
                action == DRAW_NOISE ? (uint32_t)rng_next(&rng) : row[(x - box.x) * SCREEN_WIDTH / box.width];
            picture_row(picture, y)[x] = action == DRAW_BOX ? colour : pattern & colour;
        }
    }
}

static void look(struct lens *lens, struct classifier *classifier, const struct picture *picture,
                 int64_t time_us)
{
    static struct screen screen;
    struct sighting sighting;
    if (lens_look(lens, picture, time_us, &screen))
        require(lens_playfield(lens).width > 0 && lens_playfield(lens).height > 0);
    classifier_read(classifier, &screen, &sighting);
    require(sighting.ghost_count >= 0 && sighting.ghost_count <= GHOSTS);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct lens *lens = lens_create();
    struct classifier *classifier = classifier_create();
    struct picture picture;
    picture_init(&picture, SCREEN_WIDTH, SCREEN_HEIGHT);
    int64_t time_us = 0;
    for (size_t i = 0; i < size / sizeof(struct step) && i < MAX_STEPS; i++) {
        struct step step;
        memcpy(&step, data + i * sizeof step, sizeof step);
        enum action action = step.action % ACTIONS;
        if (action == LOOK) {
            look(lens, classifier, &picture, time_us += (int64_t)step.x * 32);
        } else if (action == RESIZE) {
            int width = step.width % MAX_PICTURE_SIDE + 1;
            picture_destroy(&picture);
            picture_init(&picture, width, step.height % min_int(MAX_PICTURE_SIDE, MAX_AREA / width) + 1);
        } else {
            draw(&picture, action, step);
        }
    }
    look(lens, classifier, &picture, time_us);
    picture_destroy(&picture);
    classifier_destroy(classifier);
    lens_destroy(lens);
    return 0;
}
