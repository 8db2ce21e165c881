/* A picture as the arcade's hardware holds it: a grid of tiles under a few sprites. Each names a shape
 * (its code) and a set of four pens; the art says what those look like. */
#pragma once

#include "mspacbot/game/rules.h"
#include "mspacbot/picture/picture.h"

enum { SCREEN_COLS = 28, SCREEN_ROWS = 36, BOARD_TOP_ROW = 3 };
enum { TILE_CODES = 256, SPRITE_CODES = 64, PEN_SETS = 32, PENS = 4, SPRITE_SLOTS = 6, SPRITE_PX = 16 };

/* Sprites are clipped to these lines. */
enum { SPRITE_TOP_PX = 16, SPRITE_BOTTOM_PX = 272 };
/* MAME draws so many of the front slots one pixel further left than it is told to. */
enum { SHIFTED_SLOTS = 2 };
/* An actor's point within its sprite. */
enum { SPRITE_POINT_X = 7, SPRITE_POINT_Y = 8 };

enum mouth { MOUTH_WIDE, MOUTH_HALF, MOUTH_SHUT, MOUTHS };
enum { SKIRTS = 2, ICON_TILES = 4 };

enum tile_code {
    TILE_BLANK,
    TILE_PILL,
    TILE_POWER_PILL,
    TILE_DOOR,
    TILE_SCORE_DIGITS, /* one pixel lower than other text */
    TILE_DIGITS = TILE_SCORE_DIGITS + 10,
    TILE_LETTERS = TILE_DIGITS + 10,
    TILE_EXCLAMATION = TILE_LETTERS + 26,
    TILE_DASH,
    TILE_LIFE, /* an icon is two rows of two tiles */
    TILE_FRUIT = TILE_LIFE + ICON_TILES,
    TILE_WALLS = TILE_FRUIT + FRUIT_KINDS * ICON_TILES, /* the rest */
};

enum sprite_code {
    SPRITE_NONE,
    SPRITE_PLAYER,                                           /* + direction * MOUTHS + mouth */
    SPRITE_GHOST = SPRITE_PLAYER + DIRECTIONS * MOUTHS,      /* + iris * SKIRTS + skirt; eyes too */
    SPRITE_BLUE_GHOST = SPRITE_GHOST + DIRECTIONS * SKIRTS,  /* + skirt; white too */
    SPRITE_FRUIT = SPRITE_BLUE_GHOST + SKIRTS,               /* + kind */
    SPRITE_FRUIT_POINTS = SPRITE_FRUIT + FRUIT_KINDS,        /* + kind */
    SPRITE_GHOST_POINTS = SPRITE_FRUIT_POINTS + FRUIT_KINDS, /* + ghosts eaten before it */
    SPRITE_PARTNER = SPRITE_GHOST_POINTS + GHOSTS,           /* + mouth; he faces right */
    SPRITE_HEART = SPRITE_PARTNER + MOUTHS,
    SPRITE_CODES_USED,
};

/* Text is drawn with the last pen, which for a ghost's set is its body. */
enum pen_set {
    PENS_BLACK,
    PENS_GHOST, /* + enum ghost_name */
    PENS_BLUE_GHOST = PENS_GHOST + GHOSTS,
    PENS_WHITE_GHOST,
    PENS_EYES,
    PENS_PLAYER,
    PENS_WHITE_TEXT,
    PENS_FRUIT, /* + kind */
    PENS_PEAR_ICON = PENS_FRUIT + FRUIT_KINDS,
    PENS_MAZE, /* + enum maze_colours */
    PENS_MAZE_FLASH = PENS_MAZE + MAZE_COLOURINGS,
    PEN_SETS_USED,
};

struct cell {
    uint8_t code; /* enum tile_code */
    uint8_t pens; /* enum pen_set */
};

struct sprite {
    int16_t left, top; /* as drawn */
    uint8_t code;      /* enum sprite_code */
    uint8_t pens;
};

struct video {
    struct cell cells[SCREEN_ROWS][SCREEN_COLS];
    struct sprite sprites[SPRITE_SLOTS]; /* front to back */
};

/* Where the arcade writes these words. */
enum { MESSAGE_ROW = 20, READY_COL = 11, GAME_OVER_COL = 9, CREDIT_ROW = 35, CREDIT_COL = 2, ICON_ROW = 34 };
enum { PLAYER_ONE_ROW = 14, SCORE_ROW = 1, SCORE_LAST_COL = 6 };
