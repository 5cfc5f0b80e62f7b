// Text layout, in a font whose characters are all half an em wide.
#include "support/check.h"

#include "base/random.h"
#include "ui/draw_ops.h"
#include "ui/signs.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <stdio.h>

#define SHY "\xc2\xad"

enum { LETTER = 10, ROW = 28 };

static const TextStyle PLAIN = {.size = 20, .colour = INK};
static Ui ui;

static float half_an_em_each(void *fonts __attribute__((unused)), Font font, const char *text,
                             int length) {
    int characters = 0;
    for (int i = 0; i < length; i++) {
        characters += (text[i] & 0xc0) != 0x80;
    }
    return (float)(characters * font.size) / 2;
}

static void new_frame(void) {
    ui_begin(&ui, vec(1280, 720), 0);
}

// What is on screen, with | between the lines and bold pieces in brackets.
static const char *drawn(void) {
    static char text[1000];
    text[0] = '\0';
    int length = 0;
    for (int i = 0; i < ui.draw->op_count; i++) {
        const TextOp piece = ui.draw->ops[i].text;
        const TextOp before = ui.draw->ops[max_int(i - 1, 0)].text;
        const char *space = piece.at.x > before.at.x + before.width ? " " : "";
        length += snprintf(
            text + length, sizeof text - (size_t)length, piece.font.bold ? "%s[%s]" : "%s%s",
            piece.at.y > before.at.y ? "|" : space, op_letters(ui.draw, &ui.draw->ops[i]));
    }
    return text;
}

static const char *wrapped(const char *text, int letters) {
    new_frame();
    text_flow(&ui, &(Box){0, 0, (float)(letters * LETTER), 700}, text, PLAIN);
    return drawn();
}

TEST(lines_break_at_spaces_and_newlines) {
    assert_string_equal(wrapped("the spider is here", 10), "the spider|is here");
    assert_string_equal(wrapped("one   two", 4), "one|two");
    assert_string_equal(wrapped("one\ntwo", 20), "one|two");
    assert_int_equal(ui.misfits, 0);
    assert_near(text_height(&ui, "one\n\ntwo", 100, PLAIN), 2 * ROW + 12, 0);
    assert_near(text_height(&ui, "", 100, PLAIN), 0, 0);
}

TEST(two_stars_make_bold_and_take_no_room) {
    assert_string_equal(wrapped("it **last saw** you", 8), "it [last]|[saw] you");
    assert_string_equal(wrapped("why **search**? 2 * 3", 30), "why [search]? 2 * 3");
    assert_string_equal(wrapped("a **word**.", 6), "a|[word].");
    assert_near(text_width(&ui, "**ab**c\nd", PLAIN), 3 * LETTER, 0);
}

TEST(lines_break_after_hyphens_but_not_after_a_minus) {
    assert_string_equal(wrapped("a wind-up", 8), "a wind-|up");
    assert_string_equal(wrapped("it is -30", 8), "it is|-30");
    assert_string_equal(wrapped("am Hin-, Weg", 7), "am|Hin-,|Weg");
    assert_string_equal(wrapped("auf der x-Achse", 11), "auf der|x-Achse");
    assert_string_equal(wrapped("Breite (x-Achse)", 11), "Breite|(x-Achse)");
}

TEST(a_soft_hyphen_shows_only_at_a_break) {
    const char *word = "Mons" SHY "ter" SHY "labor";
    assert_string_equal(wrapped(word, 12), "Monsterlabor");
    assert_string_equal(wrapped(word, 8), "Monster-|labor");
    assert_string_equal(wrapped(word, 7), "Mons-|ter-|labor");
    assert_string_equal(wrapped("**Monster" SHY "**labor", 8), "[Monster-]|labor");
    assert_int_equal(ui.misfits, 0);
}

TEST(no_break_spaces_hold_together) {
    assert_string_equal(wrapped("for 3\u00a0s", 6), "for|3\u00a0s");
    assert_string_equal(wrapped("for 3\u202fs", 6), "for|3\u202fs");
}

