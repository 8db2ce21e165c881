#include "support/test.h"

#include <unistd.h>

void skip_without_real_pictures(void)
{
    if (access(REAL_FOLDER, R_OK) != 0)
        skip();
}
