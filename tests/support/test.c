#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool has_skipped;

void test_note_skip(void)
{
    has_skipped = true;
}

int test_status(int failures)
{
    return failures != 0 ? EXIT_FAILURE : has_skipped ? EXIT_SKIPPED : EXIT_SUCCESS;
}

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
