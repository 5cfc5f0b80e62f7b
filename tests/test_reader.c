#include "support/check.h"

#include "base/random.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "content/yaml/reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// A small file format that uses every kind of value.
typedef struct {
    double speed;
    int level, kind, steps;
    bool shy;
    Vec2 at;
    Colour colour;
    char note[64];
    int note_line;
    Problem problem;
} Sample;

static Sample read_bytes(const char *bytes, size_t size) {
    Sample sample = {0};
    Arena arena = {0};
    Reader reader;
    const File file = {.path = "a.yaml", .bytes = bytes, .size = size};
    const Node *top =
        read_map(&reader, read_document(&reader, &file, &arena, &sample.problem),
                 NAMES("set", "level", "kind", "steps", "shy", "at", "colour", "note", "free"));
    const Node *set = read_map(&reader, node_get(top, "set"), NAMES("chase_speed", "hearing"));
    sample.speed = read_number(&reader, read_required(&reader, set, "chase_speed"), 0.1f, 30, 1);
    sample.level = read_whole(&reader, node_get(top, "level"), 1, 99, 1);
    sample.kind = read_choice(&reader, node_get(top, "kind"), "kind", NAMES("spider", "shy"), 0);
    FOR_EACH_NODE (step, read_list(&reader, node_get(top, "steps"), 4)) {
        sample.steps += read_whole(&reader, step, 0, 9, 0);
    }
    sample.shy = read_flag(&reader, node_get(top, "shy"), false);
    sample.at = read_pair(&reader, node_get(top, "at"), vec(0, 0));
    sample.colour = read_colour(&reader, node_get(top, "colour"), 0);
    const Node *note = node_get(top, "note");
    snprintf(sample.note, sizeof sample.note, "%s", read_text(&reader, note, "none"));
    sample.note_line = note ? note->line : 0;
    read_any_map(&reader, node_get(top, "free"), 2);
    assert_int_equal(reader.failed, sample.problem.text[0] != '\0');
    arena_free(&arena);
    return sample;
}

static Sample read_sample(const char *text) {
    return read_bytes(text, strlen(text));
}

static void assert_refused(const char *text, int line, const char *words) {
    char place[32];
    snprintf(place, sizeof place, "a.yaml:%d: ", line);
    const Sample sample = read_sample(text);
    assert_contains(sample.problem.text, words);
    assert_contains(sample.problem.text, place);
}

static const char CLEAN[] =
    "set:\n  chase_speed: 2.6\nlevel: 3\nkind: shy\nsteps: [1, 2]\n"
    "shy: true\nat: [2.5, -1.5]\ncolour: \"#3fa34d\"\nnote: |\n  #.\n  .#\n";

static void assert_like_clean(const char *text) {
    const Sample sample = read_sample(text);
    assert_string_equal(sample.problem.text, "");
    assert_near(sample.speed, 2.6, 0);
    assert_int_equal(sample.level, 3);
    assert_int_equal(sample.kind, 1);
    assert_int_equal(sample.steps, 3);
    assert_true(sample.shy);
    assert_near(vec_distance(sample.at, vec(2.5f, -1.5f)), 0, 0);
    assert_int_equal(sample.colour, OPAQUE(0x3fa34d));
    assert_string_equal(sample.note, "#.\n.#\n");
}

TEST(every_kind_of_value_is_read) {
    assert_like_clean(CLEAN);
    assert_int_equal(read_sample(CLEAN).note_line, 10);
}

TEST(untidy_files_read_like_clean_ones) {
    assert_like_clean("\xef\xbb\xbfSET:  \r\n\r\n  Chase_Speed: 2,6 \r\n\t\r\nLevel: 3.0\t\r\n"
                      "kind: SHY\r\nsteps:\r\n- 1\r\n\r\n- +2\r\nshy: Yes\r\nat: [2.5,-1.5]\r\n"
                      "colour: '#3FA34D'\r\nnote: |  \r\n  #.  \r\n  .#\t\r\n      \r\n\r\n ");
    assert_string_equal(read_sample("note: >\n  one  \n  two \n").note, "one two\n");
}

// As Notepad saves it. Some letters hold the bytes of a blank, and one needs two units.
TEST(utf16_reads_like_utf8) {
    static const uint16_t UNITS[] = u"\ufefflevel: 3 \r\nnote: „Höhle“\U0001f577†\r\nkind: shy\r\n";
    for (int big_first = 0; big_first < 2; big_first++) {
        char bytes[sizeof UNITS];
        for (size_t i = 0; i < sizeof UNITS; i++) {
            bytes[i] = (char)(UNITS[i / 2] >> ((int)(i % 2) == big_first ? 0 : 8));
        }
        const Sample sample = read_bytes(bytes, sizeof bytes - 2);
        assert_string_equal(sample.note, "„Höhle“\U0001f577†");
        assert_int_equal(sample.level + sample.kind, 4);
        assert_contains(read_bytes(bytes, sizeof bytes - 5).problem.text,
                        "a.yaml:3: a letter or sign here is not");
        assert_contains(read_bytes(bytes + 2, sizeof bytes - 4).problem.text, "save as UTF-8");
    }
}

