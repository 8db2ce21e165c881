/* Which way a ghost looks. */
#pragma once

#include "fit.h"

/* DIR_NONE unless one way is clearly the best. Call it while the ghost's pixels are still open. */
enum direction iris_read(const struct scene *scene, const struct figures *figures, const struct fit *ghost,
                         enum ghost_name name);
