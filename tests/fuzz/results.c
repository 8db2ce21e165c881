/* No result file breaks a report, or puts a script in its page. */
#include "fuzz.h"

#include "mspacbot/lab/report.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FILE *stream = fmemopen((void *)data, size, "r");
    if (!stream)
        return 0;
    struct report report = {0};
    if (report_add_stream(&report, stream, "file") && report_finish(&report)) {
        report_print(&report, false);
        report_print(&report, true);
        char *page = report_to_html(&report);
        require(!strstr(page, "<script"));
        free(page);
    }
    report_destroy(&report);
    fclose(stream);
    return 0;
}
