#include "support/player.h"

#include <signal.h>
#include <string.h>

void player_stop(struct program *player)
{
    if (program_is_running(player))
        kill(player->child.pid, SIGINT);
    else
        fail_msg("it stopped by itself: %s", program_errors(player));
    if (program_wait(player) != 0)
        fail_msg("status %d: %s", player->child.status, program_errors(player));
}

void player_assert_refusal(struct program *player, int status, const char *words)
{
    const int actual = program_wait(player);
    const char *errors = program_errors(player), *line = strstr(errors, "mspacbot: ");
    if (actual != status || !line || !strstr(line, words) || strchr(line, '\n')[1] != '\0')
        fail_msg("expected status %d and '%s', got %d and: %s", status, words, actual, errors);
}

/* The caller owns the value. */
static json_t *find_field(const char *lines, const char *field)
{
    for (const char *line = strchr(lines, '{'); line; line = strchr(line + 1, '{')) {
        json_t *object = json_loads(line, JSON_DISABLE_EOF_CHECK, nullptr);
        json_t *value = json_incref(json_object_get(object, field));
        json_decref(object);
        if (value)
            return value;
    }
    fail_msg("no \"%s\" in: %s", field, lines);
    return nullptr;
}

int json_line_number(const char *lines, const char *field)
{
    json_t *value = find_field(lines, field);
    assert_true(json_is_integer(value));
    const int number = (int)json_integer_value(value);
    json_decref(value);
    return number;
}

const char *json_line_text(const char *lines, const char *field)
{
    static char text[256];
    json_t *value = find_field(lines, field);
    assert_true(json_is_string(value));
    snprintf(text, sizeof text, "%s", json_string_value(value));
    json_decref(value);
    return text;
}
