// Reading files and folders of lessons, and choosing the language.
#define _XOPEN_SOURCE 700 // NOLINT: the name is POSIX's own
#include "support/check.h"

#include "platform/files.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

// Each test runs in an empty folder of its own.
static char folder[64];
static Arena arena;
static Problem problem;

static int set_up(void **unused __attribute__((unused))) {
    snprintf(folder, sizeof folder, "/tmp/monsterlab-XXXXXX");
    return mkdtemp(folder) == NULL || chdir(folder) != 0 || mkdir("mine", 0700) != 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static int tear_down(void **unused __attribute__((unused))) {
    arena_free(&arena);
    return chdir("/") != 0 || nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS) != 0;
}

static void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

static void assert_unreadable(const char *path, const char *message) {
    File file;
    assert_false(files_read(path, &arena, &file, &problem));
    assert_contains(problem.text, message);
}

static void assert_not_gathered(const char *path, const char *message) {
    FileSet set;
    assert_false(files_gather(path, &arena, &set, &problem));
    assert_contains(problem.text, message);
}

TEST(a_file_is_read_as_it_is) {
    File file;
    write_file("Björn.yaml", "a: 1\r\n");
    assert_true(files_read("Björn.yaml", &arena, &file, &problem));
    assert_string_equal(file.bytes, "a: 1\r\n");
    assert_string_equal(file.path, "Björn.yaml");
    assert_int_equal(file.size, 6);
    write_file("empty", "");
    assert_true(files_read("empty", &arena, &file, &problem));
    assert_string_equal(file.bytes, "");
}

TEST(the_limit_is_four_megabytes) {
    File file;
    write_file("big", "");
    assert_int_equal(truncate("big", FILE_MOST_BYTES), 0);
    assert_true(files_read("big", &arena, &file, &problem));
    assert_int_equal(file.size, FILE_MOST_BYTES);
    assert_int_equal(truncate("big", FILE_MOST_BYTES + 1), 0);
    assert_unreadable("big", "big: this file is too large: the limit is 4 MB");
    assert_int_equal(truncate("big", (off_t)FILE_MOST_BYTES * 400), 0);
    assert_unreadable("big", "4 MB");
}

TEST(a_folder_or_a_missing_file_is_explained) {
    assert_unreadable("mine", "mine: this is a folder");
    assert_unreadable("gone.yaml", "gone.yaml: cannot open this file");
    assert_unreadable("", "cannot open this file");
}

TEST(lessons_replace_and_join_the_built_in_ones) {
    static const char *const IGNORED[] = {"mine/.hidden.yaml", "mine/de.po~",  "mine/#de.po",
                                          "mine/~$a.yaml",     "mine/de.mo",   "mine/.git/a.yaml",
                                          "mine/a.yaml.bak",   "mine/all.pot", "mine/old~/a.yaml"};
    assert_int_equal(mkdir("mine/extra", 0700) | mkdir("mine/.git", 0700), 0);
    assert_int_equal(mkdir("mine/old~", 0700), 0);
    for (int i = 0; i < COUNT_OF(IGNORED); i++) {
        write_file(IGNORED[i], "ignored");
    }
    write_file("mine/de.po", "replaced");
    write_file("mine/extra/new.yaml", "joined");
    FileSet set;
    assert_true(files_gather("mine/", &arena, &set, &problem));
    assert_int_equal(set.count, built_in_data.count + 1);
    assert_string_equal(file_find(&set, "lessons/de.po")->bytes, "replaced");
    assert_string_equal(file_find(&set, "lessons/extra/new.yaml")->path, "mine/extra/new.yaml");
    for (int i = 1; i < set.count; i++) {
        assert_true(strcmp(set.files[i - 1].name, set.files[i].name) < 0);
    }
}

TEST(with_no_folder_the_built_in_lessons_are_all) {
    FileSet set;
    assert_int_equal(rename("mine", "lessons"), 0); // in the working folder, not by the program
    write_file("lessons/new.yaml", "not wanted");
    assert_true(files_gather(NULL, &arena, &set, &problem));
    assert_int_equal(set.count, built_in_data.count);
}

TEST(a_bad_folder_of_lessons_is_explained) {
    assert_not_gathered("gone", "gone: cannot open this as a folder");
    write_file("mine/big.po", "");
    assert_not_gathered("mine/big.po", "mine/big.po: cannot open this as a folder");
    assert_int_equal(truncate("mine/big.po", FILE_MOST_BYTES + 1), 0);
    assert_not_gathered("mine", "mine/big.po: this file is too large");
    assert_int_equal(remove("mine/big.po") | symlink(".", "mine/again"), 0);
    assert_not_gathered("mine", "round in a circle");
}

static const char *language_with(const char *language, const char *all, const char *messages,
                                 const char *lang) {
    static const char *const CODES[] = {"en", "de", "pt_BR", "pt", "zh_CN"};
    setenv("LANGUAGE", language, 1);
    setenv("LC_ALL", all, 1);
    setenv("LC_MESSAGES", messages, 1);
    setenv("LANG", lang, 1);
    const int found = files_preferred_language(NAMES_OF(CODES));
    return found < 0 ? "none" : CODES[found];
}

TEST(the_variables_for_language_have_an_order) {
    assert_string_equal(language_with("fr:de:en", "en_GB", "en_GB", "en_GB"), "de");
    assert_string_equal(language_with("", "de_AT.UTF-8", "en_GB", "en_GB"), "de");
    assert_string_equal(language_with("fr", "", "de_DE@euro", "en_GB"), "de");
    assert_string_equal(language_with("", "", "", "de_CH.UTF-8"), "de");
    assert_string_equal(language_with("", "C.UTF-8", "", "de_DE"), "none");
    assert_string_equal(language_with("", "", "", "fr_FR"), "none");
    assert_string_equal(language_with("", "", "", ""), "none");
}

TEST(the_nearest_country_wins) {
    assert_string_equal(language_with("", "", "", "pt_BR.UTF-8"), "pt_BR");
    assert_string_equal(language_with("", "", "", "pt_PT.UTF-8"), "pt");
    assert_string_equal(language_with("", "", "", "zh_TW"), "zh_CN");
    assert_string_equal(language_with("", "", "", "den_CA"), "none");
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(a_file_is_read_as_it_is),
        IN_FOLDER(the_limit_is_four_megabytes),
        IN_FOLDER(a_folder_or_a_missing_file_is_explained),
        IN_FOLDER(lessons_replace_and_join_the_built_in_ones),
        IN_FOLDER(with_no_folder_the_built_in_lessons_are_all),
        IN_FOLDER(a_bad_folder_of_lessons_is_explained),
        IN_FOLDER(the_variables_for_language_have_an_order),
        IN_FOLDER(the_nearest_country_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
