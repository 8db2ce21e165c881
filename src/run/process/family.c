#include "mspacbot/run/family.h"

#include <dirent.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "mspacbot/base/clock.h"

struct process {
    pid_t pid, parent, session; /* all 0 if there is no such process */
    bool has_ended;             /* and nobody has waited for it yet */
};

void family_init(struct family *family)
{
    *family = (struct family){0};
    /* A name of its own, since one family may be part of another. */
    snprintf(family->mark, sizeof family->mark, "MSPACBOT_FAMILY_%d_%" PRId64 "=1", getpid(), clock_now_us());
}

void family_found(struct family *family)
{
    family->founder = getpid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    putenv(family->mark);
}

static FILE *open_process_file(pid_t pid, const char *name)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/%s", pid, name);
    return fopen(path, "re");
}

static struct process describe(pid_t pid)
{
    struct process process = {0};
    FILE *file = open_process_file(pid, "stat");
    if (!file)
        return process;
    char text[256], state;
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    /* "PID (NAME) STATE PARENT GROUP SESSION ...", where the name may hold anything. */
    const char *name_end = strrchr(text, ')');
    if (name_end && sscanf(name_end, ") %c %d %*d %d", &state, &process.parent, &process.session) == 3) {
        process.pid = pid;
        process.has_ended = state == 'Z';
    }
    return process;
}

static bool bears_mark(const struct family *family, pid_t pid)
{
    FILE *environment = open_process_file(pid, "environ");
    if (!environment)
        return false;
    char *variable = nullptr;
    size_t size = 0;
    bool found = false;
    while (!found && getdelim(&variable, &size, '\0', environment) > 0)
        found = strcmp(variable, family->mark) == 0;
    free(variable);
    fclose(environment);
    return found;
}

bool family_includes(const struct family *family, pid_t pid)
{
    struct process process = describe(pid);
    if (family->is_orphaned && process.has_ended)
        return false;
    for (; process.pid > 1 && process.pid != family->founder; process = describe(process.parent))
        if (family->is_orphaned ? process.session == family->founder || bears_mark(family, process.pid)
                                : process.parent == family->founder)
            return true;
    return false;
}

bool family_signal(const struct family *family, int signal_number)
{
    DIR *processes = opendir("/proc");
    if (!processes)
        return false;
    bool reached = false;
    for (const struct dirent *entry; (entry = readdir(processes));) {
        const pid_t pid = (pid_t)strtol(entry->d_name, nullptr, 10);
        if (family_includes(family, pid) && kill(pid, signal_number) == 0)
            reached = true;
    }
    closedir(processes);
    return reached;
}
