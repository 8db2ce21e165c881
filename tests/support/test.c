#include "support/test.h"

#include <string.h>
#include <unistd.h>

void assert_holds(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("'%s' is not in:\n%s", part, text);
}

void skip_without_real_pictures(void)
{
    if (access(REAL_FOLDER, R_OK) != 0)
        skip();
}
