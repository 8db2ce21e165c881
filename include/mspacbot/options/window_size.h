/* The value of --size, which `demo` checks before it hands it on to the cabinet. */
#pragma once

/* From "WxH". Logs the cause and returns false for a bad one. */
bool window_size_parse(const char *text, int *width, int *height);
