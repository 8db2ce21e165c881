/* What happens to the game's picture on its way to the bot. */
#pragma once

#include "mspacbot/picture/picture.h"

enum damage_kind {
    DAMAGE_NONE,
    DAMAGE_BILINEAR,    /* 810x1080, as MAME fills a 1080p display */
    DAMAGE_JPEG,        /* twice the size, with colour at half of that */
    DAMAGE_SCANLINES,   /* three times the size, with every third line at 60% */
    DAMAGE_DIMMED,      /* half as bright */
    DAMAGE_OLD_PALETTE, /* blue at 87%, on a black that is not quite black */
    DAMAGE_KINDS,
};

struct damage;

const char *damage_name(enum damage_kind kind);

struct damage *damage_create(enum damage_kind kind);
void damage_destroy(struct damage *damage);

/* The result holds until the next call. */
const struct picture *damage_apply(struct damage *damage, const struct screen *screen);
