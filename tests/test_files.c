// Reading files and folders of lessons, and choosing the language.
#define _XOPEN_SOURCE 700 // NOLINT: the name is POSIX's own
#include "support/check.h"
#include "support/folder.h"

#include "platform/files.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static Arena arena;
static Problem problem;

static int set_up(void **unused __attribute__((unused))) {
    folder_enter();
    return mkdir("mine", 0700);
}

static int tear_down(void **unused __attribute__((unused))) {
    arena_free(&arena);
    folder_leave();
    return 0;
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
    folder_put("Björn.yaml", "a: 1\r\n");
    assert_true(files_read("Björn.yaml", &arena, &file, &problem));
    assert_string_equal(file.bytes, "a: 1\r\n");
    assert_string_equal(file.path, "Björn.yaml");
    assert_int_equal(file.size, 6);
    folder_put("empty", "");
    assert_true(files_read("empty", &arena, &file, &problem));
    assert_string_equal(file.bytes, "");
}

TEST(the_limit_is_four_megabytes) {
    File file;
    folder_put("big", "");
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
    static const char *const IGNORED[] = {"mine/.hidden.yaml", "mine/de.po~",  "mine/#de.po#",
                                          "mine/~$a.yaml",     "mine/de.mo",   "mine/.git/a.yaml",
                                          "mine/a.yaml.bak",   "mine/all.txt", "mine/old~/a.yaml"};
    assert_int_equal(mkdir("mine/monsters", 0700) | mkdir("mine/.git", 0700), 0);
    assert_int_equal(mkdir("mine/old~", 0700), 0);
    for (int i = 0; i < COUNT_OF(IGNORED); i++) {
        folder_put(IGNORED[i], "ignored");
    }
    folder_put("mine/de.po", "replaced");
    folder_put("mine/monsters/new.yaml", "joined");
    FileSet set;
    assert_true(files_gather("mine/", &arena, &set, &problem));
    assert_int_equal(set.count, built_in_data.count + 1);
    assert_string_equal(file_find(&set, "lessons/de.po")->bytes, "replaced");
    assert_string_equal(file_find(&set, "lessons/monsters/new.yaml")->path,
                        "mine/monsters/new.yaml");
    for (int i = 1; i < set.count; i++) {
        assert_true(strcmp(set.files[i - 1].name, set.files[i].name) < 0);
    }
}

TEST(with_no_folder_the_built_in_lessons_are_all) {
    FileSet set;
    assert_int_equal(rename("mine", "lessons"), 0); // in the working folder, not by the program
    folder_put("lessons/new.yaml", "not wanted");
    assert_true(files_gather(NULL, &arena, &set, &problem));
    assert_int_equal(set.count, built_in_data.count);
}

TEST(a_bad_folder_of_lessons_is_explained) {
    assert_not_gathered("gone", "gone: cannot open this as a folder");
    folder_put("mine/big.po", "");
    assert_not_gathered("mine/big.po", "mine/big.po: cannot open this as a folder");
    assert_int_equal(truncate("mine/big.po", FILE_MOST_BYTES + 1), 0);
    assert_not_gathered("mine", "mine/big.po: this file is too large");
    assert_int_equal(remove("mine/big.po") | symlink(".", "mine/again"), 0);
    assert_not_gathered("mine", "round in a circle");
}

TEST(the_stamp_follows_edits_to_lessons_only) {
    assert_int_equal(files_stamp("mine"), 0);
    folder_put("mine/fr.po", "one");
    const uint64_t first = files_stamp("mine");
    assert_int_not_equal(first, 0);
    folder_put("mine/fr.po~", "a backup");
    assert_int_equal(files_stamp("mine"), first);
    assert_int_equal(utimensat(AT_FDCWD, "mine/fr.po", (struct timespec[]){{1, 0}, {1, 0}}, 0), 0);
    const uint64_t older = files_stamp("mine");
    assert_int_not_equal(older, first);
    assert_int_equal(rename("mine/fr.po", "mine/pl.po"), 0);
    assert_int_not_equal(files_stamp("mine"), older);
}

TEST(a_file_is_written_whole_or_explained) {
    File file;
    assert_true(files_write("Blätter.html", "a\0b", 3, &problem));
    assert_true(files_read("Blätter.html", &arena, &file, &problem));
    assert_memory_equal(file.bytes, "a\0b", 4);
    assert_false(files_write("gone/a.html", "a", 1, &problem));
    assert_contains(problem.text, "gone/a.html: cannot write");
    assert_false(files_write("/dev/full", "a", 1, &problem));
}

TEST(a_lesson_file_is_read_however_its_name_is_spelt) {
    static const char *const SPELT[][2] = {
        {"mine/Rules.YAML", "lessons/rules.yaml"},
        {"mine/looks.yaml.txt", "lessons/looks.yaml"},
        {"mine/Monsters/spider.yml", "lessons/monsters/spider.yaml"},
        {"mine/Monsters/who?:.yaml", "lessons/monsters/who?:.yaml"},
        {"mine/DE.PO", "lessons/de.po"},
        {"mine/pt_BR.po.txt", "lessons/pt_BR.po"}};
    assert_int_equal(mkdir("mine/Monsters", 0700), 0);
    for (int i = 0; i < COUNT_OF(SPELT); i++) {
        folder_put(SPELT[i][0], "");
    }
    FileSet set;
    assert_true(files_gather("mine", &arena, &set, &problem));
    assert_int_equal(set.count, built_in_data.count + 2);
    for (int i = 0; i < COUNT_OF(SPELT); i++) {
        assert_string_equal(file_find(&set, SPELT[i][1])->path, SPELT[i][0]);
    }
    folder_put("mine/looks.yaml", "");
    assert_not_gathered("mine", "mine/looks.yaml.txt: this file and looks.yaml stand for the same");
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
        IN_FOLDER(the_stamp_follows_edits_to_lessons_only),
        IN_FOLDER(a_file_is_written_whole_or_explained),
        IN_FOLDER(a_lesson_file_is_read_however_its_name_is_spelt),
        IN_FOLDER(the_variables_for_language_have_an_order),
        IN_FOLDER(the_nearest_country_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
