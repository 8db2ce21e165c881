#include "mspacbot/text/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"

bool text_is_missing(const char *path)
{
    return access(path, F_OK) != 0 && errno == ENOENT;
}

/* Text that was copied from a web page has them, and they look like spaces. */
static char *replace_no_break_spaces(char *text)
{
    static const char NO_BREAK_SPACE[] = "\xC2\xA0";
    char *to = text;
    for (const char *from = text; *from; from++) {
        const bool is_space = strncmp(from, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) == 0;
        from += is_space;
        *to++ = (char)(is_space ? ' ' : *from);
    }
    *to = '\0';
    return text;
}

char *text_read_file(const char *path, size_t limit_bytes)
{
    FILE *file = fopen(path, "re");
    if (!file) {
        log_error("cannot open %s: %s", path, strerror(errno));
        return nullptr;
    }
    char *text = memory_zeroed(limit_bytes + 1, 1);
    const size_t length = fread(text, 1, limit_bytes + 1, file);
    const int failure = ferror(file) ? errno : 0;
    fclose(file);
    if (failure)
        log_error("cannot read %s: %s", path, strerror(failure));
    else if (memchr(text, '\0', length))
        log_error("%s is not plain text; save it as UTF-8", path);
    else if (length > limit_bytes)
        log_error("%s is larger than the limit of %zu KB; check that it is the right file", path,
                  limit_bytes / 1024);
    else
        return replace_no_break_spaces(text);
    free(text);
    return nullptr;
}

bool text_is_same_file(const char *a, const char *b)
{
    struct stat first, second;
    return a && b && stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev
           && first.st_ino == second.st_ino;
}

bool line_reader_next(struct line_reader *reader)
{
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    if (strncmp(reader->rest, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        reader->rest += strlen(BYTE_ORDER_MARK);
    if (!*reader->rest)
        return false;
    reader->line = reader->rest;
    reader->length = strcspn(reader->line, "\r\n");
    reader->rest += reader->length;
    reader->rest += *reader->rest == '\r';
    reader->rest += *reader->rest == '\n';
    reader->number++;
    return true;
}
