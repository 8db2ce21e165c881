/* An empty working folder for one test, removed afterwards. */
#pragma once

#include "mspacbot/picture/picture.h"
#include "support/test.h"

/* For the list of tests. */
#define scratch_test(name) cmocka_unit_test_setup_teardown(name, scratch_enter, scratch_leave)

int scratch_enter(void **state);
int scratch_leave(void **state);

void scratch_write(const char *path, const char *text);
void scratch_write_png(const char *path, const struct picture *picture);
/* In bytes, or -1 if there is no such file. */
int64_t scratch_size(const char *path);

/* Collects standard error until scratch_errors(), whose text holds until the next call. */
void scratch_catch_errors(void);
const char *scratch_errors(void);
/* Ends the collecting too. */
void assert_one_error_line(const char *first_part, const char *second_part);
