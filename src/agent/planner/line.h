/* A line of play, and its growth by one tile. */
#pragma once

#include "escape.h"
#include "plan.h"
#include "worth.h"

struct line {
    struct game game; /* one frame before she enters `tile` */
    struct tile tile;
    int16_t frame;       /* from the root, without freezes */
    uint8_t follows;     /* steps of the last plan that it has kept to, or OFF_PLAN */
    uint8_t events;      /* bits of enum game_event, of the whole line */
    uint32_t stops;      /* of the tour that are left */
    bool awaits_harvest; /* ghosts are blue, and what they will bring has not been counted yet */
    float advance;       /* of what has been counted, the part that it has not yet eaten */
    float pressure;
    float value;   /* gained so far */
    float rank;    /* with what its end promises */
    int32_t trace; /* its last step, in the search's list */
};

enum { OFF_PLAN = UINT8_MAX, NO_TRACE = -1 };

struct scene {
    const struct game_rules *rules;
    struct game_chance chance;
    struct worth worth;
    const struct escapes *escapes;
    float harvest_share; /* of blue ghosts' worth; the rest comes from how they fare in the line */
    int horizon_frames;
    int margin_px;
    int look_frames;            /* between the moments at which a key can change */
    enum direction barred_exit; /* from the first tile, as it would undo a reversal just made; or DIR_NONE */
};

enum line_end { LINE_GOES_ON, LINE_CLEARS, LINE_DIES, LINE_STRAYS };

struct line line_start(const struct game *root, const struct scene *scene);

/* Takes the line through its tile and out by `exit`. */
enum line_end line_extend(struct line *line, enum direction exit, const struct scene *scene);

/* What its end promises, for good and for ill. */
float line_promise(const struct line *line, const struct scene *scene);
