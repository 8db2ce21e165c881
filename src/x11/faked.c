#include "faked.h"

#include <X11/extensions/XInput.h>
#include <string.h>

/* The server gives XTest a keyboard of its own. nullptr if there is none. */
static XDevice *open_xtest_keyboard(Display *display)
{
    int count = 0;
    XDeviceInfo *devices = XListInputDevices(display, &count);
    if (!devices)
        return nullptr;
    XDevice *device = nullptr;
    for (int i = 0; i < count && !device; i++)
        if (strcmp(devices[i].name, "Virtual core XTEST keyboard") == 0)
            device = XOpenDevice(display, devices[i].id);
    XFreeDeviceList(devices);
    return device;
}

static bool is_down(const XDeviceState *state, uint8_t code)
{
    const XInputClass *part = state->data;
    for (int i = 0; i < state->num_classes; i++, part = (const void *)((const char *)part + part->length))
        if (part->class == KeyClass)
            return ((const XKeyState *)(const void *)part)->keys[code / 8] >> code % 8 & 1;
    return false;
}

struct x11_keys faked_keys_among(Display *display, const struct x11_keys *keys)
{
    struct x11_keys faked = {0};
    XDevice *device = keys->count > 0 ? open_xtest_keyboard(display) : nullptr;
    if (!device)
        return faked;
    XDeviceState *state = XQueryDeviceState(display, device);
    for (int i = 0; state && i < keys->count; i++)
        if (is_down(state, keys->codes[i]))
            x11_keys_add(&faked, keys->codes[i]);
    XFreeDeviceState(state);
    XCloseDevice(display, device);
    return faked;
}
