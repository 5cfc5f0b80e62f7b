#define _XOPEN_SOURCE 700 // NOLINT: the name is POSIX's own
#include "saves.h"

#include "base/buffer.h"
#include "folder.h"
#include "platform/files.h"
#include "user.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

static Arena arena;

int saves_enter(void **unused __attribute__((unused))) {
    char home[STORAGE_LONGEST_PATH];
    folder_enter();
    assert_non_null(getcwd(home, sizeof home));
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DOWNLOAD_DIR");
    return setenv("HOME", home, true);
}

// The window closes first, as it saves once more.
int saves_leave(void **unused __attribute__((unused))) {
    user_leaves();
    folder_leave();
    arena_free(&arena);
    return 0;
}

static const char *in_saves(const char *path) {
    Buffer whole = {0};
    buffer_print(&whole, "saves/%s", path);
    return buffer_finish(&whole, &arena);
}

const char *downloaded(const char *name) {
    File file;
    Problem problem;
    if (!files_read(name, &arena, &file, &problem)) {
        fail_msg("%s", problem.text);
    }
    return file.bytes;
}

const char *saved_text(const char *path) {
    return downloaded(in_saves(path));
}

void saves_put(const char *path, const char *text) {
    const char *whole = in_saves(path);
    const Storage folder =
        storage_in(arena_copy(&arena, whole, (size_t)(strrchr(whole, '/') - whole)));
    assert_int_equal(storage_check(&folder), STORE_OK);
    folder_put(whole, text);
}

Names saved_in(const char *folder) {
    const Storage storage = storage_in(in_saves(folder));
    const Names all = storage_list(&storage, &arena);
    const char **names = arena_zeroed(&arena, (size_t)all.count * sizeof *names);
    int count = 0;
    for (int i = 0; i < all.count; i++) {
        if (strstr(names_at(all, i), ".yaml") != NULL) {
            names[count++] = names_at(all, i);
        }
    }
    return NAMES_IN(names, count);
}

void disk_is_full(bool is_full) {
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = is_full ? 20 : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}
