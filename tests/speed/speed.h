/* The sections of tools/benchmark. They print what they measure, and fail only if a command does. */
#pragma once

void measure_stages(void **unused);
void measure_watchers(void **unused);
void measure_beside_mame(void **unused);
void measure_under_load(void **unused);
void measure_distances(void **unused);
void measure_files(void **unused);
void measure_laboratory(void **unused);
void measure_soak(void **unused);
