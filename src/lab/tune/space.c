#include "mspacbot/lab/search.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/log.h"
#include "mspacbot/text/text.h"

/* A whole number's box always reaches its neighbours. */
static const double LEAST_WHOLE_REACH = 0.8;
/* A switch is on above one half. It starts this far to the side of its value, so that both sides are tried.
 */
static const double SWITCH_LEAN = 0.2;

static struct axis axis_round_value(const struct settings *settings, int index)
{
    const struct setting_value *value = settings_at(settings, index);
    const struct setting *setting = value->setting;
    if (setting->type == SETTING_BOOL)
        return (struct axis){index, 0, 1, 0.5 + (value->number != 0 ? SWITCH_LEAN : -SWITCH_LEAN), 0.5, 0.5};
    const double range = setting->high - setting->low;
    const double reach = fmin(value->number != 0 ? fabs(value->number) / 2 : range / 4, range / 2);
    if (setting->type == SETTING_REAL)
        return (struct axis){index, setting->low, setting->high, value->number, reach, reach / 10};
    return (struct axis){index,
                         setting->low,
                         setting->high,
                         value->number,
                         fmax(reach, 2 * LEAST_WHOLE_REACH),
                         LEAST_WHOLE_REACH};
}

static bool narrow(struct axis *axis, const char *key, char *bounds)
{
    char *colon = strchr(bounds, ':');
    if (colon)
        *colon = '\0';
    double low, high;
    if (!colon || !text_to_number(bounds, false, axis->low, axis->high, &low)
        || !text_to_number(colon + 1, false, low, axis->high, &high) || low == high) {
        log_error("write --vary %s=LOW:HIGH, with LOW below HIGH and both from %g to %g", key, axis->low,
                  axis->high);
        return false;
    }
    const double reach = (high - low) / 2;
    *axis = (struct axis){axis->setting, low, high, low + reach, reach, fmin(axis->least_reach, reach)};
    return true;
}

static bool add_axis(struct search_space *space, int index)
{
    if (space->count == MAX_AXES) {
        log_error("at most %d settings can vary; choose some with --vary", MAX_AXES);
        return false;
    }
    space->axes[space->count++] = axis_round_value(space->start, index);
    return true;
}

static bool can_vary(const struct setting *setting)
{
    return setting->type == SETTING_BOOL || (setting->type != SETTING_TEXT && setting->low < setting->high);
}

static bool add_item(struct search_space *space, const struct setting_group *group, char *item)
{
    char *equals = strchr(item, '=');
    if (equals)
        *equals = '\0';
    const char *key = text_trim(item);
    const int index = settings_find(space->start, key);
    if (index < 0)
        return false;
    if (settings_at(space->start, index)->group != group) {
        log_error("%s changes nothing for this agent; name the setting's agent with --agent", key);
        return false;
    }
    for (int i = 0; i < space->count; i++)
        if (space->axes[i].setting == index) {
            log_error("--vary names %s twice; give it once", key);
            return false;
        }
    if (!can_vary(settings_at(space->start, index)->setting)) {
        log_error("%s cannot vary: only numbers and switches can", key);
        return false;
    }
    return add_axis(space, index) && (!equals || narrow(&space->axes[space->count - 1], key, equals + 1));
}

bool search_space_init(struct search_space *space, const struct settings *start,
                       const struct setting_group *group, const struct option_list *vary)
{
    space->start = start;
    space->count = 0;
    bool good = true;
    for (int i = 0; good && i < vary->count; i++) {
        char *item = text_format("%s", vary->items[i]);
        good = add_item(space, group, item);
        free(item);
    }
    for (int i = 0; good && vary->count == 0 && i < settings_count(start); i++)
        if (settings_at(start, i)->group == group && can_vary(settings_at(start, i)->setting))
            good = add_axis(space, i);
    if (good && space->count == 0)
        log_error("this agent has no numbers or switches to tune; choose another with --agent");
    return good && space->count > 0;
}
