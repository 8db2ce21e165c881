/* Frames of the cabinet, played at random, each with what it truly shows. */
#pragma once

#include "mspacbot/picture/picture.h"
#include "mspacbot/vision/sighting.h"

/* Levels that between them have the six pairs of maze and colours, and every fruit. */
enum { FOOTAGE_LEVELS = 10 };

struct footage;

/* `art_folder` and `mazes` are as for --art and --maze, or nullptr. The seed also picks the level. */
struct footage *footage_create(const char *art_folder, const char *mazes, uint64_t seed);
void footage_destroy(struct footage *footage);

/* Goes on by so many frames in which something moves. The results hold until the next call. */
const struct screen *footage_next(struct footage *footage, int frames, struct sighting *truth);
