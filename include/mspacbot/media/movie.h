/* Writes pictures of one size for people to look at. Failures are logged. */
#pragma once

#include "mspacbot/picture/picture.h"

/* A PNG takes one picture. An MP4's sides must be even. */
enum movie_format { MOVIE_PNG, MOVIE_GIF, MOVIE_MP4 };

/* By the ending of the name, in either case. False, with nothing logged, for any other ending. */
bool movie_format_of(const char *path, enum movie_format *format);

struct movie;

/* nullptr on failure. A movie that is given no picture leaves the disk as it was. */
struct movie *movie_create(const char *path, enum movie_format format, int width, int height,
                           bool overwrites);

/* Times rise, from any start. Pictures that come faster than the format can show are left out.
 * After a failure it returns false, and movie_finish() names the cause. */
bool movie_add(struct movie *movie, const struct picture *picture, int64_t time_us);

/* Says that the movie lacks what was asked for, so that it replaces no file. nullptr does nothing. */
void movie_cut_short(struct movie *movie);

/* Ends the file and frees the movie. */
bool movie_finish(struct movie *movie);
