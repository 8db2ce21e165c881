#include <stdio.h>
#include <stdlib.h>

#include "mspacbot/cli/agent_choice.h"
#include "mspacbot/result/result.h"

static json_t *value_to_json(const struct setting_value *value)
{
    const struct setting *setting = value->setting;
    json_t *object =
        json_pack("{s:s, s:s, s:s, s:s, s:s}", "group", value->group->name, "name", setting->name, "value",
                  value->text, "default", setting->preset, "help", setting->help);
    if (setting->type == SETTING_INT || setting->type == SETTING_REAL)
        json_object_set_new(object, "range", json_pack("[f, f]", setting->low, setting->high));
    return object;
}

static int run(const struct options *options)
{
    struct agent_choice choice;
    if (!agent_choice_init(&choice, options))
        return EXIT_USAGE;
    if (options->json) {
        for (int i = 0; i < settings_count(choice.settings); i++)
            json_print_line(value_to_json(settings_at(choice.settings, i)));
    } else {
        char *text = settings_to_commented_text(choice.settings, false);
        fputs(text, stdout);
        free(text);
    }
    agent_choice_destroy(&choice);
    return EXIT_SUCCESS;
}

const struct command command_settings = {
    .name = "settings",
    .summary = "List every setting, as a file for --config",
    .details = "The values are those that --config and --set leave.",
    .run = run,
};
