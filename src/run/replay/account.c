#include "account.h"

#include <inttypes.h>
#include <string.h>

#include "mspacbot/base/log.h"
#include "mspacbot/bot/frame_report.h"

static json_t *name_or_null(const char *name)
{
    return *name && strcmp(name, "none") != 0 ? json_string(name) : nullptr;
}

static json_t *facts_to_json(const struct notes *notes)
{
    json_t *facts = json_object();
    for (int i = 0; i < notes->fact_count; i++)
        json_object_set_new(facts, notes->facts[i].name, json_string(notes->facts[i].value));
    return facts;
}

static json_t *events_to_json(unsigned events)
{
    json_t *names = json_array();
    for (; events; events &= events - 1)
        json_array_append_new(names, json_string(game_event_name(events & -events)));
    return names;
}

void print_frame_json(const struct playback_frame *frame)
{
    const struct bot_output *output = &frame->output;
    const struct moment *moment = &output->moment;
    json_t *object = frame_report_to_json(&(struct frame_report){
        frame->file, frame->index, output->has_playfield ? &output->playfield : nullptr, output->sighting});
    json_object_update_new(
        object, json_pack("{sI so? so? so? so? so so? sb}", "time_ms", (json_int_t)(frame->time_us / 1000),
                          "key_down", name_or_null(direction_name(moment->board->key_down)), "decision",
                          name_or_null(direction_name(moment->key)), "button",
                          name_or_null(button_name(moment->button)), "reason",
                          name_or_null(moment->notes->reason), "facts", facts_to_json(moment->notes),
                          "status", name_or_null(moment->status), "died", moment->died));
    json_object_set_new(object, "events", events_to_json(moment->board->events));
    if (frame->recorded)
        json_object_set_new(object, "recorded_decision",
                            frame->recorded->key == DIR_NONE
                                ? json_null()
                                : json_string(direction_name(frame->recorded->key)));
    json_print_line(object);
}

static const char *decision_name(enum direction key, enum button button)
{
    return button == BUTTON_NONE ? direction_name(key) : button_name(button);
}

void print_frame_change(struct last_change *last, const struct playback_frame *frame)
{
    const struct moment *moment = &frame->output.moment;
    const char *reason = moment->notes->reason;
    struct last_change change;
    snprintf(change.text, sizeof(change.text), "%-5s  %s%s%s", decision_name(moment->key, moment->button),
             moment->died ? "DEATH" : moment->status, *reason ? ": " : "", reason);
    if (strcmp(change.text, last->text) == 0)
        return;
    *last = change;
    log_clear_status();
    printf("%8.2f s  frame %-6" PRId64 " %s\n", seconds_of(frame->time_us), frame->index, change.text);
}

bool check_frame(const struct playback_frame *frame)
{
    const struct recorded_step *recorded = frame->recorded;
    const struct moment *moment = &frame->output.moment;
    if (!recorded)
        log_error("cannot check %s: it holds no decisions; make a recording with --record", frame->file);
    else if (recorded->number != frame->index && frame->index == 0)
        log_error(
            "cannot check %s: it is a clip from mid-game, and the bot's decisions rest on what came before; "
            "check the whole recording",
            frame->file);
    else if (recorded->number != frame->index)
        log_error("cannot check %s beyond frame %" PRId64
                  " (%.2f s), where frames are missing; all decisions "
                  "before it agree",
                  frame->file, frame->index, seconds_of(frame->time_us));
    else if (recorded->key != moment->key || recorded->button != moment->button)
        log_error("%s differs at frame %" PRId64
                  " (%.2f s): the recording has %s, and the bot now chooses %s (%s)",
                  frame->file, frame->index, seconds_of(frame->time_us),
                  decision_name(recorded->key, recorded->button), decision_name(moment->key, moment->button),
                  *moment->notes->reason ? moment->notes->reason : moment->status);
    else
        return true;
    return false;
}
