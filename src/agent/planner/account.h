/* Tells the overlay what a plan is for, and where it takes her and the ghosts. */
#pragma once

#include "mspacbot/board/notes.h"
#include "search.h"

void account_for_plan(struct notes *notes, const struct search_result *found, const struct game *root,
                      const struct scene *scene);
