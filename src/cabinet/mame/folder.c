#include "folder.h"

#include <errno.h>
#include <ftw.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "hardware.h"
#include "mspacbot/base/log.h"
#include "mspacbot/text/text.h"

extern const char asset_mame_bridge_lua[], asset_mame_boot_lua[];

enum { OPEN_FOLDERS = 16 };

static int remove_entry(const char *path, const struct stat *, int, struct FTW *)
{
    remove(path);
    return 0;
}

static void remove_folder(const char *path)
{
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

static bool start_sweeper(struct mame_folder *folder)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    folder->sweeper = fork();
    if (folder->sweeper == 0) {
        /* Out of reach of a signal to the whole group. */
        setsid();
        close(ends[1]);
        for (char byte; read(ends[0], &byte, 1) < 0 && errno == EINTR;)
            continue;
        remove_folder(folder->path);
        _exit(EXIT_SUCCESS);
    }
    close(ends[0]);
    folder->lifeline = ends[1];
    return folder->sweeper > 0;
}

/* It never replaces a file: these bear the names of a real ROM's. */
static bool write_new_file(const char *folder, const char *name, const void *bytes, size_t size)
{
    char *path = text_format("%s/%s", folder, name);
    FILE *file = fopen(path, "wbx");
    free(path);
    if (!file)
        return false;
    const bool written = fwrite(bytes, size, 1, file) == 1;
    return fclose(file) == 0 && written;
}

static bool write_script(const char *folder, const char *name, const char *text)
{
    return write_new_file(folder, name, text, strlen(text));
}

static bool write_files(const char *folder, const struct art *art, bool start_up_screens)
{
    char *roms = text_format("%s/mspacman", folder);
    bool ok = mkdir(roms, S_IRWXU) == 0;
    for (int index = 0; ok && index < ROM_FILES; index++) {
        struct rom_file rom;
        hardware_make_rom(&rom, index, art);
        ok = write_new_file(roms, rom.name, rom.bytes, rom.size);
    }
    free(roms);
    /* MAME runs a boot.lua that it finds among its plugins, even with -noplugins. */
    return ok && write_script(folder, "bridge.lua", asset_mame_bridge_lua)
           && (start_up_screens || write_script(folder, "boot.lua", asset_mame_boot_lua));
}

bool mame_folder_init(struct mame_folder *folder, const struct art *art, bool start_up_screens)
{
    const char *parent = getenv("TMPDIR");
    if (!parent || !*parent)
        parent = "/tmp";
    *folder = (struct mame_folder){.path = text_format("%s/mspacbot-mame-XXXXXX", parent), .lifeline = -1};
    const bool made = mkdtemp(folder->path) != nullptr;
    if (made && start_sweeper(folder) && write_files(folder->path, art, start_up_screens))
        return true;
    log_error("cannot write MAME's files in %s (%s); set TMPDIR to a folder with room", parent,
              strerror(errno));
    if (made)
        mame_folder_destroy(folder);
    else
        free(folder->path);
    return false;
}

void mame_folder_destroy(struct mame_folder *folder)
{
    remove_folder(folder->path);
    if (folder->lifeline >= 0)
        close(folder->lifeline);
    if (folder->sweeper > 0) {
        kill(folder->sweeper, SIGKILL);
        waitpid(folder->sweeper, nullptr, 0);
    }
    free(folder->path);
}
