// No work is lost: not to a full disk, a second window, or a program that is killed.
#define _XOPEN_SOURCE 700 // NOLINT: the name is POSIX's own
#include "support/check.h"
#include "support/folder.h"

#include "platform/storage.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static Storage storage;
static Arena arena;

static int set_up(void **unused __attribute__((unused))) {
    folder_enter();
    storage = storage_in("Björn/saves");
    return 0;
}

static int tear_down(void **unused __attribute__((unused))) {
    arena_free(&arena);
    folder_leave();
    return 0;
}

static const char *text_of(const char *name) {
    File file;
    assert_int_equal(storage_read(&storage, name, &arena, &file), STORE_OK);
    return file.bytes;
}

static const char *long_text(char letter, size_t length) {
    return memset(arena_zeroed(&arena, length + 1), letter, length);
}

static pid_t start(int (*job)(void)) {
    const pid_t child = fork();
    if (child == 0) {
        _exit(job());
    }
    return child;
}

static int finish(pid_t child) {
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

TEST(files_are_written_listed_and_renamed) {
    assert_int_equal(storage_list(&storage, &arena).count, 0);
    assert_int_equal(storage_check(&storage), STORE_OK);
    assert_int_equal(storage_create(&storage, "Höhle.yaml", "one"), STORE_OK);
    assert_int_equal(storage_create(&storage, "Höhle.yaml", "two"), STORE_TAKEN);
    assert_int_equal(storage_write(&storage, "A.yaml", "three"), STORE_OK);
    assert_int_equal(storage_write(&storage, "stars.txt", ""), STORE_OK);
    const Storage below = storage_below(&storage, "bin.yaml");
    assert_int_equal(storage_write(&below, "B.yaml", ""), STORE_OK);
    const Names names = storage_list(&storage, &arena);
    assert_int_equal(names.count, 3);
    assert_string_equal(names_at(names, 1), "Höhle.yaml");
    assert_int_equal(storage_rename(&storage, "A.yaml", "Höhle.yaml"), STORE_TAKEN);
    assert_int_equal(storage_rename(&storage, "A.yaml", "C.yaml"), STORE_OK);
    assert_string_equal(text_of("Höhle.yaml"), "one");
    assert_string_equal(text_of("C.yaml"), "three");
    assert_int_equal(storage_read(&storage, "A.yaml", &arena, &(File){0}), STORE_MISSING);
}

TEST(only_an_unchanged_file_is_removed) {
    assert_int_equal(storage_create(&storage, "a", "one"), STORE_OK);
    assert_int_equal(storage_remove(&storage, "a", storage_version("two")), STORE_CHANGED);
    assert_string_equal(text_of("a"), "one");
    assert_int_equal(storage_remove(&storage, "a", storage_version("one")), STORE_OK);
    assert_int_equal(storage_remove(&storage, "a", storage_version("one")), STORE_MISSING);
}

TEST(the_stamp_follows_every_change_and_nothing_else) {
    uint64_t stamp = storage_stamp(&storage);
    for (int i = 0; i < 20; i++) {
        assert_int_equal(storage_write(&storage, "a", i % 2 == 0 ? "x" : "y"), STORE_OK);
        assert_int_not_equal(storage_stamp(&storage), stamp);
        stamp = storage_stamp(&storage);
    }
    assert_int_equal(storage_check(&storage), STORE_OK);
    assert_int_equal(storage_stamp(&storage), stamp);
    assert_int_equal(storage_rename(&storage, "a", "b"), STORE_OK);
    assert_int_not_equal(storage_stamp(&storage), stamp);
}

TEST(a_file_with_a_name_from_elsewhere_can_be_used) {
    assert_int_equal(storage_create(&storage, "a", "one"), STORE_OK);
    assert_int_equal(rename("Björn/saves/a", "Björn/saves/who: me?"), 0);
    assert_string_equal(names_at(storage_list(&storage, &arena), 0), "who: me?");
    assert_int_equal(storage_write(&storage, "who: me?", "two"), STORE_OK);
    assert_string_equal(text_of("who: me?"), "two");
    assert_int_equal(storage_rename(&storage, "who: me?", "b"), STORE_OK);
    assert_int_equal(rename("Björn/saves/b", "Björn/saves/nul"), 0);
    assert_int_equal(storage_remove(&storage, "nul", storage_version("two")), STORE_OK);
    assert_int_equal(storage_list(&storage, &arena).count, 0);
}

static mode_t group_rights(const char *path) {
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return status.st_mode & S_IRWXG;
}

TEST(what_is_made_in_a_folder_of_a_group_is_open_to_that_group) {
    const mode_t usual = umask(077);
    assert_int_equal(mkdir("Björn", 0700) | chmod("Björn", 0770), 0);
    assert_int_equal(storage_create(&storage, "a", "one"), STORE_OK);
    assert_int_equal(group_rights("Björn/saves"), S_IRWXG);
    assert_int_equal(group_rights("Björn/saves/.lock"), S_IRGRP | S_IWGRP);
    assert_int_equal(group_rights("Björn/saves/a"), S_IRGRP | S_IWGRP);
    assert_int_equal(chmod("Björn/saves", 0750), 0);
    assert_int_equal(storage_create(&storage, "b", "two"), STORE_OK);
    assert_int_equal(group_rights("Björn/saves/b"), 0);
    umask(usual);
}

TEST(with_no_folder_nothing_is_saved) {
    storage = storage_below(&(Storage){0}, "creations");
    assert_int_equal(storage_check(&storage), STORE_OFF);
    assert_int_equal(storage_write(&storage, "a", "one"), STORE_OFF);
    assert_int_equal(storage_read(&storage, "a", &arena, &(File){0}), STORE_OFF);
    assert_int_equal(storage_list(&storage, &arena).count, 0);
}

TEST(any_title_gives_a_name_that_stays_in_the_folder) {
    const char *const bad[] = {"",    "..",   "../up", "a\\b",  "c:d",
                               "NUL", "com1", "end.",  ".lock", long_text('x', 300)};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(storage_write(&storage, bad[i], ""), STORE_BAD_NAME);
        const char *name = storage_safe_name(bad[i], ".yaml", &arena);
        assert_int_equal(storage_create(&storage, name, ""), STORE_OK);
    }
    assert_int_equal(storage_list(&storage, &arena).count, COUNT_OF(bad));
    assert_string_equal(storage_safe_name(" Björn/2?", ".yaml", &arena), "Björn-2-.yaml");
}

