#include "mspacbot/x11/keys.h"

#include <string.h>

bool x11_keys_have(const struct x11_keys *keys, uint8_t code)
{
    return memchr(keys->codes, code, (size_t)keys->count) != nullptr;
}

void x11_keys_add(struct x11_keys *keys, uint8_t code)
{
    if (code != 0 && keys->count < X11_MAX_KEYS && !x11_keys_have(keys, code))
        keys->codes[keys->count++] = code;
}

struct x11_keys x11_keys_without(const struct x11_keys *keys, const struct x11_keys *others)
{
    struct x11_keys rest = {0};
    for (int i = 0; i < keys->count; i++)
        if (!x11_keys_have(others, keys->codes[i]))
            x11_keys_add(&rest, keys->codes[i]);
    return rest;
}
