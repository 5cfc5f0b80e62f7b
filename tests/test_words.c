#include "support/check.h"

#include "content/language/words.h"

#include <stdio.h>

static const char GERMAN[] = "msgctxt \"decimal mark\"\nmsgid \".\"\nmsgstr \",\"\n"
                             "msgid \"Its\"\nmsgstr \"[Sein|Ihr] [a] [|x]y [b|\"\n"
                             "msgid \"Spider\"\nmsgstr \"Spinne\"\n"
                             "msgid \"{who} sees {range} far\"\n"
                             "msgstr \"{range} weit sieht {who} 100%s\"\n"
                             "msgid \"one hit\"\nmsgid_plural \"{count} hits on {who}\"\n"
                             "msgstr[0] \"ein Treffer\"\nmsgstr[1] \"{who}: {count} Treffer\"\n";

static Words english, german;
static Catalogue *catalogue;

static int load_german(void **unused __attribute__((unused))) {
    const File file = {.path = "de.po", .bytes = GERMAN, .size = sizeof GERMAN - 1};
    german.catalogue = catalogue = catalogue_read(&file, &(Problem){0});
    return catalogue == NULL;
}

static int forget_all(void **unused __attribute__((unused))) {
    words_forget(&english);
    words_forget(&german);
    catalogue_free(catalogue);
    return 0;
}

TEST(sentences_are_translated_and_filled) {
    const Filler *fillers = WITH(TEXT("who", "Ida"), NUMBER("range", 2.5));
    assert_string_equal(say(&english, "Spider"), "Spider");
    assert_string_equal(say(&german, "Spider"), "Spinne");
    assert_string_equal(say_with(&english, "{who} sees {range} far", fillers), "Ida sees 2.5 far");
    assert_string_equal(say_with(&german, "{who} sees {range} far", fillers),
                        "2,5 weit sieht Ida 100%s");
    assert_string_equal(words_fill(&german, "Spider", NULL), "Spider");
    assert_string_equal(words_join(&german, "a", ", ", "b"), "a, b");
    assert_string_equal(words_join(&german, "", "", ""), "");
}

TEST(the_count_picks_the_form_and_fills_it) {
    const Filler *who = WITH(TEXT("who", "Ida"));
    const char *many = "{count} hits on {who}";
    assert_string_equal(say_counted(&german, "one hit", many, 1, NULL), "ein Treffer");
    assert_string_equal(say_counted(&german, "one hit", many, 0, who), "Ida: 0 Treffer");
    assert_string_equal(say_counted(&english, "one hit", many, -3, who), "-3 hits on Ida");
}

TEST(only_known_placeholders_are_filled_and_only_once) {
    const Filler *fillers = WITH(TEXT("a", "{b}"), TEXT("b", "bee"));
    assert_string_equal(words_fill(&english, "{a}{b}{a}", fillers), "{b}bee{b}");
    assert_string_equal(words_fill(&english, "{c} {} {{b}} } {b", fillers), "{c} {} {bee} } {b");
    assert_string_equal(words_fill(&english, "", fillers), "");
}

static bool only_range(const void *data, const char *name, Filler *filler) {
    filler->number = *(const double *)data;
    return strcmp(name, "range") == 0;
}

TEST(a_source_is_asked_for_each_placeholder) {
    assert_string_equal(say_from(&german, "{who} sees {range} far", only_range, &(double){1.0 / 3}),
                        "0,33 weit sieht {who} 100%s");
}

TEST(numbers_are_short_and_never_minus_zero) {
    assert_string_equal(say_number(&english, 100, 2), "100");
    assert_string_equal(say_number(&english, 0.05, 3), "0.05");
    assert_string_equal(say_number(&german, -1.5, 2), "-1,5");
    assert_string_equal(say_number(&english, 9.996, 2), "10");
    assert_string_equal(say_number(&english, -0.004, 2), "0");
    assert_string_equal(say_number(&english, -0.0, 0), "0");
    assert_string_equal(say_number(&english, 123456789012.4, 0), "123456789012");
    assert_string_equal(say_number(&english, NAN, 2), "?");
    assert_int_equal(strlen(say_number(&english, 1.5e308, 0)), 309);
}

TEST(halves_round_up_even_where_they_are_stored_a_little_low) {
    assert_string_equal(say_number(&english, 2.5, 0), "3");
    assert_string_equal(say_number(&english, -2.5, 0), "-3");
    assert_string_equal(say_number(&english, 2.4999, 0), "2");
    for (int thousandths = 5; thousandths < 100000; thousandths += 10) {
        const double half = thousandths / 1000.0;
        char wanted[16];
        snprintf(wanted, sizeof wanted, "%g", (thousandths + 5) / 1000.0);
        assert_string_equal(say_number(&english, half, 2), wanted);
        assert_string_equal(say_number(&english, (float)half, 2), wanted);
    }
}

TEST(a_translation_can_have_a_form_for_spiders) {
    assert_string_equal(say(&german, "Its"), "Sein [a] y [b|");
    german.referent.is_spider = true;
    assert_string_equal(say(&german, "Its"), "Ihr [a] xy [b|");
    assert_string_equal(say(&german, "typed [a|b]"), "typed [a|b]");
    german.referent.is_spider = false;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sentences_are_translated_and_filled),
        cmocka_unit_test(the_count_picks_the_form_and_fills_it),
        cmocka_unit_test(only_known_placeholders_are_filled_and_only_once),
        cmocka_unit_test(a_source_is_asked_for_each_placeholder),
        cmocka_unit_test(numbers_are_short_and_never_minus_zero),
        cmocka_unit_test(halves_round_up_even_where_they_are_stored_a_little_low),
        cmocka_unit_test(a_translation_can_have_a_form_for_spiders),
    };
    return cmocka_run_group_tests(tests, load_german, forget_all);
}
