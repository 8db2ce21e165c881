/* A set of key codes. */
#pragma once

#include <stdint.h>

enum { X11_MAX_KEYS = 32 };

struct x11_keys {
    int count;
    uint8_t codes[X11_MAX_KEYS];
};

void x11_keys_add(struct x11_keys *keys, uint8_t code);
bool x11_keys_have(const struct x11_keys *keys, uint8_t code);
struct x11_keys x11_keys_without(const struct x11_keys *keys, const struct x11_keys *others);
