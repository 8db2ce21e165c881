/* cmocka, with the headers that it needs first, and what every test may want. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Pictures and art of the real game. They are kept beside the project, and may be absent. */
#define REAL_FOLDER SOURCE_FOLDER "/../shared/real"

/* Declares a test that takes no fixture. */
#define TEST(name) static void name(void **unused __attribute__((unused)))

void assert_holds(const char *text, const char *part);

/* Reports the running test as skipped unless REAL_FOLDER exists. */
void skip_without_real_pictures(void);
