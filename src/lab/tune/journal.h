/* The scores that a search has paid for, in a file with a line for each. The search is deterministic, so it
 * resumes by starting again and finding its scores here. */
#pragma once

#include <jansson.h>
#include <stdio.h>

struct journal {
    char *path;
    FILE *file;
    json_t *scores; /* by key */
};

/* Opens or makes OUT.progress. Logs the cause and returns false, with nothing to close, on failure. */
bool journal_open(struct journal *journal, const char *out);
void journal_close(struct journal *journal);

bool journal_find(const struct journal *journal, const char *key, double *score);
bool journal_add(struct journal *journal, const char *key, double score);
