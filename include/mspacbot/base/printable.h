/* Names, titles and the contents of files must not break a line or steer the terminal. */
#pragma once

/* Turns each byte of a control character, ASCII's or Unicode's, into '?'. Returns `text`. */
char *printable_in_place(char *text);

/* The letters of a UTF-8 text, which is what it takes up in a table. */
int printable_length(const char *text);