TEST(absent_and_empty_keys_give_the_fallback) {
    const Sample sample = read_sample("level:\nnote: # nothing yet\n");
    assert_string_equal(sample.problem.text, "");
    assert_int_equal(sample.level, 1);
    assert_string_equal(sample.note, "none");
}

TEST(the_first_problem_sticks) {
    const Sample sample = read_sample("level: 0\nkind: shy\nshy: maybe\n");
    assert_string_equal(sample.problem.text,
                        "a.yaml:1: 'level' must be a whole number from 1 to 99, not '0'");
    assert_int_equal(sample.kind, 0);
}

TEST(syntax_errors_are_explained) {
    assert_refused("set:\n\tchase_speed: 2\n", 2, "tab");
    assert_refused("set:\n  hearing: 1\n\tchase_speed: 2\n", 3, "tab");
    assert_refused("note: |\n  one\n\ttwo\n", 3, "tab");
    assert_refused("level: 1\nnote: \"open\nshy: true\n", 2, "closing quote");
    assert_refused("note: \"C:\\games\"\n", 1, "write \\\\");
    assert_refused("level: 1\nkind shy\nshy: true\n", 2, "colon and a space");
    assert_refused("level: 1\nkind:shy\nshy: true\n", 2, "colon and a space");
    assert_refused("at: [1, 2\nlevel: 1\n", 1, "[ here is not closed");
    assert_refused("set: {hearing: 2\nlevel: 1\n", 1, "{ here is not closed");
    assert_refused("at: [1,, 2]\n", 1, "extra comma");
    assert_refused("level: 1\n  kind: shy\n", 2, "indent");
    assert_refused("note: Look: a spider\n", 1, "in quotes");
    assert_refused("note: {name} hides\n", 1, "in quotes");
    assert_refused("note: **Look** out\n", 1, "in quotes");
    assert_refused("set:\n    hearing: 1\n  chase_speed: 2\n", 3, "indent");
    assert_refused("steps: - 1\n", 1, "next line");
    assert_refused("note: | hello\n", 1, "next line");
    assert_refused("set: {chase_speed:2}\n", 1, "space after the colon");
}

TEST(only_one_document_of_keys_in_utf8_is_taken) {
    assert_refused("", 1, "empty");
    assert_refused("# only a comment\n\n", 1, "empty");
    assert_refused("---\n", 1, "empty");
    assert_refused("- 1\n", 1, "key: value");
    assert_refused("level: 1\n---\nlevel: 2\n", 2, "second document");
    assert_refused("level: 1\r\nnote: H\xf6hle\r\n", 2, "save as UTF-8");
    assert_refused("level: &a 1\nsteps: [*a]\n", 1, "aliases");
    assert_refused("level: 1\nsteps: *a\n", 2, "aliases");
    assert_refused("note: !Oh no\n", 1, "in quotes");
    assert_refused("note: \"a\\0b\"\n", 1, "\\0");
    assert_refused("[a]: 1\n", 1, "a key must be a word");
    assert_int_equal(read_sample("---\nlevel: 4\n...\n").level, 4);
}

TEST(wrong_keys_and_names_are_refused) {
    assert_refused("level: 1\nshy: no\nLEVEL: 2\n", 3, "'LEVEL' is already given on line 1");
    assert_refused("set:\n  chase_sped: 2\n", 2, "key 'chase_sped'; did you mean 'chase_speed'?");
    assert_refused("kind: dragon\n", 1, "unknown kind 'dragon'; the choices are spider, shy");
    assert_refused("level: 1\nset:\n  hearing: 2\n", 2, "'chase_speed' is missing");
}

TEST(wrong_values_are_refused) {
    const char *const speeds[] = {"31",    "0",    "fast",  "nan", ".inf",
                                  "1e999", "0x10", "1.2.3", "[2]"};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        char text[64];
        snprintf(text, sizeof text, "set:\n  chase_speed: %s\n", speeds[i]);
        assert_refused(text, 2, "'chase_speed' must be a number from 0.1 to 30");
    }
    assert_near(read_sample("set: {chase_speed: 0.1}").speed, 0.1f, 0);
    assert_refused("level: 2.5\n", 1, "whole number");
    assert_refused("level: 99999999999999999999\n", 1, "from 1 to 99");
    assert_refused("shy: maybe\n", 1, "true or false");
    assert_refused("at: [1]\n", 1, "two numbers");
    assert_refused("at: [1e30, 1]\n", 1, "must be a number");
    assert_refused("colour: green\n", 1, "a colour");
    assert_refused("level:\n\ncolour: #3fa34d\n", 3, "needs quotes");
    assert_refused("set: 2\n", 1, "keys with values");
    assert_refused("steps: 2\n", 1, "a list");
    assert_refused("steps:\n- 1\n-\n", 3, "not empty");
    assert_refused("note: [a]\n", 1, "must be text");
}

