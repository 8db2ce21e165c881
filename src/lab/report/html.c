#include "html.h"

#include <string.h>

void html_text(FILE *out, const char *text)
{
    for (; *text; text++)
        if (strchr("<>&\"'", *text))
            fprintf(out, "&#%d;", *text);
        else
            fputc(*text, out);
}

void html_group_name(FILE *out, const struct report *report, int index)
{
    fprintf(out, "<span class='key c%d'>%d</span> ", index % GROUP_COLOURS, index + 1);
    html_text(out, report->groups[index]->label);
}
