/* cmocka, with the headers that it needs first, and what every test may want. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* CTest knows only a program's status, and cmocka's does not tell of skips. So these two macros are replaced:
 * a program in which a case was skipped, and none failed, ends with the status that CTest shows as a skip. */
enum { EXIT_SKIPPED = 77 };

void test_note_skip(void);
int test_status(int failures);

static inline void test_skip(void)
{
    test_note_skip();
    skip();
}

#undef skip
#define skip() test_skip()
#undef cmocka_run_group_tests
#define cmocka_run_group_tests(tests, setup, teardown)                                                       \
    test_status(cmocka_run_group_tests_name(#tests, tests, setup, teardown))

/* The analyser cannot see that a failed assertion ends the test. */
#ifdef __clang_analyzer__
#undef assert_non_null
#define assert_non_null(pointer) ((pointer) ? (void)0 : __builtin_trap())
#undef assert_true
#define assert_true(condition) ((condition) ? (void)0 : __builtin_trap())
#endif

/* Pictures and art of the real game. They are kept beside the project, and may be absent. */
#define REAL_FOLDER SOURCE_FOLDER "/../shared/real"

/* Declares a test that takes no fixture. */
#define TEST(name) static void name(void **)

void assert_holds(const char *text, const char *part);

/* Reports the running test as skipped unless REAL_FOLDER exists. */
void skip_without_real_pictures(void);