static int write_to_a_full_disk(void) {
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, 100});
    return (int)storage_write(&storage, "a", long_text('x', 200));
}

static int write_without_permission(void) {
    enum { NOBODY = 65534 };
    const bool is_barred = chmod(".", 0755) == 0 && chmod(storage.folder, 0555) == 0 &&
                           (getuid() != 0 || setuid(NOBODY) == 0);
    return is_barred ? (int)storage_write(&storage, "a", "new") : -1;
}

TEST(a_write_that_fails_says_why_and_leaves_the_old_text) {
    assert_int_equal(storage_write(&storage, "a", "old"), STORE_OK);
    assert_int_equal(finish(start(write_to_a_full_disk)), STORE_FULL);
    assert_int_equal(finish(start(write_without_permission)), STORE_READ_ONLY);
    assert_int_equal(chmod(storage.folder, 0755), 0);
    assert_int_equal(storage_write(&storage, "a", long_text('x', FILE_MOST_BYTES + 1)),
                     STORE_TOO_LARGE);
    assert_string_equal(text_of("a"), "old");
}

enum { ADDITIONS = 15 };

static int add_to_the_count(void) {
    for (int added = 0; added < ADDITIONS;) {
        const char *old = text_of("count");
        const char *longer = long_text('x', strlen(old) + 1);
        added += storage_update(&storage, "count", longer, storage_version(old)) == STORE_OK;
    }
    return 0;
}

TEST(two_windows_never_overwrite_each_other) {
    assert_int_equal(storage_create(&storage, "count", ""), STORE_OK);
    assert_int_equal(storage_update(&storage, "count", "y", storage_version("z")), STORE_CHANGED);
    const pid_t other = start(add_to_the_count);
    add_to_the_count();
    assert_int_equal(finish(other), 0);
    assert_int_equal(strlen(text_of("count")), 2 * ADDITIONS);
}

enum { LONG = 200000 };

static int write_for_ever(void) {
    const char *text = long_text('x', LONG);
    while (storage_write(&storage, "a", text) == STORE_OK) {
    }
    return 0;
}

TEST(a_killed_program_leaves_a_whole_file_and_no_lock) {
    for (long round = 0; round < 12; round++) {
        assert_int_equal(storage_write(&storage, "a", long_text('y', LONG)), STORE_OK);
        const pid_t writer = start(write_for_ever);
        nanosleep(&(struct timespec){0, round * 700000}, NULL);
        kill(writer, SIGKILL);
        assert_int_equal(finish(writer), -1);
        assert_int_equal(strlen(text_of("a")), LONG);
        assert_int_equal(storage_list(&storage, &arena).count, 1);
    }
}

TEST(a_file_that_is_handed_over_replaces_none) {
    const char *where = NULL;
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DOWNLOAD_DIR");
    assert_int_equal(setenv("HOME", ".", 1) | mkdir("Downloads", 0700), 0);
    assert_int_equal(storage_hand_over("a.yaml", "one", &arena, &where), STORE_OK);
    assert_int_equal(storage_hand_over("a.yaml", "two", &arena, &where), STORE_OK);
    assert_string_equal(where, "./Downloads/a 2.yaml");
    storage = storage_in("Downloads");
    assert_string_equal(text_of("a.yaml"), "one");
    storage = storage_in(".config");
    storage_create(&storage, "user-dirs.dirs",
                   "# XDG_DOWNLOAD_DIR=\"/\"\nXDG_DOWNLOAD_DIR=\"$HOME/Björns \\$achen\"\n");
    assert_int_equal(mkdir("Björns $achen", 0700), 0);
    assert_int_equal(storage_hand_over("a.yaml", "three", &arena, &where), STORE_OK);
    assert_string_equal(where, "./Björns $achen/a.yaml");
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(files_are_written_listed_and_renamed),
        IN_FOLDER(only_an_unchanged_file_is_removed),
        IN_FOLDER(the_stamp_follows_every_change_and_nothing_else),
        IN_FOLDER(a_file_with_a_name_from_elsewhere_can_be_used),
        IN_FOLDER(what_is_made_in_a_folder_of_a_group_is_open_to_that_group),
        IN_FOLDER(with_no_folder_nothing_is_saved),
        IN_FOLDER(any_title_gives_a_name_that_stays_in_the_folder),
        IN_FOLDER(a_write_that_fails_says_why_and_leaves_the_old_text),
        IN_FOLDER(two_windows_never_overwrite_each_other),
        IN_FOLDER(a_killed_program_leaves_a_whole_file_and_no_lock),
        IN_FOLDER(a_file_that_is_handed_over_replaces_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
