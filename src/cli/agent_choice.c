#include "mspacbot/cli/agent_choice.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "mspacbot/agent/builtin.h"
#include "mspacbot/agent/plugin_loader.h"
#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/bot/bot.h"
#include "mspacbot/run/live.h"
#include "mspacbot/text/text.h"
#include "presets.h"
#include "retired_settings.h"

static const char DEFAULT_AGENT[] = "rules";

static const struct agent_type *find_agent(const char *name)
{
    if (plugin_is_path(name))
        return plugin_load(name);
    const struct agent_type *agent = agent_find(name);
    if (agent)
        return agent;
    struct text_builder names;
    FILE *out = text_builder_start(&names);
    for (int i = 0; agent_at(i); i++)
        fprintf(out, "%s, ", agent_at(i)->name);
    char *list = text_builder_finish(&names);
    log_error("unknown agent '%s'; choose %sor a path such as ./mine.so", name, list);
    free(list);
    return nullptr;
}

static const struct preset *find_preset(const char *name)
{
    for (const struct preset *preset = PRESETS; preset->name; preset++)
        if (strcasecmp(name, preset->name) == 0)
            return preset;
    return nullptr;
}

static void log_unknown_config(const char *name)
{
    struct text_builder names;
    FILE *out = text_builder_start(&names);
    for (const struct preset *preset = PRESETS; preset->name; preset++)
        fprintf(out, "%s, ", preset->name);
    char *list = text_builder_finish(&names);
    log_error("there is no settings file or preset '%s'; choose %sor a file's path", name, list);
    free(list);
}

/* A file that has a preset's name is reached as ./NAME. */
static bool load_config(struct settings *settings, const char *name)
{
    const struct preset *preset = find_preset(name);
    if (preset)
        return settings_load_text(settings, preset->ini, name);
    if (!text_is_missing(name))
        return settings_load_file(settings, name);
    log_unknown_config(name);
    return false;
}

static bool start_choice(struct agent_choice *choice, const struct options *options, const char *name)
{
    const struct agent_type *agent = find_agent(name ? name : DEFAULT_AGENT);
    if (!agent)
        return false;
    *choice = (struct agent_choice){
        agent, settings_create(), options->period_ms == OPTION_UNSET ? agent->period_ms : options->period_ms};
    bot_declare_settings(choice->settings, agent);
    /* One file of settings serves every command. */
    settings_declare(choice->settings, &LIVE_KEY_SETTINGS);
    settings_retire(choice->settings, RETIRED_SETTINGS);
    return true;
}

static bool apply_options(struct settings *settings, const struct options *options)
{
    for (int i = 0; i < options->configs.count; i++)
        if (!load_config(settings, options->configs.items[i]))
            return false;
    for (int i = 0; i < options->sets.count; i++)
        if (!settings_assign(settings, options->sets.items[i]))
            return false;
    return true;
}

static bool keep_if(struct agent_choice *choice, bool good)
{
    if (!good)
        agent_choice_destroy(choice);
    return good;
}

bool agent_choice_init(struct agent_choice *choice, const struct options *options)
{
    return agent_choice_init_stored(choice, options, nullptr, nullptr);
}

bool agent_choice_init_stored(struct agent_choice *choice, const struct options *options,
                              const char *stored_agent, const char *stored_ini)
{
    if (!options->agent && stored_agent && !agent_find(stored_agent)) {
        log_error("this was recorded with the controller '%s'; give its file with --agent ./FILE.so",
                  stored_agent);
        return false;
    }
    if (!start_choice(choice, options, options->agent ? options->agent : stored_agent))
        return false;
    const bool restored =
        !stored_ini || settings_load_stored(choice->settings, stored_ini, "the recorded settings");
    return keep_if(choice, restored && apply_options(choice->settings, options));
}

enum change_kind { CHANGE_AGENT, CHANGE_CONFIG, CHANGE_SETTING };

static enum change_kind kind_of(const char *change)
{
    const bool exists = access(change, F_OK) == 0;
    if (strchr(change, '=') && !exists)
        return CHANGE_SETTING;
    const char *ending = strrchr(change, '.');
    if (agent_find(change) || (ending && strcmp(ending, ".so") == 0))
        return CHANGE_AGENT;
    return ending || find_preset(change) || exists ? CHANGE_CONFIG : CHANGE_AGENT;
}

static bool find_rival(const struct options *options, const char **rival)
{
    const char *named = nullptr;
    for (int i = 0; i < options->versus.count; i++) {
        const char *change = options->versus.items[i];
        if (kind_of(change) != CHANGE_AGENT)
            continue;
        if (named) {
            log_error("--vs %s and --vs %s both name the rival; give one to --agent, or compare them in turn",
                      named, change);
            return false;
        }
        named = change;
    }
    *rival = named ? named : options->agent;
    return true;
}

/* Makes the change the author of each of the agent's own settings that it assigns, of which there must be
 * one: otherwise a long comparison would be of two equals. */
static bool apply_change(struct agent_choice *choice, const char *change, const char **authors)
{
    struct settings *before = settings_clone(choice->settings);
    const bool applied = kind_of(change) == CHANGE_SETTING ? settings_assign(choice->settings, change)
                                                           : load_config(choice->settings, change);
    bool is_author = false;
    for (int i = 0; i < settings_count(before); i++) {
        const struct setting_value *value = settings_at(choice->settings, i);
        if (value->group == choice->agent->settings
            && value->assignments > settings_at(before, i)->assignments) {
            authors[i] = change;
            is_author = true;
        }
    }
    settings_destroy(before);
    if (applied && !is_author)
        log_error(
            "--vs %s changes nothing for %s; give that agent's own settings, or name another with --agent",
            change, choice->agent->name);
    return applied && is_author;
}

static bool is_still_author(const char *change, const char *const *authors, int count)
{
    for (int i = 0; i < count; i++)
        if (authors[i] == change)
            return true;
    log_error("--vs %s is undone by a later --vs; each --vs changes the one rival, so compare them in turn",
              change);
    return false;
}

static bool apply_changes(struct agent_choice *choice, const struct option_list *changes)
{
    const int count = settings_count(choice->settings);
    const char **authors = memory_zeroed((size_t)count, sizeof *authors);
    bool good = true;
    for (int i = 0; good && i < changes->count; i++)
        good = kind_of(changes->items[i]) == CHANGE_AGENT || apply_change(choice, changes->items[i], authors);
    for (int i = 0; good && i < changes->count; i++)
        good =
            kind_of(changes->items[i]) == CHANGE_AGENT || is_still_author(changes->items[i], authors, count);
    free(authors);
    return good;
}

bool agent_choice_init_rival(struct agent_choice *choice, const struct options *options)
{
    const char *rival;
    const struct agent_type *first = find_agent(options->agent ? options->agent : DEFAULT_AGENT);
    if (!first || !find_rival(options, &rival) || !start_choice(choice, options, rival))
        return false;
    /* The first agent's own settings may be among those of --set. */
    bot_declare_settings(choice->settings, first);
    return keep_if(choice,
                   apply_options(choice->settings, options) && apply_changes(choice, &options->versus));
}

void agent_choice_destroy(struct agent_choice *choice)
{
    settings_destroy(choice->settings);
    choice->settings = nullptr;
}
