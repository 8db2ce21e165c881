/* A cabinet with its art and its painter. */
#pragma once

#include "mspacbot/base/numbers.h"
#include "mspacbot/cabinet/cabinet.h"
#include "mspacbot/cabinet/painter.h"
#include "support/test.h"

#define REAL_ART REAL_FOLDER "/art"

struct booth {
    struct art *art;
    struct cabinet *cabinet;
    struct painter *painter;
};

/* At the title screen. Level and lives may be left 0, and `art_folder` nullptr; `differences` is as for
 * --differences. */
void booth_init(struct booth *booth, struct cabinet_options options, const char *art_folder,
                const char *differences);
void booth_destroy(struct booth *booth);

/* Returns all the events of those frames. */
unsigned booth_run(struct booth *booth, int frames, struct cabinet_inputs inputs);
/* One frame with the stick towards the nearest dot. */
unsigned booth_graze(struct booth *booth);

const struct screen *booth_paint(struct booth *booth);

static inline struct cabinet_inputs holding(enum direction stick)
{
    return (struct cabinet_inputs){.stick = stick};
}

#define INSERTING_COIN ((struct cabinet_inputs){.stick = DIR_NONE, .coin = true})
#define PRESSING_START ((struct cabinet_inputs){.stick = DIR_NONE, .start = true})
