#include "output_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "mspacbot/base/log.h"
#include "mspacbot/text/text.h"

bool output_file_try(struct output_file *file, const char *path, bool overwrites)
{
    *file = (struct output_file){.descriptor = open(path, O_WRONLY | O_CLOEXEC | O_CREAT | O_EXCL, 0666)};
    file->is_new = file->descriptor >= 0;
    if (!file->is_new && errno == EEXIST && overwrites)
        file->descriptor = open(path, O_WRONLY | O_CLOEXEC);
    if (file->descriptor < 0)
        file->error = errno;
    else
        file->path = text_format("%s", path);
    return file->descriptor >= 0;
}

bool output_file_open(struct output_file *file, const char *path, bool overwrites)
{
    if (output_file_try(file, path, overwrites))
        return true;
    if (file->error == EEXIST)
        log_error("%s exists already; choose another name, or add --force to overwrite it", path);
    else
        log_error("cannot write %s: %s", path, strerror(file->error));
    return false;
}

bool output_file_write(struct output_file *file, const void *bytes, size_t size)
{
    /* A device or a pipe has no length to cut. */
    if (!file->is_new && !file->written && ftruncate(file->descriptor, 0) && errno != EINVAL)
        file->error = errno;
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

bool output_file_close(struct output_file *file)
{
    if (!file->path)
        return true;
    if (close(file->descriptor) && !file->error)
        file->error = errno;
    if (file->error)
        log_error("cannot write %s%s: %s", file->written ? "the rest of " : "", file->path,
                  strerror(file->error));
    if (file->is_new && !file->written)
        unlink(file->path);
    free(file->path);
    file->path = NULL;
    return !file->error;
}
