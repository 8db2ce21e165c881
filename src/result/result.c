#include "mspacbot/result/result.h"

#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "mspacbot/base/log.h"
#include "mspacbot/base/numbers.h"

static const double LARGEST_EXACT_NUMBER = 0x1p53;

static const char *const END_NAMES[] = {"gameover", "levels", "time", "interrupted"};

static json_t *number_or_null(int64_t number)
{
    return number == UNKNOWN ? json_null() : json_integer(number);
}

json_t *result_to_json(const struct game_result *result)
{
    json_t *object = json_pack("{s:s?}", "agent", result->agent);
    json_object_set_new(object, "seed", number_or_null(result->seed));
    json_object_set_new(object, "score", number_or_null(result->score));
    json_object_set_new(object, "level", number_or_null(result->level));
    json_object_set_new(object, "levels_cleared", number_or_null(result->levels_cleared));
    json_object_set_new(object, "deaths", number_or_null(result->deaths));
    json_object_set_new(object, "ghosts_eaten", number_or_null(result->ghosts_eaten));
    json_object_set_new(object, "fruit_eaten", number_or_null(result->fruit_eaten));
    json_object_set_new(object, "frames", number_or_null(result->frames));
    json_object_set_new(object, "end", json_string(END_NAMES[result->end]));
    return object;
}

/* A missing value is unknown. 7.0, as some programs write it, is 7. */
static int64_t read_number(const json_t *object, const char *key, double highest, const char **bad_key)
{
    const json_t *value = json_object_get(object, key);
    if (!value || json_is_null(value))
        return UNKNOWN;
    const double number = json_number_value(value);
    if (json_is_number(value) && number >= 0 && number <= highest && number == floor(number))
        return (int64_t)number;
    *bad_key = key;
    return UNKNOWN;
}

const char *result_from_json(const json_t *object, struct game_result *result)
{
    const char *end = json_string_value(json_object_get(object, "end"));
    const char *bad_key = json_object_get(object, "score") ? nullptr : "score";
    result->agent = json_string_value(json_object_get(object, "agent"));
    result->seed = read_number(object, "seed", LARGEST_EXACT_NUMBER, &bad_key);
    result->score = (int)read_number(object, "score", INT_MAX, &bad_key);
    result->level = (int)read_number(object, "level", INT_MAX, &bad_key);
    result->levels_cleared = (int)read_number(object, "levels_cleared", INT_MAX, &bad_key);
    result->deaths = (int)read_number(object, "deaths", INT_MAX, &bad_key);
    result->ghosts_eaten = (int)read_number(object, "ghosts_eaten", INT_MAX, &bad_key);
    result->fruit_eaten = (int)read_number(object, "fruit_eaten", INT_MAX, &bad_key);
    result->frames = read_number(object, "frames", LARGEST_EXACT_NUMBER, &bad_key);
    for (int i = 0; end && i < COUNT_OF(END_NAMES); i++)
        if (strcmp(end, END_NAMES[i]) == 0) {
            result->end = (enum game_end)i;
            return bad_key;
        }
    return "end";
}

static void print_known(const char *label, int64_t number, int width)
{
    if (number != UNKNOWN)
        printf("%s %-*" PRId64 "  ", label, width, number);
}

void result_print(const struct game_result *result, bool as_json)
{
    static const char *const END_PHRASES[] = {"game over", "level limit", "time limit", "interrupted"};
    if (as_json) {
        json_print_line(result_to_json(result));
        return;
    }
    log_clear_status();
    if (result->agent)
        printf("%s  ", result->agent);
    print_known("seed", result->seed, 4);
    if (result->score == UNKNOWN)
        printf("score unread  ");
    print_known("score", result->score, 6);
    print_known("level", result->level, 3);
    print_known("deaths", result->deaths, 1);
    print_known("ghosts", result->ghosts_eaten, 3);
    print_known("fruit", result->fruit_eaten, 2);
    printf("%s\n", END_PHRASES[result->end]);
    fflush(stdout);
}

void json_print_line(json_t *object)
{
    log_clear_status();
    json_dumpf(object, stdout, JSON_COMPACT | JSON_REAL_PRECISION(10));
    putchar('\n');
    fflush(stdout);
    json_decref(object);
}
