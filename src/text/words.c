#include "mspacbot/text/text.h"

#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"

enum { LONGEST_COMPARED = 95 };

char *text_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(nullptr, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = memory_zeroed(size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

FILE *text_builder_start(struct text_builder *builder)
{
    builder->stream = open_memstream(&builder->text, &builder->size);
    if (!builder->stream)
        abort();
    return builder->stream;
}

char *text_builder_finish(struct text_builder *builder)
{
    if (fclose(builder->stream) != 0)
        abort();
    return builder->text;
}

char *text_trim(char *text)
{
    while (isspace((unsigned char)*text))
        text++;
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        text[--length] = '\0';
    return text;
}

bool text_to_number(const char *text, bool whole, double low, double high, double *number)
{
    char *end;
    const double value = strtod(text, &end);
    if (end == text || end[strspn(end, " \t")] != '\0' || strpbrk(text, "xX"))
        return false;
    if (!(value >= low && value <= high) || (whole && value != floor(value)))
        return false;
    *number = value;
    return true;
}

int text_word_index(const char *words, char separator, const char *word)
{
    for (int index = 0;; index++) {
        const char *end = strchrnul(words, separator);
        const size_t length = (size_t)(end - words);
        if (strlen(word) == length && strncasecmp(words, word, length) == 0)
            return index;
        if (!*end)
            return -1;
        words = end + 1;
    }
}

static int edit_distance(const char *a, const char *b)
{
    const int a_length = (int)strnlen(a, LONGEST_COMPARED), b_length = (int)strnlen(b, LONGEST_COMPARED);
    int row[LONGEST_COMPARED + 1] = {0};
    for (int j = 0; j <= b_length; j++)
        row[j] = j;
    for (int i = 0; i < a_length; i++) {
        int diagonal = row[0]++;
        for (int j = 0; j < b_length; j++) {
            const int swapped = diagonal + (tolower((unsigned char)a[i]) != tolower((unsigned char)b[j]));
            diagonal = row[j + 1];
            row[j + 1] = min_int(swapped, min_int(row[j], row[j + 1]) + 1);
        }
    }
    return row[b_length];
}

void suggestion_offer(struct suggestion *suggestion, const char *name)
{
    const int length = (int)strnlen(suggestion->typed, LONGEST_COMPARED);
    const int most_edits = 1 + length / 3;
    int edits = edit_distance(suggestion->typed, name);
    if (length > 2 && strcasestr(name, suggestion->typed))
        edits = min_int(edits, most_edits);
    if (edits > most_edits || (suggestion->name[0] && edits >= suggestion->edits))
        return;
    suggestion->edits = edits;
    snprintf(suggestion->name, sizeof suggestion->name, "%s", name);
}
