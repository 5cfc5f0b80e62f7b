// What a translation can do about plurals, genders and robots, and where it falls back.
#include "support/check.h"

#include "base/numbers.h"
#include "content/language/words.h"

#include <stdio.h>
#include <string.h>

#define ENTRY(english, translation) "msgid \"" english "\"\nmsgstr \"" translation "\"\n"
#define PLURALS(rule) ENTRY("", "Plural-Forms: " rule "\\n")
#define SLAVIC                                                                                     \
    PLURALS("nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && "                 \
            "(n%100<12 || n%100>14) ? 1 : 2;")

static Catalogue *catalogues[2];
static Words words;

static Catalogue *read_text(const char *text) {
    Problem problem;
    Catalogue *catalogue = catalogue_read(&(File){"x.po", "x.po", text, strlen(text)}, &problem);
    if (catalogue == NULL) {
        fail_msg("%s", problem.text);
    }
    return catalogue;
}

static int forget(void **unused __attribute__((unused))) {
    words_forget(&words);
    for (int i = 0; i < 2; i++) {
        catalogue_free(catalogues[i]);
        catalogues[i] = NULL;
    }
    return 0;
}

static void speak(const char *text) {
    forget(NULL);
    words = (Words){.catalogue = catalogues[0] = read_text(text)};
}

static void talk_about(const char *name, bool is_spider) {
    words.referent.is_spider = is_spider;
    snprintf(words.referent.name, sizeof words.referent.name, "%s", name);
}

TEST(each_number_of_a_sentence_picks_its_own_form) {
    speak(SLAVIC "msgctxt \"decimal mark\"\n" ENTRY(".", ",")
              ENTRY("{a} cells, {b} steps", "{a:# one|# few|# many|# part}, {b} {b:I|II|III}"));
    const struct {
        double a, b;
        const char *said;
    } cases[] = {{1, 2, "1 one, 2 II"},      {21, 11, "21 one, 11 III"},
                 {104, 0, "104 few, 0 III"}, {2.5, 2.5, "2,5 part, 2,5 III"},
                 {1.004, -1, "1 one, -1 I"}, {112, 1001, "112 many, 1001 I"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(say_with(&words, "{a} cells, {b} steps",
                                     WITH(NUMBER("a", cases[i].a), NUMBER("b", cases[i].b))),
                            cases[i].said);
    }
    assert_string_equal(
        say_with(&words, "{a} cells, {b} steps", WITH(TEXT("a", "about 3"), TEXT("b", "?"))),
        "about 3 few, ? III");
}

TEST(a_problem_can_have_plurals_too) {
    speak(SLAVIC ENTRY("at most {most} gates", "{most:# one|# few|# many}"));
    Problem problem;
    problem_set(&problem, "a.yaml", 0, "at most {most} gates", WITH(NUMBER("most", 4)));
    assert_string_equal(say_problem(&words, &problem), "a.yaml: 4 few");
}

TEST(the_name_of_a_kind_gives_its_gender) {
    speak(ENTRY("It saw", "[he|she|it] saw") ENTRY("Snake", "Zmija[2]") ENTRY("Blob", "Ono[3]")
              ENTRY("Spider", "<Pavuk[1]|Mashyna[2]>") ENTRY("Odd", "Dyvo[7]"));
    const char *const cases[][2] = {{"Snake", "she saw"},
                                    {"Blob", "it saw"},
                                    {"Spider", "he saw"},
                                    {"Unknown", "he saw"},
                                    {"Odd", "he saw"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        talk_about(cases[i][0], false);
        assert_string_equal(say(&words, "It saw"), cases[i][1]);
    }
    assert_string_equal(say(&words, "Snake"), "Zmija");
    talk_about("A child's own spider", true);
    assert_string_equal(say(&words, "It saw"), "he saw");
    words.has_robot = true;
    assert_string_equal(say(&words, "It saw"), "she saw");
    assert_string_equal(say(&words, "Spider"), "Mashyna");
}

TEST(the_robot_has_words_of_its_own_and_choices_nest) {
    speak(ENTRY("The spider's home", "<Örümceğin|Robotun> evi")
              ENTRY("{n} spiders", "<{n:# [a|b]|# spiders}|{n:# robot|# robots}> 1 < 2"));
    const Filler *two = WITH(NUMBER("n", 2));
    assert_string_equal(say(&words, "The spider's home"), "Örümceğin evi");
    assert_string_equal(say_with(&words, "{n} spiders", two), "2 spiders 1 < 2");
    assert_string_equal(say_with(&words, "{n} spiders", WITH(NUMBER("n", 1))), "1 a 1 < 2");
    words.has_robot = true;
    assert_string_equal(say(&words, "The spider's home"), "Robotun evi");
    assert_string_equal(say_with(&words, "{n} spiders", two), "2 robots 1 < 2");
    assert_string_equal(say(&words, "An untranslated spider"), "An untranslated robot");
}

TEST(the_fallback_brings_its_own_grammar) {
    speak(SLAVIC ENTRY("Next", "Dali") ENTRY("Spider", "Pavuk[1]"));
    words.fallback = catalogues[1] = read_text(
        ENTRY("Next", "Weiter") ENTRY("It has {n} legs", "[Es|Sie] hat {n:# Bein|# Beine}"));
    talk_about("Spider", true);
    assert_string_equal(say(&words, "Next"), "Dali");
    assert_string_equal(say_with(&words, "It has {n} legs", WITH(NUMBER("n", 21))),
                        "Sie hat 21 Beine");
    assert_string_equal(say(&words, "Back"), "Back");
}

TEST(an_untranslated_sentence_keeps_its_direction_round_an_arabic_word) {
    speak(ENTRY("chase", "مطاردة"));
    assert_string_equal(say_with(&words, "in {a}", WITH(TEXT("a", say(&words, "chase")))),
                        "\u200ein مطاردة");
    assert_string_equal(say_with(&words, "in {a}", WITH(NUMBER("a", 3))), "in 3");
}

TEST(slips_in_forms_are_reported_with_their_line) {
    const char *const cases[][2] = {
        {SLAVIC ENTRY("{n} legs", "{n:# a|# b}"), "x.po:4: the number of forms after 'n:' is 2"},
        {SLAVIC ENTRY("{n} legs", "{m:a|b|c} {n}"), "x.po:4: the English has no placeholder {m}"},
        {SLAVIC ENTRY("It sees", "[he|she sees"), "x.po:4: a | lies outside"},
        {SLAVIC ENTRY("{n} legs", "{n:# [a|b]|# b|# c|# d} <e|f>"), ""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Problems problems = {0};
        catalogue_free(catalogue_examine(&(File){"x.po", "x.po", cases[i][0], strlen(cases[i][0])},
                                         &problems));
        assert_int_equal(problems.count, cases[i][1][0] != '\0');
        assert_contains(problems.first.text, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_number_of_a_sentence_picks_its_own_form),
        cmocka_unit_test(a_problem_can_have_plurals_too),
        cmocka_unit_test(the_name_of_a_kind_gives_its_gender),
        cmocka_unit_test(the_robot_has_words_of_its_own_and_choices_nest),
        cmocka_unit_test(the_fallback_brings_its_own_grammar),
        cmocka_unit_test(an_untranslated_sentence_keeps_its_direction_round_an_arabic_word),
        cmocka_unit_test(slips_in_forms_are_reported_with_their_line),
    };
    return cmocka_run_group_tests(tests, NULL, forget);
}
