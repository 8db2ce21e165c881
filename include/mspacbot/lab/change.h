/* What a change to the program did to its play, from games on the same seeds before and after. */
#pragma once

#include "mspacbot/lab/report.h"

/* Prints the change in score and in deaths for each setup, and a verdict. Both reports are finished. Returns
 * false if play is shown to be worse, or, with the cause logged, if the games do not pair up. */
bool change_judge(const struct report *before, const struct report *after);
