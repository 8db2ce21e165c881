/* The player's score, at the top left of the screen. */
#pragma once

#include "digits.h"
#include "layers.h"

/* UNREADABLE unless every digit is beyond doubt. */
int score_read(const struct digits *digits, const struct layers *layers);
