// Links and parcels: what they carry, and what becomes of them on the way.
#include "base/buffer.h"
#include "base/numbers.h"
#include "base/random.h"
#include "content/formats/link.h"
#include "content/formats/parcel.h"
#include "support/check.h"

#include <ctype.h>
#include <stdlib.h>

#define BASE "https://school.example/lab.html"
#define LESSON "title: Größe ✓\npages:\n- senses/walls\n- moods/diagram\n- teach/wake\n"

static Arena arena;
static Problem problem;
static int page;

// NULL after a problem.
static const char *carried_by(const char *text) {
    const Link link = link_read(text, &arena);
    File file = {"link", "link", NULL, 0};
    problem = (Problem){0};
    return link.parcel && link_open(&link, &file, &page, &arena, &problem) ? file.bytes : NULL;
}

// `link` with `gone` letters at `at` replaced by `text`.
static char *changed(const char *link, size_t at, size_t gone, const char *text) {
    Buffer result = {0};
    buffer_print(&result, "%.*s%s%s", (int)at, link, text, link + at + gone);
    char *copy = arena_copy(&arena, result.bytes, (size_t)result.length);
    free(result.bytes);
    return copy;
}

static char *noise(size_t size, uint32_t seed) {
    char *text = arena_zeroed(&arena, size + 1);
    Random random = {seed};
    for (size_t i = 0; i < size; i++) {
        text[i] = (char)(1 + random_below(&random, 255));
    }
    return text;
}

TEST(a_link_of_version_1_opens_for_ever) {
    assert_string_equal(
        carried_by(BASE
                   "#ML1E4AAA6HZKQFO2L4DW3E53CYON45TYP2V4HIZZSKIHUQ5IRNF5CVUNEIWAUBABU2ODHXQ/2"),
        LESSON);
    assert_int_equal(page, 2);
}

TEST(any_text_comes_out_as_it_went_in) {
    for (uint32_t size = 0; size < 300; size++) {
        const char *text = noise(size, size);
        assert_string_equal(carried_by(link_carrying(BASE, text, (int)size % 17, &arena)), text);
        assert_int_equal(page, size % 17);
    }
}

TEST(a_link_that_is_cut_anywhere_says_so) {
    const char *link = link_carrying(BASE, LESSON, 0, &arena);
    for (size_t length = strlen(BASE "#M"); length < strlen(link); length++) {
        assert_null(carried_by(arena_copy(&arena, link, length)));
        assert_contains(problem.text, "end is missing");
    }
    assert_null(carried_by(changed(link, strlen(link) - 9, 9, "%E2%80%A6")));
    assert_contains(problem.text, "end is missing");
}

TEST(a_changed_or_lost_letter_never_gives_another_text) {
    const char *link = link_carrying(BASE, LESSON, 0, &arena);
    for (size_t at = strlen(BASE "#ML"); at < strlen(link); at++) {
        for (const char *sign = "A7Q0_"; *sign != '\0'; sign++) {
            const char *text = carried_by(changed(link, at, 1, (const char[]){*sign, '\0'}));
            assert_true(text != NULL ? strcmp(text, LESSON) == 0 : problem.text[0] != '\0');
        }
        assert_null(carried_by(changed(link, at, 1, "")));
    }
    assert_null(carried_by(changed(link, strlen(link) - 30, 1, "*")));
    assert_contains(problem.text, "changed on the way");
    assert_null(carried_by(changed(link, strlen(BASE "#ML"), 1, "2")));
    assert_contains(problem.text, "newer Monster Lab");
}

