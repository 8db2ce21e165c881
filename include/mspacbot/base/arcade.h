/* The arcade machine's sizes and the names of what it shows, for modules that need none of its rules. */
#pragma once

enum { SCREEN_WIDTH = 224, SCREEN_HEIGHT = 288, FRAME_US = 16500 };

enum { HARDEST_LEVEL = 21, LAST_LEVEL = 133 };

enum ghost_name { BLINKY, PINKY, INKY, SUE };
enum { GHOSTS = 4 };

enum fruit_kind { CHERRY, STRAWBERRY, ORANGE, PRETZEL, APPLE, PEAR, BANANA, FRUIT_KINDS };

enum maze_colours { COLOURS_A, COLOURS_B, COLOURS_C, COLOURS_D, COLOURS_E, MAZE_COLOURINGS };
