/* The scripts and CMake files, on systems that are acted out. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/programs.h"

/* A system on which nothing is installed. It offers FFmpeg and SDL in the given versions, and the rest in 99.
 */
static struct program *install_on_system(const char *ffmpeg, const char *sdl)
{
    if (access("/usr/bin/dpkg", X_OK) != 0)
        skip();
    program_run(WORDS("mkdir", "-p", "bin"));
    scratch_write("bin/dpkg-query", "#!/bin/sh\nexit 1\n");
    scratch_write("bin/sudo", "#!/bin/sh\nexec \"$@\"\n");
    scratch_write("bin/apt-get", "#!/bin/sh\necho \"apt-get $*\"\n");
    scratch_write("bin/apt-cache",
                  "#!/bin/sh\n"
                  "case $2 in libav*|libsw*) v=$FFMPEG;; libsdl2-dev) v=$SDL;; *) v=99;; esac\n"
                  "printf '%s:\\n  Installed: (none)\\n  Candidate: %s\\n' \"$2\" \"$v\"\n");
    setenv("FFMPEG", ffmpeg, true);
    setenv("SDL", sdl, true);
    program_run(SCRIPT("chmod +x bin/*; bin/apt-get runs"));
    struct program *program = program_start(
        SCRIPT("PATH=$PWD/bin:$PATH \"$1/tools/install-packages\" \"$1/tools/packages/run.txt\""));
    program_wait(program);
    return program;
}

TEST(nothing_is_installed_on_a_system_that_is_too_old)
{
    struct program *ubuntu_22_04 =
        install_on_system("7:4.4.2-0ubuntu0.22.04.1", "2.0.20+dfsg-2ubuntu1.22.04.1");
    assert_false(program_said(ubuntu_22_04, "apt-get install"));
    assert_int_equal(ubuntu_22_04->child.status, EXIT_FAILURE);
    assert_holds(program_errors(ubuntu_22_04), "libavcodec-dev 5.1 or later, and this system has 4.4.2");
    assert_holds(program_errors(ubuntu_22_04), "libsdl2-dev 2.24 or later, and this system has 2.0.20");
}

TEST(a_system_that_is_new_enough_gets_every_package_by_name)
{
    struct program *debian_12 = install_on_system("7:5.1.6-0+deb12u1", "2.26.5+dfsg-1");
    assert_int_equal(debian_12->child.status, EXIT_SUCCESS);
    assert_holds(program_errors(debian_12), "--no-install-recommends fonts-dejavu-core libavcodec-dev lib");
}

TEST(nothing_is_installed_for_a_compiler_that_is_too_old)
{
    program_run(WORDS("mkdir", "bin"));
    scratch_write("bin/cc", "#!/bin/sh\necho 9.4.0\n");
    struct program *old = install_on_system("7:5.1.6-0+deb12u1", "2.26.5+dfsg-1");
    assert_int_equal(old->child.status, EXIT_FAILURE);
    assert_false(program_said(old, "apt-get install"));
    assert_holds(program_errors(old), "needs GCC 16 or later on the PATH, and found 9.4.0");
}

TEST(cmake_names_a_library_that_is_too_old)
{
    scratch_write("sdl2.pc", "Name: sdl2\nDescription: old\nVersion: 2.0.20\n");
    struct program *cmake = program_start(SCRIPT("PKG_CONFIG_PATH=$PWD cmake -S \"$1\" -B build"));
    assert_int_not_equal(program_wait(cmake), EXIT_SUCCESS);
    assert_true(program_said(cmake, "sdl2>=2.24"));
}

TEST(passes)
{
    assert_true(getenv("CASES") != nullptr);
}

TEST(skips)
{
    skip();
}

TEST(fails)
{
    fail();
}

/* This program again, with a case for each letter. */
static int status_of_cases(const char *letters)
{
    setenv("CASES", letters, true);
    return program_wait(program_start(WORDS(PROGRAM_FOLDER "/tests/test_project_build")));
}

static int run_cases(const char *letters)
{
    const struct CMUnitTest skipping = cmocka_unit_test(skips), failing = cmocka_unit_test(fails),
                            passing = cmocka_unit_test(passes);
    const struct CMUnitTest tests[] = {strchr(letters, 's') ? skipping : passing, passing,
                                       strchr(letters, 'f') ? failing : passing};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}

TEST(one_skipped_case_shows_as_a_skip_but_hides_no_failure)
{
    assert_int_equal(status_of_cases("p"), EXIT_SUCCESS);
    assert_int_equal(status_of_cases("sp"), EXIT_SKIPPED);
    assert_int_equal(status_of_cases("spf"), EXIT_FAILURE);
}

int main(void)
{
    const char *letters = getenv("CASES");
    if (letters)
        return run_cases(letters);
    const struct CMUnitTest tests[] = {
        program_test(nothing_is_installed_on_a_system_that_is_too_old),
        program_test(a_system_that_is_new_enough_gets_every_package_by_name),
        program_test(nothing_is_installed_for_a_compiler_that_is_too_old),
        program_test(cmake_names_a_library_that_is_too_old),
        program_test(one_skipped_case_shows_as_a_skip_but_hides_no_failure),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
