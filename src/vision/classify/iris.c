/* Works on brightness and not on hues: an iris is two pixels wide, and video and JPEG keep no colour
 * that fine. */
#include "iris.h"

#include <math.h>

#include "mspacbot/picture/palette.h"

enum { LEAST_FACE_PIXELS = 24 };

/* Correlations between the face and a way of looking. */
static const float LEAST_MATCH = 0.45F, LEAST_LEAD = 0.15F;

struct sums {
    float count, total, squares;
};

/* Blue is left out, so that an iris is darker than any body. */
static int whiteness(uint32_t pixel)
{
    return (pixel_red(pixel) + pixel_green(pixel)) / 2;
}

static struct sums sum_pixels(const struct layers *layers, const struct fit *ghost, union mask pixels)
{
    int count = 0, total = 0, squares = 0;
    for (int y = 0; y < CELL_PX; y++)
        for (unsigned row = pixels.rows[y]; row != 0; row &= row - 1) {
            const int value =
                whiteness(layers->screen.pixels[ghost->top + y][ghost->left + __builtin_ctz(row)]);
            count++;
            total += value;
            squares += value * value;
        }
    return (struct sums){(float)count, (float)total, (float)squares};
}

/* Against a face that is 0 where it is body, and `white` and `iris` in its eyes. */
static float correlation(struct sums face, struct sums whites, float white, struct sums irises, float iris)
{
    const float model_total = whites.count * white + irises.count * iris;
    const float model_squares = whites.count * white * white + irises.count * iris * iris;
    const float together = whites.total * white + irises.total * iris - model_total * face.total / face.count;
    const float spreads = (model_squares - model_total * model_total / face.count)
                          * (face.squares - face.total * face.total / face.count);
    return spreads > 0 ? together / sqrtf(spreads) : 0;
}

static enum direction clear_winner(const float matches[DIRECTIONS])
{
    enum direction best = DIR_UP;
    for (enum direction way = DIR_UP; way < DIR_NONE; way++)
        best = matches[way] > matches[best] ? way : best;
    for (enum direction way = DIR_UP; way < DIR_NONE; way++)
        if (way != best && matches[best] - matches[way] < LEAST_LEAD)
            return DIR_NONE;
    return matches[best] >= LEAST_MATCH ? best : DIR_NONE;
}

enum direction iris_read(const struct scene *scene, const struct figures *figures, const struct fit *ghost,
                         enum ghost_name name)
{
    const union mask open =
        mask_and(plane_cell(&scene->open, ghost->left, ghost->top), figures->ghosts[name].face);
    const struct sums face = sum_pixels(scene->layers, ghost, open);
    if (face.count < LEAST_FACE_PIXELS)
        return DIR_NONE;
    const int body = whiteness(ink_pixel(ghost_ink(name)));
    const float white = (float)(whiteness(ink_pixel(INK_WHITE)) - body);
    const float iris = (float)(whiteness(ink_pixel(INK_BLUE)) - body);
    float matches[DIRECTIONS] = {0};
    for (const struct figure *eyes = figures->eyes; eyes < figures->eyes + EYE_FIGURES; eyes++) {
        const struct sums whites = sum_pixels(scene->layers, ghost, mask_and(open, eyes->body));
        const struct sums irises = sum_pixels(scene->layers, ghost, mask_and(open, eyes->trim));
        matches[eyes->variety] =
            fmaxf(matches[eyes->variety], correlation(face, whites, white, irises, iris));
    }
    return clear_winner(matches);
}
