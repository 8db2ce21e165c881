#include "support/programs.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mspacbot/base/clock.h"
#include "mspacbot/base/memory.h"

enum { MAX_PROGRAMS = 4096, PATIENCE_US = 60000000, PAUSE_US = 20000 };
enum stream { OUTPUT, ERRORS, STREAMS };

static struct program programs[MAX_PROGRAMS];
static int program_count;

static const char *read_stream(struct program *program, enum stream stream)
{
    struct stat file;
    if (program->files[stream] >= 0 && fstat(program->files[stream], &file) == 0) {
        free(program->texts[stream]);
        program->texts[stream] = memory_zeroed((size_t)file.st_size + 1, 1);
        assert_int_equal(pread(program->files[stream], program->texts[stream], (size_t)file.st_size, 0),
                         file.st_size);
    }
    return program->texts[stream];
}

/* Keeps its texts. */
static void finish(struct program *program)
{
    child_stop(&program->child);
    for (enum stream stream = OUTPUT; stream < STREAMS; stream++) {
        read_stream(program, stream);
        close(program->files[stream]);
        program->files[stream] = -1;
    }
}

static void show(struct program *program)
{
    if (*program_output(program) || *program_errors(program)) {
        print_error("--- process %d wrote:\n%s", program->child.pid, program_output(program));
        print_error("%s", program_errors(program));
    }
}

int64_t await_deadline_us(void)
{
    return clock_now_us() + PATIENCE_US;
}

void await_pause(int64_t deadline_us, const char *condition, const char *file, int line)
{
    if (clock_now_us() > deadline_us) {
        for (int i = 0; i < program_count; i++)
            if (programs[i].files[OUTPUT] >= 0)
                show(&programs[i]);
        fail_msg("%s:%d: waited in vain for %s", file, line, condition);
    }
    clock_sleep_until_us(clock_now_us() + PAUSE_US);
}

struct program *program_start(const char *const *command)
{
    assert_true(program_count < MAX_PROGRAMS);
    struct program *program = &programs[program_count++];
    *program = (struct program){0};
    for (enum stream stream = OUTPUT; stream < STREAMS; stream++) {
        program->files[stream] = memfd_create("written", MFD_CLOEXEC);
        fcntl(program->files[stream], F_SETFL, O_APPEND);
    }
    const struct child_options options = {command, nullptr, program->files[OUTPUT], program->files[ERRORS],
                                          "tools/test installs what the tests need"};
    assert_true(child_start(&program->child, &options));
    return program;
}

int program_wait(struct program *program)
{
    AWAIT(!program_is_running(program) && program->child.all_gone);
    finish(program);
    return program->child.status;
}

const char *program_run(const char *const *command)
{
    struct program *program = program_start(command);
    if (program_wait(program) != 0) {
        show(program);
        fail_msg("%s ended with status %d", command[0], program->child.status);
    }
    return program_output(program);
}

bool program_is_running(struct program *program)
{
    child_poll(&program->child);
    return !program->child.exited;
}

const char *program_output(struct program *program)
{
    return read_stream(program, OUTPUT);
}

const char *program_errors(struct program *program)
{
    return read_stream(program, ERRORS);
}

bool program_said(struct program *program, const char *text)
{
    return strstr(program_output(program), text) || strstr(program_errors(program), text);
}

int programs_stop(void **)
{
    while (program_count > 0) {
        struct program *program = &programs[--program_count];
        finish(program);
        for (enum stream stream = OUTPUT; stream < STREAMS; stream++)
            free(program->texts[stream]);
    }
    return 0;
}

int programs_stop_and_leave(void **state)
{
    programs_stop(state);
    return scratch_leave(state);
}
