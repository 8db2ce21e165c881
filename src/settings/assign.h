/* What the INI files need from the store. */
#pragma once

#include "mspacbot/settings/settings.h"

/* A key is GROUP.NAME or NAME, in either case. */
bool settings_has(const struct settings *settings, const char *key);
bool settings_had(const struct settings *settings, const char *key);

void note_passed_over(const char *source_name, const char *keys);

/* `place` starts any error message. */
bool settings_assign_at(struct settings *settings, const char *key, const char *text, const char *place);

/* What may be typed, such as "a whole number from 0 to 9". The caller frees it. */
char *setting_range_text(const struct setting *setting);
