#include "mspacbot/board/notes.h"

#include <stdarg.h>
#include <stdio.h>

#include "mspacbot/base/numbers.h"

void notes_clear(struct notes *notes)
{
    notes->reason[0] = '\0';
    notes->fact_count = 0;
    notes->path_count = 0;
}

void notes_reason(struct notes *notes, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notes->reason, sizeof notes->reason, format, arguments);
    va_end(arguments);
}

void notes_fact(struct notes *notes, const char *name, const char *format, ...)
{
    if (notes->fact_count == MAX_NOTE_FACTS)
        return;
    struct note_fact *fact = &notes->facts[notes->fact_count++];
    snprintf(fact->name, sizeof fact->name, "%s", name);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fact->value, sizeof fact->value, format, arguments);
    va_end(arguments);
}

void notes_path(struct notes *notes, enum path_role role, const struct tile *tiles, int length,
                const char *label)
{
    if (notes->path_count == MAX_NOTE_PATHS)
        return;
    struct note_path *path = &notes->paths[notes->path_count++];
    path->role = role;
    snprintf(path->label, sizeof path->label, "%s", label ? label : "");
    path->length = clamp_int(length, 0, MAX_NOTE_PATH_TILES);
    for (int i = 0; i < path->length; i++)
        path->tiles[i] = tiles[i];
}
