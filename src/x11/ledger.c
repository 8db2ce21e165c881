#include "ledger.h"

#include <X11/Xatom.h>
#include <stdio.h>
#include <string.h>

#define ENTRY_PREFIX "_MSPACBOT_KEYS_"

void ledger_init(struct ledger *ledger, Display *display, Window owner)
{
    char name[64];
    snprintf(name, sizeof name, ENTRY_PREFIX "%lx", owner);
    *ledger = (struct ledger){.display = display, .owner = owner, .entry = XInternAtom(display, name, False)};
}

void ledger_note(struct ledger *ledger, const struct x11_keys *down)
{
    Display *display = ledger->display;
    if (!ledger->is_claimed)
        XSetSelectionOwner(display, ledger->entry, ledger->owner, CurrentTime);
    ledger->is_claimed = true;
    if (down->count > 0)
        XChangeProperty(display, RootWindow(display, 0), ledger->entry, XA_INTEGER, 8, PropModeReplace,
                        down->codes, down->count);
    else
        XDeleteProperty(display, RootWindow(display, 0), ledger->entry);
}

static bool is_entry(Display *display, Atom property)
{
    char *name = XGetAtomName(display, property);
    const bool matches = name && strncmp(name, ENTRY_PREFIX, strlen(ENTRY_PREFIX)) == 0;
    XFree(name);
    return matches;
}

static void add_entry(Display *display, Atom entry, bool strike_out, struct x11_keys *keys)
{
    Atom type;
    int bits = 0;
    unsigned long count = 0, rest;
    unsigned char *codes = nullptr;
    XGetWindowProperty(display, RootWindow(display, 0), entry, 0, X11_MAX_KEYS, strike_out, XA_INTEGER, &type,
                       &bits, &count, &rest, &codes);
    for (unsigned long i = 0; codes && bits == 8 && i < count; i++)
        x11_keys_add(keys, codes[i]);
    XFree(codes);
}

struct x11_keys ledger_take_abandoned(const struct ledger *ledger, const struct x11_keys *suspects)
{
    Display *display = ledger->display;
    struct x11_keys abandoned = *suspects, held = {0};
    int count = 0;
    Atom *properties = XListProperties(display, RootWindow(display, 0), &count);
    for (int i = 0; i < count; i++) {
        if (!is_entry(display, properties[i]))
            continue;
        const bool has_gone = XGetSelectionOwner(display, properties[i]) == None;
        add_entry(display, properties[i], has_gone, has_gone ? &abandoned : &held);
    }
    XFree(properties);
    return x11_keys_without(&abandoned, &held);
}
