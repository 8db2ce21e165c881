#include "format.h"

#include <jansson.h>
#include <limits.h>
#include <string.h>

#include "mspacbot/text/text.h"

/* JSON readers that hold numbers as doubles are exact up to here, and no sum of two overflows. */
static const int64_t LARGEST_NUMBER = INT64_C(1) << 53;

enum { USUAL_WORK_PERCENT = 100, MAX_WORK_PERCENT = 1000 };

const char *button_name(enum button button)
{
    static const char *const NAMES[] = {"none", "coin", "start"};
    return NAMES[button];
}

void tags_write(AVDictionary **tags, const struct recording_setup *setup)
{
    av_dict_set_int(tags, "MSPACBOT_FORMAT", RECORDING_FORMAT_VERSION, 0);
    av_dict_set(tags, "MSPACBOT_VERSION", MSPACBOT_VERSION, 0);
    av_dict_set(tags, "MSPACBOT_AGENT", setup->agent, 0);
    av_dict_set(tags, "MSPACBOT_SETTINGS", setup->settings, 0);
    av_dict_set(tags, "MSPACBOT_STARTS_GAMES", setup->starts_games ? "true" : "false", 0);
}

static const char *tag(const AVDictionary *tags, const char *name)
{
    const AVDictionaryEntry *entry = av_dict_get(tags, name, nullptr, 0);
    return entry ? entry->value : "";
}

int tags_read(const AVDictionary *tags, struct recording_setup *setup)
{
    *setup = (struct recording_setup){
        .agent = tag(tags, "MSPACBOT_AGENT"),
        .settings = tag(tags, "MSPACBOT_SETTINGS"),
        .starts_games = strcmp(tag(tags, "MSPACBOT_STARTS_GAMES"), "true") == 0,
    };
    double version;
    return text_to_number(tag(tags, "MSPACBOT_FORMAT"), true, 1, INT_MAX, &version) ? (int)version : 0;
}

char *step_to_text(const struct recorded_step *step)
{
    json_t *object =
        json_pack("{sI sI ss ss}", "step", (json_int_t)step->number, "us", (json_int_t)step->time_us, "down",
                  direction_name(step->key_down), "key", direction_name(step->key));
    if (step->work_percent != USUAL_WORK_PERCENT)
        json_object_set_new(object, "work", json_integer(step->work_percent));
    if (step->button != BUTTON_NONE)
        json_object_set_new(object, "button", json_string(button_name(step->button)));
    if (step->died)
        json_object_set_new(object, "died", json_true());
    if (step->limits)
        json_object_set_new(object, "end", json_string(step->limits & EVENT_LEVEL_LIMIT ? "levels" : "time"));
    char *text = json_dumps(object, JSON_COMPACT);
    json_decref(object);
    return text;
}

static bool read_direction(const char *name, enum direction *direction)
{
    for (*direction = DIR_UP; *direction < DIR_NONE; ++*direction)
        if (strcmp(name, direction_name(*direction)) == 0)
            return true;
    return strcmp(name, direction_name(DIR_NONE)) == 0;
}

static bool read_button(const char *name, enum button *button)
{
    for (*button = BUTTON_START; *button > BUTTON_NONE; --*button)
        if (strcmp(name, button_name(*button)) == 0)
            return true;
    return strcmp(name, button_name(BUTTON_NONE)) == 0;
}

static bool is_within(json_int_t value, int64_t low, int64_t high)
{
    return value >= low && value <= high;
}

bool step_from_text(const char *text, size_t length, struct recorded_step *step)
{
    json_t *object = json_loadb(text, length, 0, nullptr);
    json_int_t number, time_us, work = USUAL_WORK_PERCENT;
    const char *down, *key, *button = button_name(BUTTON_NONE), *end = "";
    int died = false;
    bool is_sound =
        json_unpack(object, "{sI sI ss ss s?I s?s s?b s?s}", "step", &number, "us", &time_us, "down", &down,
                    "key", &key, "work", &work, "button", &button, "died", &died, "end", &end)
            == 0
        && is_within(number, 0, LARGEST_NUMBER) && is_within(time_us, -LARGEST_NUMBER, LARGEST_NUMBER)
        && is_within(work, 0, MAX_WORK_PERCENT) && read_direction(down, &step->key_down)
        && read_direction(key, &step->key) && read_button(button, &step->button);
    step->limits = strcmp(end, "levels") == 0 ? EVENT_LEVEL_LIMIT
                   : strcmp(end, "time") == 0 ? EVENT_TIME_LIMIT
                                              : 0;
    json_decref(object);
    if (is_sound) {
        step->number = number;
        step->time_us = time_us;
        step->work_percent = (int)work;
        step->died = died;
    }
    return is_sound;
}
