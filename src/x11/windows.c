#include "mspacbot/x11/windows.h"

#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <stdio.h>
#include <stdlib.h>

#include "connection.h"
#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"
#include "tree.h"

enum { MIN_SIDE_PX = 64, REQUEST_FROM_USER = 2 };

struct x11_display {
    struct connection connection;
};

struct window_list {
    struct x11_window *windows;
    int count;
};

static bool has_extension(Display *display, const char *name)
{
    int opcode, first_event, first_error;
    return XQueryExtension(display, name, &opcode, &first_event, &first_error);
}

static bool require_extension(Display *display, const char *name, const char *purpose)
{
    if (has_extension(display, name))
        return true;
    log_error("the X server %s has no %s extension, which is needed %s; enable it, or start the game with "
              "--private",
              DisplayString(display), name, purpose);
    return false;
}

bool x11_require_extensions(struct x11_display *display)
{
    return require_extension(display->connection.display, "XTEST", "to press keys")
           && require_extension(display->connection.display, "Composite", "to see the game's window alone");
}

struct x11_display *x11_open(const struct x11_address *address)
{
    struct x11_display *display = memory_zeroed(1, sizeof *display);
    if (connection_open(&display->connection, address))
        return display;
    free(display);
    return nullptr;
}

void x11_close(struct x11_display *display)
{
    if (display)
        connection_close(&display->connection);
    free(display);
}

bool x11_is_lost(struct x11_display *display)
{
    XSync(display->connection.display, False);
    return display->connection.lost;
}

struct x11_features x11_features(struct x11_display *display)
{
    Display *server = display->connection.display;
    const Screen *screen = DefaultScreenOfDisplay(server);
    return (struct x11_features){DisplayString(server),          WidthOfScreen(screen),
                                 HeightOfScreen(screen),         DefaultDepthOfScreen(screen),
                                 tree_has_manager(server),       has_extension(server, "MIT-SHM"),
                                 has_extension(server, "DAMAGE")};
}

/* Of WM_CLASS's two names it gives the first. */
static bool read_text(Display *display, Window window, Atom property, char *text, size_t size)
{
    XTextProperty value;
    if (!XGetTextProperty(display, window, &value, property))
        return false;
    snprintf(text, size, "%s", value.value && value.format == 8 ? (const char *)value.value : "");
    XFree(value.value);
    return true;
}

static void describe(Display *display, Window id, const XWindowAttributes *attributes,
                     struct x11_window *window)
{
    *window = (struct x11_window){.id = id,
                                  .top_level = tree_top_level(display, id),
                                  .place = {0, 0, attributes->width, attributes->height}};
    if (!read_text(display, id, XInternAtom(display, "_NET_WM_NAME", False), window->title,
                   sizeof window->title))
        read_text(display, id, XA_WM_NAME, window->title, sizeof window->title);
    read_text(display, id, XA_WM_CLASS, window->program, sizeof window->program);
    unsigned long pid;
    if (tree_read_number(display, id, "_NET_WM_PID", &pid))
        window->pid = (pid_t)pid;
    Window child;
    XTranslateCoordinates(display, id, attributes->root, 0, 0, &window->place.x, &window->place.y, &child);
}

bool x11_describe_window(struct x11_display *display, unsigned long id, struct x11_window *window)
{
    XWindowAttributes attributes;
    if (!XGetWindowAttributes(display->connection.display, id, &attributes) || attributes.class != InputOutput
        || id == attributes.root)
        return false;
    describe(display->connection.display, id, &attributes, window);
    return true;
}

static void list_inside(Display *display, Window parent, struct window_list *list);

static void list_window(Display *display, Window id, bool on_root, struct window_list *list)
{
    XWindowAttributes attributes;
    if (!XGetWindowAttributes(display, id, &attributes) || attributes.class != InputOutput
        || attributes.width < MIN_SIDE_PX || attributes.height < MIN_SIDE_PX)
        return;
    const int count_before = list->count;
    list_inside(display, id, list);

    const bool managed = tree_is_managed(display, id);
    if (!managed && attributes.map_state != IsViewable)
        return;
    struct x11_window window;
    describe(display, id, &attributes, &window);
    /* A nameless window with named ones inside is a window manager's frame. */
    if (managed || window.title[0] || window.program[0] || (on_root && list->count == count_before)) {
        list->windows = memory_resized(list->windows, (size_t)list->count + 1, sizeof window);
        list->windows[list->count++] = window;
    }
}

static void list_inside(Display *display, Window parent, struct window_list *list)
{
    Window root, grandparent, *children;
    unsigned count;
    if (!XQueryTree(display, parent, &root, &grandparent, &children, &count))
        return;
    for (unsigned i = 0; i < count; i++)
        list_window(display, children[i], parent == root, list);
    XFree(children);
}

int x11_list_windows(struct x11_display *display, struct x11_window **windows)
{
    struct window_list list = {0};
    list_inside(display->connection.display, DefaultRootWindow(display->connection.display), &list);
    *windows = list.windows;
    return list.count;
}

void x11_activate_window(struct x11_display *display, const struct x11_window *window)
{
    Display *server = display->connection.display;
    const Window root = DefaultRootWindow(server);
    unsigned long active;
    if (tree_has_manager(server) && tree_read_number(server, root, "_NET_SUPPORTING_WM_CHECK", &active)) {
        XEvent request = {.xclient = {.type = ClientMessage,
                                      .window = window->top_level,
                                      .message_type = XInternAtom(server, "_NET_ACTIVE_WINDOW", False),
                                      .format = 32,
                                      .data.l = {REQUEST_FROM_USER, CurrentTime}}};
        XSendEvent(server, root, False, SubstructureRedirectMask | SubstructureNotifyMask, &request);
    } else {
        XMapRaised(server, window->top_level);
        XSetInputFocus(server, window->id, RevertToPointerRoot, CurrentTime);
    }
    XSync(server, False);
}

void x11_move_window_across(struct x11_display *display, const struct x11_window *window, int x)
{
    XConfigureWindow(display->connection.display, window->top_level, CWX, &(XWindowChanges){.x = x});
    XSync(display->connection.display, False);
}
