/* Turns the options of `play`, `demo` and `doctor` into a live run. */
#pragma once

#include "mspacbot/cli/command.h"
#include "mspacbot/run/live.h"

/* Completes `live`, where the command has set what is its own, and runs it. Returns the exit status. */
int live_choice_run(const struct options *options, struct live_options live,
                    bool (*run)(const struct live_options *));

/* What to record of this bot. `settings` are its own, from settings_to_text(). */
struct recorder_options live_choice_recording(const struct options *options, const struct bot_options *bot,
                                              const char *settings);

/* The words after --, or nullptr. */
const char *const *live_choice_command(const struct options *options);
