/* What the INI files need from the store. */
#pragma once

#include "mspacbot/settings/settings.h"

bool settings_has(const struct settings *settings, const char *group, const char *name);

/* `place` starts any error message. */
bool settings_assign_at(struct settings *settings, const char *key, const char *text, const char *place);

/* What may be typed, such as "a whole number from 0 to 9". The caller frees it. */
char *setting_range_text(const struct setting *setting);
