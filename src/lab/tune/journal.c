#include "journal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/log.h"
#include "mspacbot/text/text.h"

enum { JOURNAL_FORMAT = 1, LINE_SIZE = 256 };

/* A line that a crash has torn is passed over, and ended. */
static void read_lines(struct journal *journal)
{
    char line[LINE_SIZE] = "\n";
    while (fgets(line, sizeof line, journal->file)) {
        json_t *entry = json_loads(line, 0, nullptr);
        const char *key;
        double score;
        if (json_unpack(entry, "{s:s, s:F}", "candidate", &key, "score", &score) == 0)
            json_object_set_new(journal->scores, key, json_real(score));
        json_decref(entry);
    }
    if (!strchr(line, '\n'))
        fputc('\n', journal->file);
}

bool journal_open(struct journal *journal, const char *out)
{
    journal->path = text_format("%s.progress", out);
    journal->file = fopen(journal->path, "a+e");
    if (!journal->file) {
        log_error("cannot write %s: %s", journal->path, strerror(errno));
        free(journal->path);
        return false;
    }
    journal->scores = json_object();
    read_lines(journal);
    if (json_object_size(journal->scores) > 0)
        log_info("resuming with the %zu scores in %s", json_object_size(journal->scores), journal->path);
    return true;
}

void journal_close(struct journal *journal)
{
    fclose(journal->file);
    json_decref(journal->scores);
    free(journal->path);
}

bool journal_find(const struct journal *journal, const char *key, double *score)
{
    const json_t *found = json_object_get(journal->scores, key);
    *score = json_real_value(found);
    return found != nullptr;
}

bool journal_add(struct journal *journal, const char *key, double score)
{
    json_object_set_new(journal->scores, key, json_real(score));
    fprintf(journal->file, "{\"format\":%d,\"candidate\":\"%s\",\"score\":%.17g}\n", JOURNAL_FORMAT, key,
            score);
    if (fflush(journal->file) == 0)
        return true;
    log_error("cannot write %s: %s", journal->path, strerror(errno));
    return false;
}
