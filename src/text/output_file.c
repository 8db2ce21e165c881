#include "mspacbot/text/output_file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mspacbot/base/log.h"
#include "mspacbot/text/text.h"

char *output_path_labelled(const char *path, const char *label)
{
    const char *dot = strrchr(path, '.');
    const char *ending = dot && !strchr(dot, '/') ? dot : strchr(path, '\0');
    return text_format("%.*s-%s%s", (int)(ending - path), path, label, ending);
}

static bool note(struct output_file *file, bool succeeded)
{
    if (!succeeded && !file->error)
        file->error = errno;
    return !file->error;
}

static bool open_path(struct output_file *file, const char *path, int flags, mode_t mode)
{
    *file = (struct output_file){.descriptor = open(path, O_WRONLY | O_CLOEXEC | flags, mode),
                                 .is_new = (flags & O_CREAT) != 0};
    if (note(file, file->descriptor >= 0))
        file->path = text_format("%s", path);
    return !file->error;
}

/* Takes the first free number, because a draft that is there may be all that is left of a killed run. */
static bool open_draft(struct output_file *file, const char *path, mode_t mode)
{
    char *replaced = realpath(path, nullptr);
    if (!replaced)
        return note(file, false);
    int number = 0;
    do {
        char label[32];
        snprintf(label, sizeof label, "draft%d", ++number);
        char *draft = output_path_labelled(replaced, label);
        open_path(file, draft, O_CREAT | O_EXCL, mode);
        free(draft);
    } while (file->error == EEXIST);
    if (file->error) {
        free(replaced);
        return false;
    }
    file->replaced = replaced;
    /* Undoes the umask. A disk that has no permissions may refuse. */
    fchmod(file->descriptor, mode);
    return true;
}

/* A device or a pipe has nothing to lose, and is written as it is. */
static bool open_over(struct output_file *file, const char *path)
{
    *file = (struct output_file){0};
    struct stat old;
    if (!note(file, stat(path, &old) == 0 && access(path, W_OK) == 0))
        return false;
    return S_ISREG(old.st_mode) ? open_draft(file, path, old.st_mode & ACCESSPERMS)
                                : open_path(file, path, 0, 0);
}

bool output_file_try(struct output_file *file, const char *path, bool overwrites)
{
    return open_path(file, path, O_CREAT | O_EXCL, DEFFILEMODE)
           || (file->error == EEXIST && overwrites && open_over(file, path));
}

static bool has_type(const char *path, mode_t type)
{
    struct stat status;
    return stat(path, &status) == 0 && (status.st_mode & S_IFMT) == type;
}

bool output_file_open(struct output_file *file, const char *path, bool overwrites)
{
    if (output_file_try(file, path, overwrites))
        return true;
    if (has_type(path, S_IFDIR))
        log_error("%s is a folder; give a file's name", path);
    else if (file->error == EEXIST)
        log_error("%s exists already; choose another name, or add --force to overwrite it", path);
    else
        log_error("cannot write %s: %s", path, strerror(file->error));
    return false;
}

bool output_file_write(struct output_file *file, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size && !file->error;) {
        ssize_t count = write(file->descriptor, (const char *)bytes + done, size - done);
        if (count > 0) {
            done += (size_t)count;
            file->written = true;
        } else if (errno != EINTR) {
            file->error = errno;
        }
    }
    return !file->error;
}

static void discard(const struct output_file *file)
{
    if (file->is_new)
        unlink(file->path);
}

static void end_after_failure(const struct output_file *file)
{
    const bool keeps_part = file->written && file->opens_in_part;
    const char *part = keeps_part ? "the rest of " : "", *cause = strerror(file->error);
    if (!keeps_part)
        discard(file);
    if (file->replaced)
        log_error("cannot write %s%s: %s; %s is kept as it was", part, file->path, cause, file->replaced);
    else
        log_error("cannot write %s%s: %s", part, file->path, cause);
}

static void end_draft(struct output_file *file)
{
    if (file->is_cut_short) {
        discard(file);
        log_info("%s is kept as it was, because the new one was cut short", file->replaced);
    } else if (!note(file, rename(file->path, file->replaced) == 0)) {
        log_error("cannot replace %s: %s; the new file is %s", file->replaced, strerror(file->error),
                  file->path);
    }
}

bool output_file_close(struct output_file *file)
{
    if (!file->path)
        return true;
    /* Otherwise a power cut could leave the name to a draft that never reached the disk. */
    if (file->replaced && file->written)
        note(file, fsync(file->descriptor) == 0);
    if (!note(file, close(file->descriptor) == 0))
        end_after_failure(file);
    else if (!file->written)
        discard(file);
    else if (file->replaced)
        end_draft(file);
    free(file->path);
    free(file->replaced);
    file->path = file->replaced = nullptr;
    return !file->error;
}

bool output_file_save(const char *path, const char *text, bool overwrites)
{
    struct output_file file;
    if (!output_file_open(&file, path, overwrites))
        return false;
    output_file_write(&file, text, strlen(text));
    return output_file_close(&file);
}

bool output_file_can_open(const char *path, bool overwrites)
{
    /* To open and close a pipe would end its reader. */
    return (overwrites && has_type(path, S_IFIFO)) || output_file_save(path, "", overwrites);
}

static void do_nothing(int)
{
}

void output_survive_size_limit(void)
{
    /* Programs that we start would inherit SIG_IGN, but no handler. */
    signal(SIGXFSZ, do_nothing);
}
