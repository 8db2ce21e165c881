/* Usage: speed [SECTION...]. With none it runs all but the soak. */
#include <string.h>

#include "mspacbot/base/numbers.h"
#include "speed.h"
#include "support/desktop.h"
#include "support/scratch.h"

static const struct section {
    const char *name;
    CMUnitTestFunction measure;
} SECTIONS[] = {
    {"stages", measure_stages},         {"watchers", measure_watchers},   {"mame", measure_beside_mame},
    {"load", measure_under_load},       {"distances", measure_distances}, {"files", measure_files},
    {"laboratory", measure_laboratory}, {"soak", measure_soak},
};

static int tidy_up(void **state)
{
    desktop_stop(state);
    return scratch_leave(state);
}

static int run_section(const struct section *section)
{
    const struct CMUnitTest run[] = {{section->name, section->measure, scratch_enter, tidy_up, nullptr}};
    return cmocka_run_group_tests_name(section->name, run, nullptr, nullptr);
}

static int run_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(SECTIONS); i++)
        if (strcmp(name, SECTIONS[i].name) == 0)
            return run_section(&SECTIONS[i]);
    print_error("There is no section '%s'. These are:", name);
    for (int i = 0; i < COUNT_OF(SECTIONS); i++)
        print_error(" %s", SECTIONS[i].name);
    print_error("\n");
    return 1;
}

int main(int argc, char **argv)
{
    int failures = 0;
    for (int i = 1; i < argc; i++)
        failures += run_named(argv[i]);
    for (int i = 0; argc == 1 && i < COUNT_OF(SECTIONS); i++)
        if (SECTIONS[i].measure != measure_soak)
            failures += run_section(&SECTIONS[i]);
    return failures > 0;
}
