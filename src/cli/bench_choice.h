/* Turns the options that `bench` and `tune` share into a bench. */
#pragma once

#include "mspacbot/cabinet/setup.h"
#include "mspacbot/cli/agent_choice.h"
#include "mspacbot/lab/bench.h"

struct bench_choice {
    struct agent_choice agent;
    struct cabinet_setup cabinet;
    struct bench bench;
};

/* Returns EXIT_SUCCESS, or logs the cause and returns the status to exit with, leaving nothing to destroy. */
int bench_choice_init(struct bench_choice *choice, const struct options *options);
void bench_choice_destroy(struct bench_choice *choice);

void trial_set_agent(struct trial *trial, struct agent_choice *agent);
