/* Who started whom, from /proc. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

bool family_descends_from(pid_t pid, pid_t ancestor);

/* To every descendant of this process. */
void family_signal(int signal_number);
