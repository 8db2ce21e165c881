#include "notice.h"

#include "mspacbot/base/clock.h"

bool notice_is_due(struct notice *notice, const char *trouble, int64_t patience_us)
{
    const int64_t now_us = clock_now_us();
    if (trouble != notice->trouble)
        *notice = (struct notice){.trouble = trouble, .since_us = now_us};
    if (!trouble || notice->told || now_us - notice->since_us < patience_us)
        return false;
    notice->told = true;
    return true;
}