TEST(a_word_that_is_too_long_is_cut_between_characters) {
    assert_string_equal(wrapped("so Größenmaß", 3), "so|Grö|ßen|maß");
    assert_int_equal(ui.misfits, 1);
    assert_string_equal(ui.first_misfit, "so Größenmaß");
    assert_string_equal(wrapped("äö", 0), "ä|ö");
}

TEST(flowing_uses_up_the_box_and_counts_what_runs_over) {
    new_frame();
    Box box = {0, 0, 100, 2 * ROW};
    text_flow(&ui, &box, "one\ntwo", PLAIN);
    assert_near(box.y0, 2 * ROW, 0);
    assert_int_equal(ui.misfits, 0);
    text_flow(&ui, &box, "three", PLAIN);
    text_flow(&ui, &box, "four", PLAIN);
    assert_int_equal(ui.misfits, 2);
    assert_string_equal(ui.first_misfit, "three");
}

TEST(a_long_misfit_is_reported_in_whole_characters) {
    char text[201] = "";
    for (size_t i = 0; i < 200; i += 2) {
        snprintf(text + i, sizeof text - i, "ä");
    }
    assert_string_equal(wrapped(text, 100), text);
    wrapped(text, 20);
    assert_int_equal(strlen(ui.first_misfit), 118);
}

TEST(text_in_a_box_shrinks_by_a_fifth_at_most) {
    const struct {
        float width;
        int size, misfits;
    } cases[] = {{100, 20, 0}, {99, 18, 0}, {80, 16, 0}, {79, 16, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        new_frame();
        text_in_box(&ui, box_at(0, 0, cases[i].width, ROW), "ten a line", PLAIN);
        assert_int_equal(ui.draw->ops[0].text.font.size, cases[i].size);
        assert_int_equal(ui.misfits, cases[i].misfits);
    }
}

TEST(text_is_aligned_and_its_capitals_are_centred) {
    for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
        const TextStyle style = {20, INK, false, align};
        new_frame();
        text_at(&ui, vec(200, 100), "Four", style);
        text_in_box(&ui, (Box){100, 50, 300, 150}, "Four", style);
        assert_near(ui.draw->ops[0].text.at.x, 200 - 20 * align, 0);
        assert_near(ui.draw->ops[1].text.at.x, 100 + 80 * align, 0);
        assert_near(ui.draw->ops[0].text.at.y, 107, 0);
        assert_near(ui.draw->ops[1].text.at.y, 107, 0);
    }
}

TEST(any_text_stays_in_its_column_and_loses_no_letter) {
    const char *const parts[] = {"ä", "ää", "äääää", " ", " ", "-", SHY, "**", "\n", "\u00a0"};
    Random random = random_seeded(2, 0);
    for (int round = 0; round < 2000; round++) {
        char text[200];
        size_t length = 0;
        for (int i = 0; i < 16; i++) {
            const char *part = parts[random_below(&random, COUNT_OF(parts))];
            length += (size_t)snprintf(text + length, sizeof text - length, "%s", part);
        }
        const int letters = 1 + random_below(&random, 12);
        const char *shown = wrapped(text, letters);
        for (int i = 0; i < ui.draw->op_count; i++) {
            const TextOp piece = ui.draw->ops[i].text;
            assert_between(piece.at.x + piece.width, 0, letters * LETTER);
        }
        for (const char *at = strstr(text, "ä"); at != NULL; at = strstr(at + 1, "ä")) {
            shown = strstr(shown, "ä");
            assert_non_null(shown++);
        }
        assert_null(strstr(shown, "ä"));
    }
}

