#include "mspacbot/agent/plugin_loader.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/agent/builtin.h"
#include "mspacbot/base/log.h"
#include "mspacbot/text/text.h"

bool plugin_is_path(const char *name)
{
    const char *ending = strrchr(name, '.');
    return strchr(name, '/') || (ending && strcmp(ending, ".so") == 0);
}

static size_t board_size_of(void *library)
{
    /* The headers of that version did not yet state it. */
    static const size_t SIZE_IN_0_1_0 = 19056;
    const size_t *size = dlsym(library, "mspacbot_board_size");
    return size ? *size : SIZE_IN_0_1_0;
}

static bool is_usable(const struct agent_type *agent, size_t board_size, const char *path)
{
    if (!agent)
        log_error("%s is not a controller: it must define `const struct agent_type mspacbot_agent`", path);
    else if (agent->interface_version != AGENT_INTERFACE_VERSION)
        log_error("%s has interface version %d, and this program has %d; build it again with these headers",
                  path, agent->interface_version, AGENT_INTERFACE_VERSION);
    else if (board_size != sizeof(struct board))
        log_error("%s was built for a board of %zu bytes, and this program's has %zu; build it again with "
                  "this version's <mspacbot/agent/plugin.h>",
                  path, board_size, sizeof(struct board));
    else if (!agent->name || !agent->create || !agent->destroy || !agent->decide || agent->period_ms < 0)
        log_error("%s: mspacbot_agent needs a name, create, destroy, decide and a period of 0 or more", path);
    else
        return true;
    return false;
}

const struct agent_type *plugin_load(const char *path)
{
    /* Without a slash, dlopen would search the system's libraries. */
    char *file = text_format("%s%s", strchr(path, '/') ? "" : "./", path);
    void *library = dlopen(file, RTLD_NOW | RTLD_LOCAL);
    free(file);
    if (!library) {
        log_error("cannot load the controller: %s", dlerror());
        return nullptr;
    }
    const struct agent_type *agent = dlsym(library, "mspacbot_agent");
    if (is_usable(agent, board_size_of(library), path))
        return agent;
    dlclose(library);
    return nullptr;
}

const char *plugin_file(const struct agent_type *agent)
{
    Dl_info place;
    return agent_find(agent->name) != agent && dladdr(agent, &place) ? place.dli_fname : nullptr;
}
