#include "ledges.h"

enum { MAX_COLUMNS = MAX_PICTURE_SIDE / LEDGE_SPACING_PX };

void ledges_scan(const struct picture *picture, ledge_visitor *visit, void *context)
{
    struct ledge ledges[MAX_COLUMNS] = {0};
    int peaks[MAX_COLUMNS] = {0};
    int columns = picture->width / LEDGE_SPACING_PX;
    for (int y = 0; y < picture->height; y++) {
        const uint32_t *row = picture_row(picture, y);
        for (int i = 0; i < columns; i++) {
            /* Evenly spaced columns could all fall between the letters of an unscaled picture. */
            int x = i * LEDGE_SPACING_PX + LEDGE_SPACING_PX / 2 + i % 2;
            int shade = shade_of(row[x]);
            if (shade * 2 < peaks[i] && peaks[i] - shade >= LEAST_CONTRAST) {
                visit(context, ledges[i]);
                peaks[i] = 0;
            }
            peaks[i] = max_int(peaks[i], shade);
            if (shade >= LEAST_CONTRAST && shade * 4 >= peaks[i] * 3)
                ledges[i] = (struct ledge){x, y, shade};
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
