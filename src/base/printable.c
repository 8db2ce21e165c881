#include "mspacbot/base/printable.h"

#include <ctype.h>

char *printable_in_place(char *text)
{
    for (unsigned char *byte = (unsigned char *)text; *byte; byte++)
        if (iscntrl(*byte))
            *byte = '?';
        else if (byte[0] == 0xC2 && byte[1] >= 0x80 && byte[1] <= 0x9F) /* U+009B acts as ESC [ */
            byte[0] = byte[1] = '?';
    return text;
}

int printable_length(const char *text)
{
    int letters = 0;
    for (; *text; text++)
        letters += ((unsigned char)*text & 0xC0) != 0x80;
    return letters;
}
