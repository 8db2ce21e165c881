/* Whatever a file leaves in the settings reads back from their own text. */
#include "fuzz.h"

#include "mspacbot/base/numbers.h"
#include "mspacbot/settings/settings.h"

static const struct setting SETTINGS[] = {
    {"depth", SETTING_INT, 0, "3", -9, 9, ""},
    {"weight", SETTING_REAL, 0, "0.5", -1e9, 1e9, ""},
    {"iris", SETTING_BOOL, 0, "true", 0, 0, ""},
    {"key", SETTING_TEXT, 0, "Up", 0, 0, ""},
};

static const struct setting_group GROUP = {"a", SETTINGS, COUNT_OF(SETTINGS)};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    struct settings *settings = settings_create();
    settings_declare(settings, &GROUP);
    struct settings *again = settings_clone(settings);
    settings_load_text(settings, text, "file");
    settings_load_stored(settings, text, "recording");
    settings_assign(settings, text);

    char *printed = settings_to_text(settings);
    require(settings_load_text(again, printed, "printed"));
    for (int i = 0; i < settings_count(settings); i++)
        require(strcmp(settings_at(settings, i)->text, settings_at(again, i)->text) == 0);
    free(printed);
    settings_destroy(again);
    settings_destroy(settings);
    free(text);
    return 0;
}
