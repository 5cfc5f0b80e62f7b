// Files and folders on Linux, through POSIX.
#define _DEFAULT_SOURCE // NOLINT: the name is glibc's own
#include "platform/system.h"

#include "platform/paths.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static StoreResult result_of(bool has_worked) {
    switch (has_worked ? 0 : errno) {
    case 0:
        return STORE_OK;
    case EACCES:
    case EPERM:
    case EROFS:
        return STORE_READ_ONLY;
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
        return STORE_FULL;
    case EEXIST:
        return STORE_TAKEN;
    case ENOENT:
        return STORE_MISSING;
    default:
        return STORE_FAILED;
    }
}

bool system_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool system_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

bool system_list(const char *folder, void (*visit)(void *context, const Listed *entry),
                 void *context) {
    DIR *listing = opendir(folder);
    if (listing == NULL) {
        return false;
    }
    for (const struct dirent *found; (found = readdir(listing)) != NULL;) {
        struct stat status = {0};
        fstatat(dirfd(listing), found->d_name, &status, 0);
        const uint64_t time =
            (uint64_t)status.st_mtim.tv_sec * 1000000000U + (uint64_t)status.st_mtim.tv_nsec;
        visit(context,
              &(Listed){found->d_name, S_ISDIR(status.st_mode), (uint64_t)status.st_size, time});
    }
    closedir(listing);
    return true;
}

static int open_folder_of(const char *path) {
    const char *slash = strrchr(path, '/');
    char folder[STORAGE_LONGEST_PATH + 1];
    snprintf(folder, sizeof folder, "%.*s.", slash == NULL ? 0 : (int)(slash + 1 - path), path);
    return open(folder, O_RDONLY | O_CLOEXEC);
}

// What is made in a folder that its group may write to belongs to that group too, whatever the
// umask, so that a second account can go on saving there.
static void share_like_folder(int handle, const char *path) {
    const int around = open_folder_of(path);
    struct stat folder;
    struct stat own;
    if (around < 0) {
        return;
    }
    if (fstat(around, &folder) == 0 && (folder.st_mode & S_IWGRP) != 0 &&
        fstat(handle, &own) == 0 && fchown(handle, (uid_t)-1, folder.st_gid) == 0) {
        const mode_t rights = S_ISDIR(own.st_mode) ? S_IRWXG | S_ISGID : S_IRGRP | S_IWGRP;
        fchmod(handle, own.st_mode | (folder.st_mode & rights));
    }
    close(around);
}

// The system's own stamp is too coarse to tell two quick writes apart.
static void stamp_with_exact_time(int handle) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    futimens(handle, (struct timespec[]){now, now});
}

StoreResult system_write(const char *path, const char *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return result_of(false);
    }
    share_like_folder(fileno(file), path);
    StoreResult written = result_of(fwrite(bytes, 1, size, file) == size && fflush(file) == 0);
    if (written == STORE_OK) {
        stamp_with_exact_time(fileno(file));
        written = result_of(fsync(fileno(file)) == 0);
    }
    const StoreResult closed = result_of(fclose(file) == 0);
    return written != STORE_OK ? written : closed;
}

// A new name is safe from a power cut only once its folder is on the disk too.
static void flush_folder_of(const char *path) {
    const int handle = open_folder_of(path);
    if (handle >= 0) {
        fsync(handle);
        close(handle);
    }
}

StoreResult system_move(const char *from, const char *to) {
    const StoreResult result = result_of(rename(from, to) == 0);
    flush_folder_of(to);
    return result;
}

StoreResult system_remove(const char *path) {
    return result_of(unlink(path) == 0);
}

StoreResult system_make_folder(const char *path) {
    const StoreResult result = result_of(mkdir(path, 0777) == 0);
    const int handle = result == STORE_OK ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (handle >= 0) {
        share_like_folder(handle, path);
        close(handle);
    }
    return result;
}

StoreResult system_lock(const char *path, intptr_t *lock) {
    int handle = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (handle < 0 && errno == EACCES) { // another account's; only NFS needs it to be writable
        handle = open(path, O_RDONLY | O_CREAT | O_CLOEXEC, 0666);
    }
    if (handle < 0) {
        return result_of(false);
    }
    share_like_folder(handle, path);
    flock(handle, LOCK_EX); // some network drives have no locks, and must be saved to all the same
    *lock = handle;
    return STORE_OK;
}

void system_unlock(intptr_t lock) {
    close((int)lock);
}

const char *system_settings_folder(Arena *arena) {
    (void)arena;
    return "/etc/monsterlab";
}

const char *system_home(Arena *arena) {
    (void)arena;
    return getenv("HOME");
}

// The value of a line such as XDG_DOWNLOAD_DIR="$HOME/Down \"loads\"", from after its first quote.
static const char *user_folder(const char *quoted, const char *home, Arena *arena) {
    const bool is_below_home = strncmp(quoted, "$HOME", strlen("$HOME")) == 0;
    const char *at = quoted + (is_below_home ? strlen("$HOME") : 0);
    char *path = arena_zeroed(arena, strlen(home) + strlen(at) + 1);
    for (char *end = stpcpy(path, is_below_home ? home : ""); strchr("\"\n", *at) == NULL; at++) {
        at += at[0] == '\\' && at[1] != '\0';
        *end++ = *at;
    }
    return path;
}

// As xdg-user-dir has it: by user-dirs.dirs, or else by the variable.
const char *system_downloads(Arena *arena) {
    static const char SETTING[] = "XDG_DOWNLOAD_DIR=\"";
    const char *home = system_home(arena);
    if (home == NULL) {
        return NULL;
    }
    const char *settings = getenv("XDG_CONFIG_HOME");
    if (settings == NULL || settings[0] == '\0') {
        settings = path_below(arena, home, ".config");
    }
    const char *folder = getenv("XDG_DOWNLOAD_DIR");
    FILE *file = fopen(path_below(arena, settings, "user-dirs.dirs"), "r");
    if (file != NULL) {
        for (char line[STORAGE_LONGEST_PATH]; fgets(line, sizeof line, file) != NULL;) {
            const char *start = line + strspn(line, " \t");
            if (strncmp(start, SETTING, strlen(SETTING)) == 0) {
                folder = user_folder(start + strlen(SETTING), home, arena);
            }
        }
        fclose(file);
    }
    return folder != NULL && folder[0] != '\0' ? folder : path_below(arena, home, "Downloads");
}

void system_show_keyboard(bool is_shown) {
    (void)is_shown;
}

bool storage_ask_for_file(void) {
    return false;
}

// SDL passes it to xdg-open, which takes a path as well as an address.
bool system_open(const char *path) {
    return SDL_OpenURL(path) == 0;
}
