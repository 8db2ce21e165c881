#include "mspacbot/cli/command.h"

#include "mspacbot/base/numbers.h"
#include "mspacbot/game/rules.h"

/* A row's value name, type, field, default and range. */
#define AT(field) offsetof(struct options, field)
#define FLAG(field) nullptr, OPTION_FLAG, AT(field), nullptr, 0, 0
#define TEXT(value_name, field) value_name, OPTION_TEXT, AT(field), nullptr, 0, 0
#define LIST(value_name, field) value_name, OPTION_LIST, AT(field), nullptr, 0, 0
#define CHOICE(words, field, preset) words, OPTION_CHOICE, AT(field), preset, 0, 0
#define WHOLE(value_name, field, preset, low, high) value_name, OPTION_INT, AT(field), preset, low, high
#define SECONDS(field, low) "SECONDS", OPTION_REAL, AT(field), nullptr, low, MAX_SECONDS

#define AGENT_COMMANDS "play demo pipe replay bench tune settings"

enum { MAX_GAMES = 1000000, MAX_SECONDS = 10000000 };

static const struct option_row ROWS[] = {
    {"window", TEXT("TITLE|0xID", window), "play doctor",
     "the game's window, by a part of its title or by its id"},
    {"region", TEXT("WxH+X+Y", region), "play doctor", "look only at this part of the window"},
    {"private", FLAG(private_display), "play demo doctor",
     "run the game on a display of its own, so that you keep the keyboard"},
    {"size", TEXT("WxH", size), "pipe", "the size of a frame in pixels; required"},
    {"format", CHOICE("rgb24|bgra", pixel_format, "rgb24"), "pipe",
     "the bytes of a pixel, in FFmpeg's words"},
    {"fps", "N", OPTION_REAL, AT(frames_per_second), "60", 1, 1000, "pipe",
     "frames in a second of the game's own time"},
    {"no-start", FLAG(no_start), "play pipe", "send no coin or start key"},

    {"agent", TEXT("NAME", agent), AGENT_COMMANDS,
     "rules (the default), astar, planner, or the path of your own, such as ./mine.so"},
    {"period", WHOLE("MS", period_ms, nullptr, 1, 10000), "replay",
     "time between pictures or frames, in place of 16.5 for a folder or the video's own"},
    {"period", WHOLE("MS", period_ms, nullptr, 0, 10000), "play demo pipe bench tune",
     "time between looks, in place of the agent's own; 0 looks at every frame"},
    {"config", LIST("FILE", configs), AGENT_COMMANDS " doctor",
     "read settings from an INI file, or from a preset such as 'tuned'; may be repeated"},
    {"set", LIST("KEY=VALUE", sets), AGENT_COMMANDS " doctor",
     "change one setting; may be repeated; 'mspacbot settings' lists them"},

    {"games", WHOLE("N", games, nullptr, 1, MAX_GAMES), "play demo", "stop after this many games"},
    {"games", WHOLE("N", games, "10", 1, MAX_GAMES), "bench", "how many games to play"},
    {"games", WHOLE("N", games, "40", 1, MAX_GAMES), "tune", "games for each candidate"},
    {"levels", WHOLE("N", levels, nullptr, 1, 1000000), "play demo",
     "stop once this many levels are cleared"},
    {"levels", WHOLE("N", levels, "133", 1, LAST_LEVEL), "bench tune",
     "end a game once this many levels are cleared"},
    {"seconds", SECONDS(seconds, 0.001), "play demo", "stop after this long"},
    {"seconds", SECONDS(seconds, 0.001), "bench tune", "end a game after this much of its own time"},

    {"see", CHOICE("pixels|sprites|state", see, "pixels"), "bench tune",
     "what the bot is given: the picture, a faultless reading of it, or the game's true state as well"},
    {"lag", WHOLE("FRAMES", lag_frames, "2", 1, 12), "bench tune",
     "frames from a picture until its key takes effect"},
    {"jitter", WHOLE("PERCENT", jitter_percent, "10", 0, 100), "bench tune",
     "share of key changes that come one frame later still"},
    {"jobs", WHOLE("N", jobs, nullptr, 1, 1024), "bench tune",
     "games to play at once (default: one for each core)"},
    {"vs", LIST("CHANGE", versus), "bench",
     "compare, on the same seeds, with a rival that differs by an agent's name, a KEY=VALUE or a FILE.ini; "
     "repeat it to combine changes"},
    {"ghost-table", FLAG(ghost_table), "bench",
     "play one level against each subset of the ghosts, and tabulate"},

    {"out", TEXT("FILE", out), "tune",
     "the settings file to write; the same command again resumes the search"},
    {"vary", LIST("KEY[=LOW:HIGH]", vary), "tune",
     "a setting to search over; may be repeated (default: all of the agent's numbers and switches)"},
    {"evaluations", WHOLE("N", evaluations, "480", 1, 1000000), "tune", "candidates to try"},
    {"check-games", WHOLE("N", check_games, "200", 2, MAX_GAMES), "tune",
     "games on fresh seeds that check the outcome"},

    {"size", TEXT("WxH", size), "demo", "the size of the cabinet's window"},
    {"smooth", FLAG(smooth), "demo", "scale the cabinet's picture with a bilinear filter"},
    {"overlay", FLAG(overlay), "play replay", "show what the bot sees and intends"},
    {"no-overlay", FLAG(no_overlay), "demo", "show only the game"},
    {"record", TEXT("FILE", record), "play demo pipe bench",
     "save what the bot saw and did, as a lossless Matroska video"},
    {"deaths", TEXT("FOLDER", deaths), "play demo pipe bench", "save the ten seconds before each death"},

    {"check", FLAG(check), "replay", "fail at the first decision that differs from the recorded one"},
    {"export", TEXT("FILE", export_path), "replay", "write the overlay as PNG, GIF or MP4"},
    {"record", TEXT("FILE", record), "replay", "save the frames from --from to --to as a recording"},
    {"from", SECONDS(from_seconds, 0), "replay", "start at this time"},
    {"to", SECONDS(to_seconds, 0), "replay", "stop at this time"},
    {"fidelity", FLAG(fidelity), "play demo pipe replay",
     "report how often each of the arcade's rules predicted the game"},
    {"timings", FLAG(timings), "play demo pipe replay read", "report the time that each stage took"},

    {"html", TEXT("FILE", html), "report", "also write a self-contained web page"},
    {"force", FLAG(force), "play demo pipe replay bench tune report", "overwrite files that exist"},
    {"json", FLAG(json), "play demo read replay bench report tune doctor settings",
     "print one JSON object a line"},
    {"json", FLAG(json), "pipe", "changes nothing: the output is always JSON"},
};

struct option_table command_option_table(struct options *options)
{
    return (struct option_table){ROWS, COUNT_OF(ROWS), options};
}
