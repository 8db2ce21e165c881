/* The settings files of assets/presets/, which --config finds by name. The build writes the list. */
#pragma once

struct preset {
    const char *name;
    const char *ini;
};

/* Ends with a nullptr name. */
extern const struct preset PRESETS[];
