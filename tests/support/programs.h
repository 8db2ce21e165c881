/* Other programs, run by a test. None outlives the test, even if it fails or crashes. */
#pragma once

#include "mspacbot/run/child.h"
#include "support/scratch.h"

#define MSPACBOT (PROGRAM_FOLDER "/mspacbot")
#define CABINET (PROGRAM_FOLDER "/mspacbot-cabinet")

/* Words, as a list that ends with nullptr. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, nullptr})

/* In the script, "$0" is the program and "$1" the checkout. */
#define SCRIPT(script) WORDS("sh", "-ec", (script), MSPACBOT, SOURCE_FOLDER)

/* Waits until the condition holds. If it never does, the test fails and shows what every program wrote. */
#define AWAIT(condition)                                                                                     \
    for (const int64_t deadline_us = await_deadline_us(); !(condition);)                                     \
    await_pause(deadline_us, #condition, __FILE__, __LINE__)

int64_t await_deadline_us(void);
void await_pause(int64_t deadline_us, const char *condition, const char *file, int line);

struct program {
    struct child child; /* `child.pid` takes signals */
    int files[2];
    char *texts[2];
};

/* The pointer holds until programs_stop(). */
struct program *program_start(const char *const *command);
/* Waits until it and all that it started have ended, and returns its status. */
int program_wait(struct program *program);
/* Runs it to its end, which must be a success, and returns its output. */
const char *program_run(const char *const *command);

bool program_is_running(struct program *program);

/* All that it has written so far. The text holds until the next such call. */
const char *program_output(struct program *program);
const char *program_errors(struct program *program);
/* Whether either holds the text. */
bool program_said(struct program *program, const char *text);

/* For the list of tests: one that runs programs in a scratch folder. */
#define program_test(name) cmocka_unit_test_setup_teardown(name, scratch_enter, programs_stop_and_leave)
int programs_stop_and_leave(void **state);

/* Ends them all. It is a cmocka teardown. */
int programs_stop(void **);