// The pieces of one line from left to right, each in the order of its own letters.
static const char *as_seen(const char *text, bool is_mirrored) {
    static char seen[300];
    new_frame();
    mirror_frame(&ui, is_mirrored);
    text_flow(&ui, &(Box){0, 0, 1000, 700}, text, PLAIN);
    int length = 0;
    float end = -1;
    for (int x = 0; x < 1280; x++) {
        for (const Op *op = ui.draw->ops; op < ui.draw->ops + ui.draw->op_count; op++) {
            if (op->text.at.x == (float)x) {
                length += snprintf(seen + length, sizeof seen - (size_t)length, "%s%s",
                                   end >= 0 && (float)x > end ? " " : "", op_letters(ui.draw, op));
                end = (float)x + op->text.width;
            }
        }
    }
    return seen;
}

// Single letters, so that an editor shows these lines as they are stored.
#define ALIF "\u0627"
#define BA "\u0628"
#define MARK "\u200f"

TEST(numbers_and_sums_keep_their_order_among_arabic_words) {
    static const char *const CASES[][2] = {
        {ALIF " 12 " BA, BA " 12 " ALIF},
        {ALIF " 7 − 2 = 5 " BA, BA " 7 − 2 = 5 " ALIF},
        {ALIF " (3 + 1) × 2,5 = **10**.", MARK ".(3 + 1) × 2,5 = 10 " ALIF},
        {ALIF " -3 " BA " 4", "4 " BA " -3 " ALIF},
        {ALIF " (4, 9) " BA, BA " (4, 9) " ALIF},
        {"Pip " ALIF BA " " BA ALIF, BA ALIF " " ALIF BA " Pip"},
        {"25 + 2 × 10 = 45", "25 + 2 × 10 = 45"},
        {"Why not " ALIF " " BA "? It sees you", "Why not " BA " " ALIF "? It sees you"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(as_seen(CASES[i][0], true), CASES[i][1]);
        assert_string_equal(as_seen(CASES[i][0], false), CASES[i][1]);
    }
}

TEST(a_browser_is_told_where_the_sums_are) {
    Arena arena = {0};
    assert_string_equal(with_sums_isolated(ALIF " 7 − 2 = 5. " BA " 3", &arena),
                        ALIF " \xe2\x81\xa6"
                             "7 − 2 = 5\xe2\x81\xa9. " BA " 3");
    assert_string_equal(with_sums_isolated("So 7 − 2 = 5", &arena), "So 7 − 2 = 5");
    arena_free(&arena);
}

TEST(scripts_without_spaces_break_by_their_own_rules) {
    assert_string_equal(wrapped("蜘蛛看见。你", 4), "蜘蛛看|见。你");
    assert_string_equal(wrapped("Tu es prêt ?", 10), "Tu es|prêt ?");
    assert_string_equal(wrapped("in cells/s", 9), "in|cells/s");
    assert_string_equal(wrapped("e\u0301e\u0301", 1), "e\u0301|e\u0301");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_break_at_spaces_and_newlines),
        cmocka_unit_test(two_stars_make_bold_and_take_no_room),
        cmocka_unit_test(lines_break_after_hyphens_but_not_after_a_minus),
        cmocka_unit_test(a_soft_hyphen_shows_only_at_a_break),
        cmocka_unit_test(no_break_spaces_hold_together),
        cmocka_unit_test(a_word_that_is_too_long_is_cut_between_characters),
        cmocka_unit_test(flowing_uses_up_the_box_and_counts_what_runs_over),
        cmocka_unit_test(a_long_misfit_is_reported_in_whole_characters),
        cmocka_unit_test(text_in_a_box_shrinks_by_a_fifth_at_most),
        cmocka_unit_test(text_is_aligned_and_its_capitals_are_centred),
        cmocka_unit_test(numbers_and_sums_keep_their_order_among_arabic_words),
        cmocka_unit_test(a_browser_is_told_where_the_sums_are),
        cmocka_unit_test(scripts_without_spaces_break_by_their_own_rules),
        cmocka_unit_test(any_text_stays_in_its_column_and_loses_no_letter),
    };
    ui_init(&ui, (TextMeasure){half_an_em_each, NULL});
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    ui_free(&ui);
    return failed;
}