TEST(a_decimal_comma_inside_brackets_is_refused) {
    assert_refused("level: 1\nset: {chase_speed: 2,6}\n", 2, "write 2.6 with a point");
    assert_refused("set: {chase_speed: -2,6, hearing: 1}\n", 1, "write -2.6");
    assert_refused("at: [2,5, 1,5]\n", 1, "write 2.5");
    assert_refused("at: [2, 1,5]\n", 1, "write 1.5");
    assert_refused("at: [2,5,1,5]\n", 1, "decimal comma");
    assert_refused("at: [2,5; 1,5]\n", 1, "decimal comma");
    assert_near(vec_distance(read_sample("at: [2,5]\n").at, vec(2, 5)), 0, 0);
    assert_int_equal(read_sample("steps: [1,2,3]\n").steps, 6);
    assert_near(read_sample("set: {chase_speed: 2,hearing: 6}").speed, 2, 0);
}

TEST(numbers_are_rounded_correctly) {
    Random random = random_seeded(1, 0);
    for (int i = 0; i < 5000; i++) {
        const double share = random_between(&random, -1, 1) / 3.0;
        const double wanted = ldexp(share, random_below(&random, 200) - 100);
        char word[40];
        snprintf(word, sizeof word, "%.17g", wanted);
        double number = 0;
        assert_true(parse_number(word, &number));
        assert_near(number, wanted, 0);
    }
    const char *const wrong[] = {"", "-", ".", "1e", "1e+", " 1", "1 000", "1,000.5", "inf", "--1"};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(parse_number(wrong[i], &(double){0}));
    }
}

// A ? in `pattern` becomes a new number each time.
static void assert_huge_refused(const char *start, const char *pattern, int times,
                                const char *words) {
    char *text = memory_zeroed(FILE_MOST_BYTES + 64);
    char *end = text + sprintf(text, "%s", start);
    for (int i = 0; i < times; i++) {
        for (const char *next = pattern; *next != '\0'; next++) {
            *end = *next;
            end += *next == '?' ? sprintf(end, "%d", i) : 1;
        }
    }
    const clock_t before = clock();
    const Sample sample = read_sample(text);
    assert_between((double)(clock() - before) / CLOCKS_PER_SEC, 0, 3);
    assert_contains(sample.problem.text, words);
    assert_between((double)strlen(sample.problem.text), 0, 200);
    assert_int_equal(utf8_length(sample.problem.text), strlen(sample.problem.text));
    free(text);
}

TEST(limits_are_named_quickly_and_briefly) {
    assert_refused("steps: [1, 1, 1, 1, 1]\n", 1, "has 5 entries, but the limit is 4");
    assert_huge_refused("", "[", FILE_MOST_BYTES, "limit of 32");
    assert_huge_refused("free:\n", "- ", 32, "limit of 32");
    assert_huge_refused("free:\n", "- ", 31, "must be keys with values");
    assert_huge_refused("free:\n", "  key?:\n", 100000, "100000 entries, but the limit is 2");
    assert_huge_refused("kind: x", "ö", 100000, "öö...'");
    assert_huge_refused("level: ", "1", 100000, "whole number");
}

TEST(damaged_files_are_read_or_refused_with_a_place) {
    static const char DAMAGE[] = "\0\t\r\n :,-#[]{}\"'|&*?\xc3\xff";
    Random random = random_seeded(2, 0);
    for (int i = 0; i < 3000; i++) {
        char text[sizeof CLEAN];
        memcpy(text, CLEAN, sizeof text);
        for (int damage = 0; damage < 3; damage++) {
            const int place = random_below(&random, (int)sizeof text - 1);
            text[place] = DAMAGE[random_below(&random, (int)sizeof DAMAGE)];
        }
        const Sample sample = read_bytes(text, sizeof text - 1);
        if (sample.problem.text[0] != '\0') {
            assert_in_range(strtol(sample.problem.text + strlen("a.yaml:"), NULL, 10), 1, 15);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_value_is_read),
        cmocka_unit_test(untidy_files_read_like_clean_ones),
        cmocka_unit_test(utf16_reads_like_utf8),
        cmocka_unit_test(absent_and_empty_keys_give_the_fallback),
        cmocka_unit_test(the_first_problem_sticks),
        cmocka_unit_test(syntax_errors_are_explained),
        cmocka_unit_test(only_one_document_of_keys_in_utf8_is_taken),
        cmocka_unit_test(wrong_keys_and_names_are_refused),
        cmocka_unit_test(wrong_values_are_refused),
        cmocka_unit_test(a_decimal_comma_inside_brackets_is_refused),
        cmocka_unit_test(numbers_are_rounded_correctly),
        cmocka_unit_test(limits_are_named_quickly_and_briefly),
        cmocka_unit_test(damaged_files_are_read_or_refused_with_a_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
