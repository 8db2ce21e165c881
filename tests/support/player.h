/* The bot, run as a user runs it. */
#pragma once

#include <jansson.h>

#include "support/programs.h"

/* Starts `mspacbot play --json` with further words. With no ghosts, an ambush would only waste time. */
#define PLAY(...) program_start(WORDS(MSPACBOT, "play", "--json", "--set=rules.ambush_max_ms=0", __VA_ARGS__))
#define PLAY_ANY() PLAY(nullptr)

/* Stops it as Ctrl-C does, which it must take well. */
void player_stop(struct program *player);

/* It ends with that status, and our one error line is its last and has the words. */
void player_assert_refusal(struct program *player, int status, const char *words);

/* A whole number or a text of the first JSON line in the text that has such a field. A text holds until the
 * next call. */
int json_line_number(const char *lines, const char *field);
const char *json_line_text(const char *lines, const char *field);
