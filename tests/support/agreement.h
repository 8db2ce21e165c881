/* How far sightings agree with the truth. */
#pragma once

#include "mspacbot/vision/sighting.h"

enum fact {
    FACT_ACTOR,        /* one in full sight has the right kind, place and iris or facing */
    FACT_HIDDEN_ACTOR, /* one partly hidden has the right kind, and is within two pixels */
    FACT_NO_PHANTOM,   /* a frame reports nothing that is not there */
    FACT_SURE_PLACE,   /* one reported as not obstructed is exactly there */
    FACT_IRIS_GIVEN,   /* an iris that is reported is right */
    FACT_SCREEN,       /* its kind, and the words and colours on it */
    FACT_MAZE,         /* its number and every wall */
    FACT_DOTS,         /* none is invented, and none missed without being called covered */
    FACT_ICONS,        /* lives and level fruit */
    FACT_SCORE,        /* it is read */
    FACT_SCORE_GIVEN,  /* one that is reported is right */
    FACTS,
};

struct agreement {
    int cases[FACTS], faults[FACTS];
};

const char *fact_name(enum fact fact);

/* Returns a bit for each kind of fact that the frame gets wrong. */
unsigned agreement_add(struct agreement *agreement, const struct sighting *truth,
                       const struct sighting *seen);

double agreement_percent(const struct agreement *agreement, enum fact fact);
void agreement_print(const struct agreement *agreement, const char *title);
