#include "ledges.h"

enum { MAX_COLUMNS = MAX_PICTURE_SIDE / LEDGE_SPACING_PX };

void ledges_scan(const struct picture *picture, ledge_visitor *visit, void *context)
{
    struct ledge peaks[MAX_COLUMNS];
    int columns = picture->width / LEDGE_SPACING_PX;
    for (int i = 0; i < columns; i++)
        peaks[i] = (struct ledge){.x = i * LEDGE_SPACING_PX + LEDGE_SPACING_PX / 2};
    for (int y = 0; y < picture->height; y++) {
        const uint32_t *row = picture_row(picture, y);
        for (struct ledge *peak = peaks; peak < peaks + columns; peak++) {
            int shade = shade_of(row[peak->x]);
            if (shade * 2 < peak->shade && peak->shade - shade >= LEAST_CONTRAST) {
                visit(context, *peak);
                peak->shade = shade;
            }
            peak->shade = max_int(peak->shade, shade);
            if (shade * 8 >= peak->shade * 7)
                peak->y = y;
        }
    }
}

struct rectangle ledge_run(const struct picture *picture, struct ledge ledge, int least)
{
    const uint32_t *row = picture_row(picture, ledge.y);
    int left = ledge.x;
    int right = ledge.x + 1;
    while (left > 0 && shade_of(row[left - 1]) >= least)
        left--;
    while (right < picture->width && shade_of(row[right]) >= least)
        right++;
    return (struct rectangle){left, ledge.y, right - left, 1};
}
