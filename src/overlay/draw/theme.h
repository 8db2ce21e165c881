/* The overlay's own colours. The ghosts keep the arcade's. */
#pragma once

enum {
    COLOUR_BACKGROUND = 0x0b0d14,
    COLOUR_STAGE = 0x000000,
    COLOUR_CARD = 0x161a26,
    COLOUR_RAISED = 0x272e42,
    COLOUR_HOVERED = 0x39425e,
    COLOUR_TEXT = 0xeef1f8,
    COLOUR_MUTED = 0x9aa3ba,
    COLOUR_FAINT = 0x626b85,
    COLOUR_PLAYER = 0xffe14d,
    COLOUR_GOOD = 0x4ade80,
    COLOUR_WARNING = 0xfbbf24,
    COLOUR_DANGER = 0xff5c7a,
    COLOUR_BRANCH = 0x8fa8e8,
    COLOUR_EDIBLE = 0x4d6bff,
    COLOUR_WALL = 0x3b4a8c,
    COLOUR_CORNER = 0x7d87a3,
    COLOUR_CROSS = 0xa78bfa,
    COLOUR_TELEPORTER = 0x2dd4bf,
};
