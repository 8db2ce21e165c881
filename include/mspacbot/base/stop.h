/* Lets a long job end in good order when it is interrupted. A second signal ends the program at once. */
#pragma once

void stop_on_signals(void);
bool stop_requested(void);
