/* The sections of tools/benchmark. They print what they measure, and fail only if a command does. */
#pragma once

void measure_stages(void **);
void measure_watchers(void **);
void measure_beside_mame(void **);
void measure_under_load(void **);
void measure_distances(void **);
void measure_files(void **);
void measure_laboratory(void **);
void measure_soak(void **);
