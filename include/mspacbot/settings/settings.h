/* Named, ranged, documented values. A module declares a group of them over a struct of its own. */
#pragma once

#include <stddef.h>

enum { SETTING_TEXT_SIZE = 32 };

/* The field is an int, a double, a bool or a char[SETTING_TEXT_SIZE]. */
enum setting_type { SETTING_INT, SETTING_REAL, SETTING_BOOL, SETTING_TEXT };

struct setting {
    const char *name;
    enum setting_type type;
    size_t offset;
    const char *preset; /* the default, as a user would type it */
    double low, high;   /* for numbers */
    const char *help;
};

/* Users write GROUP.NAME, or NAME under [GROUP] in a file. */
struct setting_group {
    const char *name;
    const struct setting *settings;
    int count;
};

/* The values of a number of groups. */
struct settings;

struct settings *settings_create(void);
struct settings *settings_clone(const struct settings *settings);
void settings_destroy(struct settings *settings);

/* The group must outlive the settings. Declaring it again does nothing. */
void settings_declare(struct settings *settings, const struct setting_group *group);
void settings_withdraw(struct settings *settings, const struct setting_group *group);

/* Names, as GROUP.NAME, that an earlier version had. Where one is given a value, it is named in a note and
 * passed over. The list ends with nullptr, and must outlive the settings. */
void settings_retire(struct settings *settings, const char *const *names);

/* These log the cause and return false for an unknown name or a bad value. */
bool settings_assign(struct settings *settings, const char *key_equals_value);
bool settings_load_file(struct settings *settings, const char *path);
bool settings_load_text(struct settings *settings, const char *ini, const char *source_name);
/* For text that another version may have written. An unknown name, or a value that is no longer
 * allowed, is named in a note and passed over. */
bool settings_load_stored(struct settings *settings, const char *ini, const char *source_name);

/* Every value, as INI text that the caller frees. */
char *settings_to_text(const struct settings *settings);

/* Writes the group's values into its struct: the defaults if `settings` is nullptr or lacks the group. */
void settings_fill(const struct settings *settings, const struct setting_group *group, void *values);

/* One declared setting and its value, for listings and for tuning. */
struct setting_value {
    const struct setting_group *group;
    const struct setting *setting;
    double number; /* 0 or 1 for a bool */
    char text[SETTING_TEXT_SIZE];
    bool changed;    /* from the default */
    int assignments; /* how often it was given a value */
};

/* Settings are numbered in the order in which they were declared. */
int settings_count(const struct settings *settings);
const struct setting_value *settings_at(const struct settings *settings, int index);
/* The index of GROUP.NAME, or of a NAME that only one group has. Otherwise logs the cause and returns -1. */
int settings_find(const struct settings *settings, const char *key);
/* Not for text. The number is brought into range, and rounded to suit the type. */
void settings_set_number(struct settings *settings, int index, double number);

/* As settings_to_text(), with each setting's help, range and default in a comment. With `only_changed`,
 * defaults are left out. */
char *settings_to_commented_text(const struct settings *settings, bool only_changed);
