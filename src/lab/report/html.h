/* Pieces that the web page and its charts share. */
#pragma once

#include "mspacbot/lab/report.h"

enum { GROUP_COLOURS = 8 };

/* As text, whatever it holds; safe inside quoted attributes too. */
void html_text(FILE *out, const char *text);
/* A coloured key and the group's label. */
void html_group_name(FILE *out, const struct report *report, int index);
