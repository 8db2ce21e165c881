/* Text as people type and save it. */
#pragma once

#include <stddef.h>
#include <stdio.h>

/* A new string, which the caller frees. */
char *text_format(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));

/* A string that is printed into piece by piece. */
struct text_builder {
    FILE *stream;
    char *text;
    size_t size;
};

FILE *text_builder_start(struct text_builder *builder);
/* Closes the stream. The caller frees the text. */
char *text_builder_finish(struct text_builder *builder);

/* Cuts the white space off both ends, in place, and returns the new start. */
char *text_trim(char *text);

/* Whether all of the text is one decimal number from `low` to `high`. */
bool text_to_number(const char *text, bool whole, double low, double high, double *number);

/* Where `word` stands among words that one `separator` divides, whatever its case, or -1. */
int text_word_index(const char *words, char separator, const char *word);

/* Finds the name that a user most likely meant. Set `typed`, then offer each name. */
struct suggestion {
    const char *typed;
    char name[96]; /* empty while nothing is near */
    int edits;
};

void suggestion_offer(struct suggestion *suggestion, const char *name);

/* Whether nothing has this path, so that the user may have meant a name of another kind. */
bool text_is_missing(const char *path);

/* The file's text with plain spaces for no-break ones, which the caller frees; nullptr, with the cause
 * logged, if it is too long or no text. */
char *text_read_file(const char *path, size_t limit_bytes);

/* Whether both name one file that exists. Either may be nullptr. */
bool text_is_same_file(const char *a, const char *b);

/* Takes a text line by line, whatever its line ends, without its byte-order mark. Set `rest` to start. */
struct line_reader {
    const char *rest;
    const char *line; /* not terminated */
    size_t length;
    int number; /* from 1 */
};

bool line_reader_next(struct line_reader *reader);
