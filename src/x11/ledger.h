/* Which keys each bot holds, noted in the server, which keeps an XTest key down after its client has gone. A
 * bot's entry is a property of the root window. It owns the selection of that name for as long as it lives.
 */
#pragma once

#include <X11/Xlib.h>

#include "mspacbot/x11/keys.h"

struct ledger {
    Display *display;
    Window owner;
    Atom entry;
    bool is_claimed;
};

/* `owner` is a window of this connection's. */
void ledger_init(struct ledger *ledger, Display *display, Window owner);

/* It needs no reply, so it reaches the server together with the presses. */
void ledger_note(struct ledger *ledger, const struct x11_keys *down);

/* Strikes out the entries of bots that have gone. Returns their keys and the suspects, less all that living
 * bots hold. */
struct x11_keys ledger_take_abandoned(const struct ledger *ledger, const struct x11_keys *suspects);