TEST(what_mail_and_messengers_usually_do_is_harmless) {
    const char *link = link_carrying(BASE, LESSON, 0, &arena);
    const size_t length = strlen(link);
    char *lower = changed(link, 0, 0, "");
    for (char *at = lower; *at != '\0'; at++) {
        *at = (char)tolower(*at);
    }
    const char *const links[] = {lower,
                                 changed(link, length, 0, ")."),
                                 changed(link, length, 0, "?fbclid=IwAR0"),
                                 changed(link, 0, 0, " \n"),
                                 changed(link, length - 20, 0, "\r\n "),
                                 changed(link, length - 20, 0, "%0D%0A%20"),
                                 changed(link, strlen(BASE), 1, "%23"),
                                 changed(link, strlen(BASE), 0, "?utm_source=x")};
    for (int i = 0; i < COUNT_OF(links); i++) {
        assert_true(text_is_link(links[i]));
        assert_non_null(carried_by(links[i]));
        assert_string_equal(carried_by(links[i]), LESSON);
    }
    assert_false(text_is_link("#ML is my world\nmap: ..."));
    assert_false(text_is_link("lessons/a.yaml"));
}

TEST(what_it_unpacks_to_is_capped) {
    char *text = arena_zeroed(&arena, FILE_MOST_BYTES + 2);
    memset(text, '#', FILE_MOST_BYTES);
    assert_int_equal(strlen(carried_by(link_carrying(BASE, text, 0, &arena))), FILE_MOST_BYTES);
    text[FILE_MOST_BYTES] = '#';
    assert_null(carried_by(link_carrying(BASE, text, 0, &arena)));
    assert_contains(problem.text, "more than a file may hold");
}

TEST(a_link_has_at_most_64_kb) {
    const char *text = noise(40000, 1);
    const size_t rest = LINK_MOST_BYTES - strlen(link_carrying("", text, 0, &arena));
    char *base = memset(arena_zeroed(&arena, rest + 2), 'a', rest);
    const char *link = link_carrying(base, text, 0, &arena);
    assert_int_equal(strlen(link), 65536);
    assert_string_equal(carried_by(link), text);
    assert_null(carried_by(changed(link, 0, 0, "a")));
    assert_contains(problem.text, "longer than 64 kB");
    base[rest] = 'a';
    assert_null(link_carrying(base, text, 0, &arena));
}

TEST(options_are_parted_from_what_a_platform_needs) {
    const Link link = link_read(
        BASE "?id=7&page=senses%2Fwalls&present=1&amp;lang=de&size=&no-save=0#top", &arena);
    assert_string_equal(link.base, BASE "?id=7");
    assert_string_equal(link.stem, BASE "?id=7&present&lang=de");
    assert_string_equal(link.options[LINK_PAGE], "senses/walls");
    assert_string_equal(link.odd_part, "present=1");
    assert_null(link.options[LINK_NO_SAVE]);
    assert_null(link.parcel);
    assert_null(link_read(BASE "?paused&utm_source=x", &arena).odd_part);
}

TEST(a_typed_address_becomes_a_base_or_is_refused) {
    assert_string_equal(web_address_in(" school.example/lab.html\n", &arena), BASE);
    assert_string_equal(web_address_in(BASE "?present&page=tour/3#ML1AA", &arena), BASE);
    assert_string_equal(web_address_in("http://server/lab.html", &arena), "http://server/lab.html");
    const char *const wrong[] = {"",         "my school",           "school",
                                 "https://", "C:\\lab\\index.html", "javascript:a.b()"};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_null(web_address_in(wrong[i], &arena));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_of_version_1_opens_for_ever),
        cmocka_unit_test(any_text_comes_out_as_it_went_in),
        cmocka_unit_test(a_link_that_is_cut_anywhere_says_so),
        cmocka_unit_test(a_changed_or_lost_letter_never_gives_another_text),
        cmocka_unit_test(what_mail_and_messengers_usually_do_is_harmless),
        cmocka_unit_test(what_it_unpacks_to_is_capped),
        cmocka_unit_test(a_link_has_at_most_64_kb),
        cmocka_unit_test(options_are_parted_from_what_a_platform_needs),
        cmocka_unit_test(a_typed_address_becomes_a_base_or_is_refused),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failed;
}
