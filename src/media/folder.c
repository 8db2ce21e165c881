#include "folder.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/media/video.h"
#include "mspacbot/text/text.h"

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Compares the numbers at which both texts stand, and moves past them. */
static int compare_numbers(const char **a, const char **b)
{
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    size_t digits_a = strspn(*a, "0123456789"), digits_b = strspn(*b, "0123456789");
    int order = digits_a == digits_b ? strncmp(*a, *b, digits_a) : digits_a < digits_b ? -1 : 1;
    *a += digits_a;
    *b += digits_b;
    return order;
}

/* strverscmp() would read 010 as a fraction, and put it before 9. */
static int compare_naturally(const void *first, const void *second)
{
    const char *const whole_a = *(char *const *)first, *const whole_b = *(char *const *)second;
    const char *a = whole_a, *b = whole_b;
    int order = 0;
    while (order == 0 && (*a || *b)) {
        if (is_digit(*a) && is_digit(*b))
            order = compare_numbers(&a, &b);
        else
            order = tolower((unsigned char)*a++) - tolower((unsigned char)*b++);
    }
    return order ? order : strcmp(whole_a, whole_b);
}

static void add_path(struct folder *folder, const char *path, const char *name)
{
    bool is_full = (folder->count & (folder->count - 1)) == 0;
    if (is_full)
        folder->paths = memory_resized(folder->paths, 2 * (size_t)folder->count + 1, sizeof(char *));
    const char *separator = path[strlen(path) - 1] == '/' ? "" : "/";
    folder->paths[folder->count++] = text_format("%s%s%s", path, separator, name);
}

bool folder_list(struct folder *folder, const char *path)
{
    *folder = (struct folder){0};
    DIR *directory = opendir(path);
    if (!directory) {
        log_error("cannot read %s: %s", path, strerror(errno));
        return false;
    }
    for (struct dirent *entry; folder->count <= MAX_FOLDER_PICTURES && (entry = readdir(directory));)
        if (entry->d_name[0] != '.')
            add_path(folder, path, entry->d_name);
    closedir(directory);
    if (folder->count > MAX_FOLDER_PICTURES) {
        log_error("cannot read %s: it holds more than %d files; split it", path, MAX_FOLDER_PICTURES);
        return false;
    }
    if (folder->count > 0)
        qsort(folder->paths, (size_t)folder->count, sizeof(char *), compare_naturally);
    return true;
}

void folder_destroy(struct folder *folder)
{
    for (int i = 0; i < folder->count; i++)
        free(folder->paths[i]);
    free(folder->paths);
    *folder = (struct folder){0};
}
