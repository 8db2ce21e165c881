#include "mspacbot/bot/frame_report.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/memory.h"
#include "mspacbot/base/printable.h"
#include "mspacbot/game/rules.h"
#include "mspacbot/text/text.h"

static const char *const SCREEN_NAMES[] = {
    [SCREEN_NONE] = "none",         [SCREEN_PLAY] = "play",       [SCREEN_READY] = "ready",
    [SCREEN_GAMEOVER] = "gameover", [SCREEN_ATTRACT] = "attract", [SCREEN_INTERMISSION] = "intermission",
};

static const char *const LOOK_NAMES[] = {
    [LOOK_RED] = "red",   [LOOK_PINK] = "pink",   [LOOK_CYAN] = "cyan", [LOOK_ORANGE] = "orange",
    [LOOK_BLUE] = "blue", [LOOK_WHITE] = "white", [LOOK_EYES] = "eyes",
};

static bool shows_board(const struct sighting *sighting)
{
    return sighting->screen == SCREEN_PLAY || sighting->screen == SCREEN_READY
           || sighting->screen == SCREEN_GAMEOVER;
}

static int maze_number(const struct sighting *sighting)
{
    bool known = shows_board(sighting) && sighting->maze && sighting->maze->number > 0;
    return known ? sighting->maze->number : UNREADABLE;
}

/* The tile that holds pixel (8,8) of the actor's cell, one to the right of its place. */
static struct tile actor_tile(const struct seen_actor *actor)
{
    return tile_of_point(actor->x + 1, actor->y);
}

static json_t *count_to_json(int count)
{
    return count == UNREADABLE ? json_null() : json_integer(count);
}

static json_t *dots_to_json(const struct sighting *sighting, const struct tile_set *dots)
{
    return count_to_json(shows_board(sighting) ? tile_set_count(dots) : UNREADABLE);
}

/* Eighths of a pixel are finer than the fit, and are short in decimal. */
static double rounded_pixels(double pixels)
{
    return (double)lround(pixels * 8) / 8;
}

static json_t *pixels_to_json(double pixels)
{
    double rounded = rounded_pixels(pixels);
    return rounded == floor(rounded) ? json_integer((json_int_t)rounded) : json_real(rounded);
}

static json_t *playfield_to_json(const struct playfield *playfield)
{
    if (!playfield)
        return json_null();
    return json_pack("[oooo]", pixels_to_json(playfield->x), pixels_to_json(playfield->y),
                     pixels_to_json(playfield->width), pixels_to_json(playfield->height));
}

/* JSON holds only UTF-8, and a file's name can be any bytes. */
static json_t *file_to_json(const char *file)
{
    json_t *name = json_string(file);
    if (name)
        return name;
    char *ascii = memory_zeroed(strlen(file) + 1, 1);
    for (size_t i = 0; file[i]; i++)
        ascii[i] = (char)(isascii(file[i]) ? file[i] : '?');
    name = json_string(ascii);
    free(ascii);
    return name;
}

/* `kind` and `facing_key` may be nullptr. */
static json_t *actor_to_json(const struct seen_actor *actor, const char *kind, const char *facing_key)
{
    struct tile tile = actor_tile(actor);
    json_t *object = json_pack("{s:s*,s:i,s:i}", "kind", kind, "col", tile.col, "row", tile.row);
    if (facing_key)
        json_object_set_new(object, facing_key,
                            actor->facing == DIR_NONE ? json_null()
                                                      : json_string(direction_name(actor->facing)));
    json_object_set_new(object, "centre", json_pack("[ii]", actor->x + 1, actor->y));
    return object;
}

json_t *frame_report_to_json(const struct frame_report *report)
{
    const struct sighting *seen = report->sighting;
    json_t *player = seen->player.seen ? actor_to_json(&seen->player, nullptr, "facing") : json_null();
    json_t *fruit =
        seen->fruit.seen ? actor_to_json(&seen->fruit, fruit_name(seen->fruit_kind), nullptr) : json_null();
    json_t *ghosts = json_array();
    for (int i = 0; i < seen->ghost_count; i++)
        json_array_append_new(
            ghosts, actor_to_json(&seen->ghosts[i].actor, LOOK_NAMES[seen->ghosts[i].look], "iris"));

    json_t *object = json_object();
    json_object_set_new(object, "file", file_to_json(report->file));
    json_object_set_new(object, "frame", json_integer(report->frame));
    json_object_set_new(object, "screen", json_string(SCREEN_NAMES[seen->screen]));
    json_object_set_new(object, "playfield", playfield_to_json(report->playfield));
    json_object_set_new(object, "maze", count_to_json(maze_number(seen)));
    json_object_set_new(object, "score", count_to_json(seen->score));
    json_object_set_new(object, "lives", count_to_json(seen->lives));
    json_object_set_new(object, "pills", dots_to_json(seen, &seen->pills));
    json_object_set_new(object, "power_pills", dots_to_json(seen, &seen->power_pills));
    json_object_set_new(object, "player", player);
    json_object_set_new(object, "fruit", fruit);
    json_object_set_new(object, "ghosts", ghosts);
    return object;
}

static void write_count(FILE *stream, const char *name, int count)
{
    if (count != UNREADABLE)
        fprintf(stream, ", %s %d", name, count);
}

static void write_actor(FILE *stream, const char *name, const struct seen_actor *actor, bool has_face)
{
    struct tile tile = actor_tile(actor);
    fprintf(stream, "; %s %d,%d", name, tile.col, tile.row);
    if (has_face && actor->facing != DIR_NONE)
        fprintf(stream, " %s", direction_name(actor->facing));
}

void frame_report_write(const struct frame_report *report, FILE *stream)
{
    const struct sighting *seen = report->sighting;
    const struct playfield *playfield = report->playfield;
    char *file = text_format("%s", report->file);
    fprintf(stream, "%s frame %" PRId64 ": ", printable_in_place(file), report->frame);
    free(file);
    if (!playfield) {
        fputs("no game found", stream);
        return;
    }
    fprintf(stream, "%s at %ldx%ld%+ld%+ld", SCREEN_NAMES[seen->screen], lround(playfield->width),
            lround(playfield->height), lround(playfield->x), lround(playfield->y));
    write_count(stream, "maze", maze_number(seen));
    write_count(stream, "score", seen->score);
    write_count(stream, "lives", seen->lives);
    if (shows_board(seen)) {
        write_count(stream, "pills", tile_set_count(&seen->pills));
        write_count(stream, "power pills", tile_set_count(&seen->power_pills));
    }
    if (seen->player.seen)
        write_actor(stream, "player", &seen->player, true);
    for (int i = 0; i < seen->ghost_count; i++)
        write_actor(stream, LOOK_NAMES[seen->ghosts[i].look], &seen->ghosts[i].actor, true);
    if (seen->fruit.seen)
        write_actor(stream, fruit_name(seen->fruit_kind), &seen->fruit, false);
}
