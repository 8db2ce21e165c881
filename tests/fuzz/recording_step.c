/* Any text is refused, or is a step in range that is written and read back the same. */
#include "fuzz.h"

#include "../../src/media/recording/format.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct recorded_step step, again;
    if (!step_from_text((const char *)data, size, &step))
        return 0;
    require(step.number >= 0 && step.key <= DIR_NONE && step.key_down <= DIR_NONE
            && step.button <= BUTTON_START);
    char *text = step_to_text(&step);
    require(step_from_text(text, strlen(text), &again));
    require(again.number == step.number && again.time_us == step.time_us && again.key_down == step.key_down
            && again.work_percent == step.work_percent && again.key == step.key && again.button == step.button
            && again.died == step.died);
    free(text);
    return 0;
}
