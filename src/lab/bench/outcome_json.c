#include "mspacbot/lab/outcome_json.h"

#include <inttypes.h>
#include <stdlib.h>

#include "mspacbot/agent/plugin_loader.h"
#include "mspacbot/maze/maze_text.h"
#include "mspacbot/maze/source.h"
#include "mspacbot/text/text.h"

/* FNV-1a. */
static const uint64_t EMPTY_HASH = 0xcbf29ce484222325U;

static uint64_t hash_byte(uint64_t hash, unsigned char byte)
{
    return (hash ^ byte) * 0x100000001b3U;
}

void text_fingerprint(const char *text, char fingerprint[FINGERPRINT_SIZE])
{
    uint64_t hash = EMPTY_HASH;
    for (; *text; text++)
        hash = hash_byte(hash, (unsigned char)*text);
    snprintf(fingerprint, FINGERPRINT_SIZE, "%016" PRIx64, hash);
}

static uint64_t hash_plugin(const struct agent_type *agent)
{
    uint64_t hash = EMPTY_HASH;
    const char *path = plugin_file(agent);
    FILE *file = path ? fopen(path, "rbe") : nullptr;
    if (!file)
        return hash;
    for (int byte; (byte = getc_unlocked(file)) != EOF;)
        hash = hash_byte(hash, (unsigned char)byte);
    fclose(file);
    return hash;
}

/* Tells apart what the names do not: changed defaults, an edited maze file and a rebuilt controller. */
static json_t *contents_fingerprint(const struct trial *trial)
{
    struct maze maze;
    char maze_text[MAZE_TEXT_SIZE], fingerprint[FINGERPRINT_SIZE];
    maze_source_fill(trial->cabinet.mazes, 1, 1, 0, &maze);
    maze_to_text(&maze, maze_text);
    char *settings = settings_to_text(trial->settings);
    char *contents = text_format("%s%s%" PRIx64, settings, maze_text, hash_plugin(trial->agent));
    text_fingerprint(contents, fingerprint);
    free(contents);
    free(settings);
    return json_string(fingerprint);
}

static json_t *changed_settings(const struct settings *settings)
{
    json_t *changed = json_object();
    for (int i = 0; i < settings_count(settings); i++) {
        const struct setting_value *value = settings_at(settings, i);
        char *key = text_format("%s.%s", value->group->name, value->setting->name);
        if (value->changed)
            json_object_set_new(changed, key, json_string(value->text));
        free(key);
    }
    return changed;
}

json_t *setup_to_json(const struct trial *trial, const struct game_options *game)
{
    static const char *const SIGHTS[] = {"pixels", "sprites", "state"};
    json_t *setup =
        json_pack("{s:s, s:s, s:i, s:i, s:i, s:i, s:i, s:i}", "version", MSPACBOT_VERSION, "see",
                  SIGHTS[trial->sight], "lag", trial->lag_frames, "jitter", trial->jitter_percent, "period",
                  trial->period_ms, "level", game->level, "levels", trial->levels, "lives", game->lives);
    if (trial->seconds > 0)
        json_object_set_new(setup, "seconds", json_real(trial->seconds));
    /* A nullptr text leaves its key out. */
    json_object_set_new(setup, "art", json_string(game->art));
    json_object_set_new(setup, "ghosts", json_string(game->ghosts));
    json_object_set_new(setup, "ghost_ai", json_string(game->ghost_ai));
    json_object_set_new(setup, "maze", json_string(game->maze));
    json_object_set_new(setup, "differences", json_string(game->differences));
    json_object_set_new(setup, "settings", changed_settings(trial->settings));
    json_object_set_new(setup, "fingerprint", contents_fingerprint(trial));
    return setup;
}

static json_t *death_to_json(const struct death *death)
{
    return json_pack("{s:I, s:i, s:i, s:i, s:i, s:s, s:s?}", "frame", (json_int_t)death->frame, "level",
                     death->level, "maze", death->maze, "col", death->tile.col, "row", death->tile.row,
                     "ghost", ghost_name_text(death->ghost), "cause", death->cause);
}

json_t *outcome_to_json(const struct outcome *outcome, json_t *setup)
{
    json_t *object = result_to_json(&outcome->result), *deaths = json_array();
    for (int i = 0; i < outcome->death_count; i++)
        json_array_append_new(deaths, death_to_json(&outcome->deaths[i]));
    json_object_set_new(object, "format", json_integer(OUTCOME_FORMAT));
    json_object_set(object, "setup", setup);
    if (outcome->differences[0])
        json_object_set_new(object, "differences", json_string(outcome->differences));
    json_object_set_new(object, "death_list", deaths);
    return object;
}
