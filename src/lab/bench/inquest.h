/* Finds the cause of a death, from the faults of the two seconds before it. */
#pragma once

#include "mspacbot/bot/bot.h"
#include "mspacbot/cabinet/cabinet.h"

enum { INQUEST_FRAMES = 128, HER = GHOSTS };

struct inquest {
    /* By frame, in rings: a bit for each enum ghost_name, and one for HER. */
    uint8_t misread[INQUEST_FRAMES], misjudged[INQUEST_FRAMES], random[INQUEST_FRAMES];
    bool late_reversal[INQUEST_FRAMES];
    enum direction key;
};

/* Call after each of the cabinet's steps. */
void inquest_step(struct inquest *inquest, int64_t frame, const struct cabinet *cabinet);
/* Call after each look. `late`: the key that was sent takes longer than the lag. */
void inquest_look(struct inquest *inquest, int64_t frame, const struct cabinet *cabinet,
                  const struct bot_output *output, bool late);

/* "misread", "wrong estimate", "random ghost", "late key" or, if nothing went wrong, "trapped". */
const char *inquest_verdict(const struct inquest *inquest, enum ghost_name killer);
