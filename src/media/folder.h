/* The files of a folder, in natural order. */
#pragma once

struct folder {
    char **paths;
    int count;
};

/* Leaves out hidden files. Logs a failure. Destroy it either way. */
bool folder_list(struct folder *folder, const char *path);
void folder_destroy(struct folder *folder);
