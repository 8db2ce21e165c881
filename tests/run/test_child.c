#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/desktop.h"

TEST(output_and_status_come_back)
{
    struct program *shell = program_start(WORDS("sh", "-c", "echo out; echo err >&2; exit 3"));
    assert_int_equal(program_wait(shell), 3);
    assert_string_equal(program_output(shell), "out\n");
    assert_string_equal(program_errors(shell), "err\n");
}

TEST(a_missing_program_does_not_start)
{
    struct child child;
    assert_false(
        child_start(&child, &(struct child_options){WORDS("/no/such/program"), nullptr, -1, -1, "none"}));
}

TEST(a_stubborn_orphan_in_its_own_session_is_ended)
{
    struct program *wrapper =
        program_start(WORDS("sh", "-c", "setsid sh -c 'trap \"\" TERM; echo $$; exec sleep 600' &"));
    AWAIT(program_said(wrapper, "\n") && !program_is_running(wrapper));
    const pid_t orphan = (pid_t)strtol(program_output(wrapper), nullptr, 10);
    assert_true(child_includes(&wrapper->child, orphan));
    assert_false(child_includes(&wrapper->child, getpid()));
    assert_false(wrapper->child.all_gone);
    child_stop(&wrapper->child);
    assert_int_equal(kill(orphan, 0), -1);
}

TEST(our_own_display_admits_only_those_with_its_cookie)
{
    desktop_start((struct desktop_options){.width = 320, .height = 200, .window_manager = true});
    assert_string_equal(program_run(WORDS("xdotool", "getdisplaygeometry")), "320 200\n");
    assert_int_not_equal(
        program_wait(program_start(WORDS("env", "XAUTHORITY=/dev/null", "xdotool", "getdisplaygeometry"))),
        0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desktop_test(output_and_status_come_back),
        desktop_test(a_missing_program_does_not_start),
        desktop_test(a_stubborn_orphan_in_its_own_session_is_ended),
        desktop_test(our_own_display_admits_only_those_with_its_cookie),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
