#include "published.h"

const struct published_score PUBLISHED_SCORES[] = {
    {"ICE Pambush 3, CIG 2009", 17102, 30010},
    {"Bell et al., CIG 2010", 17994, 30930},
    {"Screen-capture competition, 2011", 0, 36280},
    {"Foderaro et al., CIG 2012", 0, 44630},
    {"Abdner Ashman (human), 2005", 0, 921360},
    {"Perfect play, computed", 874000, 0},
    {0},
};

const char PUBLISHED_CAUTION[] =
    "Published scores are for the real game; those of bench are for our own cabinet.";
