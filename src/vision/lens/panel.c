#include "panel.h"

/* Text and icons light less of a line than a frame does. */
enum { LINE_SPOTS = 37, MOST_DARK_FRAME_SPOTS = 5 };

static bool is_frame(const struct picture *picture, enum axis axis, int first, int end, int across)
{
    if (across < 0 || across >= picture_side(picture, other_axis(axis)))
        return true;
    int dark = 0;
    for (int i = 0; i < LINE_SPOTS && dark <= MOST_DARK_FRAME_SPOTS; i++)
        dark += shade_along(picture, axis, first + (end - first) * (2 * i + 1) / (2 * LINE_SPOTS), across)
                <= BLACK_LIMIT;
    return dark <= MOST_DARK_FRAME_SPOTS;
}

struct rectangle panel_around(const struct picture *picture, struct rectangle inside)
{
    int firsts[AXES] = {inside.x, inside.y};
    int ends[AXES] = {inside.x + inside.width, inside.y + inside.height};
    /* A side that has met a frame stays there, though the others may grow on beyond that frame's ends. */
    bool first_met[AXES] = {false}, end_met[AXES] = {false};
    while (!(first_met[AXIS_X] && first_met[AXIS_Y] && end_met[AXIS_X] && end_met[AXIS_Y])) {
        for (enum axis axis = AXIS_X; axis < AXES; axis++) {
            enum axis along = other_axis(axis);
            first_met[axis] =
                first_met[axis] || is_frame(picture, along, firsts[along], ends[along], firsts[axis] - 1);
            end_met[axis] = end_met[axis] || is_frame(picture, along, firsts[along], ends[along], ends[axis]);
            firsts[axis] -= !first_met[axis];
            ends[axis] += !end_met[axis];
        }
    }
    return (struct rectangle){firsts[AXIS_X], firsts[AXIS_Y], ends[AXIS_X] - firsts[AXIS_X],
                              ends[AXIS_Y] - firsts[AXIS_Y]};
}

static struct placement centred(struct rectangle panel, int width, int height)
{
    int x = panel.x + (panel.width - width) / 2;
    int y = panel.y + (panel.height - height) / 2;
    return placement_of(x, y, width, height);
}

static struct placement largest_with_shape(struct rectangle panel, int wide, int tall)
{
    return centred(panel, min_int(panel.width, (panel.height * wide + tall / 2) / tall),
                   min_int(panel.height, (panel.width * tall + wide / 2) / wide));
}

void panel_layouts(struct rectangle panel, struct placement layouts[PANEL_LAYOUTS])
{
    int whole_scale = max_int(1, min_int(panel.width / SCREEN_WIDTH, panel.height / SCREEN_HEIGHT));
    layouts[0] = centred(panel, whole_scale * SCREEN_WIDTH, whole_scale * SCREEN_HEIGHT);
    layouts[1] = centred(panel, panel.width, panel.height);
    layouts[2] = largest_with_shape(panel, 3, 4);
    layouts[3] = largest_with_shape(panel, SCREEN_WIDTH, SCREEN_HEIGHT);
}
