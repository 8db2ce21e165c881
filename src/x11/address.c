#include "mspacbot/x11/address.h"

#include <X11/Xauth.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "connection.h"
#include "mspacbot/base/log.h"

bool x11_address_make_cookie(struct x11_address *address, const char *path)
{
    Xauth entry = {.family = FamilyWild,
                   .address = "",
                   .number = "",
                   .name_length = sizeof COOKIE_PROTOCOL - 1,
                   .name = COOKIE_PROTOCOL,
                   .data_length = X11_COOKIE_SIZE,
                   .data = address->cookie};
    FILE *file = fopen(path, "we");
    bool written = file && getentropy(address->cookie, X11_COOKIE_SIZE) == 0 && XauWriteAuth(file, &entry);
    if (file && fclose(file) != 0)
        written = false;
    if (!written)
        log_error("cannot write the private display's cookie to %s: %s", path, strerror(errno));
    return written;
}
