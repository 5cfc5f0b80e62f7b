#define _DEFAULT_SOURCE // NOLINT: the name is glibc's own
#include "platform/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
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

StoreResult system_write(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return result_of(false);
    }
    const StoreResult written =
        result_of(fputs(text, file) != EOF && fflush(file) == 0 && fsync(fileno(file)) == 0);
    const StoreResult closed = result_of(fclose(file) == 0);
    return written != STORE_OK ? written : closed;
}

// A new name is safe from a power cut only once its folder is on the disk too.
static void flush_folder_of(const char *path) {
    char folder[STORAGE_LONGEST_PATH + 1];
    snprintf(folder, sizeof folder, "%.*s/", (int)(strrchr(path, '/') - path), path);
    const int handle = open(folder, O_RDONLY | O_CLOEXEC);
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
    return result_of(mkdir(path, 0777) == 0);
}

StoreResult system_lock(const char *path, intptr_t *lock) {
    const int handle = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (handle < 0) {
        return result_of(false);
    }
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

bool storage_ask_for_file(void) {
    return false;
}
