// The code field: its caret, choosing, indenting, undo and scrolling, on a page that has one.
#include "base/buffer.h"
#include "base/random.h"
#include "base/utf8.h"
#include "support/check.h"
#include "support/coder.h"
#include "ui/code_field.h"
#include "ui/typing.h"

#include <stdlib.h>

static User *with_text(const char *text) {
    User *user = user_at("code/write");
    coder_pastes_all(user, text);
    return user;
}

static Stretch choice(const User *user) {
    return code_field_choice(&user->app.ui);
}

TEST(enter_indents_after_a_colon_and_goes_back_after_return) {
    User *user = with_text("def decide(state, me):");
    coder_types(user, "\nif me.done:  \nreturn \"nap\"\nreturn state");
    assert_string_equal(coder_text(user), "def decide(state, me):\n    if me.done:\n"
                                          "        return \"nap\"\n    return state");
}

TEST(tab_and_backspace_go_from_stop_to_stop) {
    User *user = with_text("a\n  b\nc");
    coder_chooses(user, "a\n  b");
    coder_presses(user, SDLK_TAB, 0);
    assert_string_equal(coder_text(user), "    a\n    b\nc");
    coder_presses(user, SDLK_TAB, 0);
    coder_presses(user, SDLK_TAB, 0);
    coder_presses(user, SDLK_TAB, KMOD_LSHIFT);
    assert_string_equal(coder_text(user), "        a\n        b\nc");
    coder_presses(user, SDLK_LEFT, 0);
    coder_presses(user, SDLK_HOME, 0);
    coder_presses(user, SDLK_BACKSPACE, 0);
    assert_string_equal(coder_text(user), "    a\n        b\nc");
}

TEST(what_is_pasted_keeps_its_signs_and_loses_what_cannot_be_seen) {
    User *user = with_text("{„ä“}\r\n\t**b**\x01\rc\xff");
    assert_string_equal(coder_text(user), "{„ä“}\n    **b**\nc");
}

TEST(cut_and_paste_move_more_than_a_text_field_holds) {
    Buffer text = {0};
    for (int i = 0; i < 300; i++) {
        buffer_print(&text, "# line %d\n", i);
    }
    User *user = with_text(text.bytes);
    builder_presses_ctrl(user, SDLK_a);
    builder_presses_ctrl(user, SDLK_x);
    assert_string_equal(coder_text(user), "");
    builder_presses_ctrl(user, SDLK_v);
    user_waits(user, 0.05f);
    assert_string_equal(coder_text(user), text.bytes);
    free(text.bytes);
}

TEST(undo_goes_word_by_word_by_key_and_by_button) {
    User *user = with_text("# ");
    coder_types(user, "one two");
    builder_presses_ctrl(user, SDLK_z);
    assert_string_equal(coder_text(user), "# one ");
    user_touches(user, ID("undo"));
    assert_string_equal(coder_text(user), "# ");
    assert_true(ui_is_typing(&user->app.ui));
    builder_presses_ctrl(user, SDLK_y);
    coder_types(user, "more");
    assert_string_equal(coder_text(user), "# one more");
}

TEST(the_keys_are_the_fields_until_escape) {
    User *user = with_text("# ");
    coder_presses(user, SDLK_m, 0);
    coder_presses(user, SDLK_PAGEDOWN, 0);
    assert_int_equal(app_panel(&user->app), PANEL_NONE);
    assert_string_equal(user->app.lab.scene->id, "code/write");
    coder_presses(user, SDLK_ESCAPE, 0);
    assert_false(ui_is_typing(&user->app.ui));
    user_tabs_to(user, ID("all words"));
}

static Vec2 in_field(const User *user, float x, float y) {
    const Box box = user_finds(user, ID("python"));
    return vec(box.x0 + x, box.y0 + y);
}

TEST(the_mouse_places_the_caret_and_chooses) {
    User *user = with_text("# first words\n# second");
    user_clicks_at(user, in_field(user, 400, 12));
    assert_int_equal(choice(user).start, strlen("# first words"));
    user_waits(user, 0.5f);
    user_double_clicks_at(user, in_field(user, 80, 42), 0.15f);
    coder_types(user, "2nd");
    assert_string_equal(coder_text(user), "# first words\n# 2nd");
    user_waits(user, 0.5f);
    user_drags(user, in_field(user, 400, 12), in_field(user, 400, 42));
    coder_presses(user, SDLK_DELETE, 0);
    assert_string_equal(coder_text(user), "# first words");
}

static void finger_strokes(User *user, Vec2 from, Vec2 to) {
    user_waits(user, 0.5f);
    user_finger(user, 1, GOES_DOWN, from);
    user_finger(user, 1, MOVES, vec_mix(from, to, 0.5f));
    user_finger(user, 1, MOVES, to);
    user_finger(user, 1, GOES_UP, to);
}

TEST(a_finger_scrolls_without_typing_and_a_tap_opens_the_keyboard) {
    Buffer text = {0};
    for (int i = 10; i < 90; i++) {
        buffer_print(&text, "# %d\n", i);
    }
    User *user = with_text(text.bytes);
    free(text.bytes);
    coder_presses(user, SDLK_HOME, KMOD_LCTRL);
    coder_presses(user, SDLK_ESCAPE, 0);
    finger_strokes(user, in_field(user, 300, 310), in_field(user, 300, 10));
    assert_false(ui_is_typing(&user->app.ui));
    finger_strokes(user, in_field(user, 300, 12), in_field(user, 300, 12));
    coder_types(user, "!");
    assert_contains(coder_text(user), "# 20!\n");
}

TEST(up_and_down_go_through_the_rows_of_a_long_line) {
    User *user = with_text("# 1 one two three four five six seven eight nine ten eleven twelve "
                           "thirteen fourteen fifteen sixteen\n# 2");
    coder_presses(user, SDLK_UP, 0);
    assert_in_range(choice(user).start, 60, 100);
    coder_presses(user, SDLK_UP, 0);
    assert_in_range(choice(user).start, 1, 20);
}

TEST(whatever_is_typed_is_what_the_file_keeps) {
    static const char *const TEXTS[] = {
        "ö", "ë",   "„", " ", "\n", ":", "\"",           "#",
        "{", "- ",  "~", "'", "\\", "😀", "\xe2\x80\xa8", "\xef\xbb\xbf",
        "|", "null"};
    static const SDL_Keycode KEYS[] = {SDLK_LEFT,   SDLK_RIGHT, SDLK_UP,  SDLK_DOWN,
                                       SDLK_HOME,   SDLK_END,   SDLK_TAB, SDLK_BACKSPACE,
                                       SDLK_DELETE, SDLK_PAGEUP};
    static const Uint16 MODIFIERS[] = {0, 0, KMOD_LSHIFT, KMOD_LCTRL};
    User *user = with_text("x");
    Random random = random_seeded(18, 0);
    for (int i = 0; i < 500; i++) {
        if (random_below(&random, 2) == 0) {
            coder_types(user, TEXTS[random_below(&random, COUNT_OF(TEXTS))]);
        } else {
            coder_presses(user, KEYS[random_below(&random, COUNT_OF(KEYS))],
                          MODIFIERS[random_below(&random, COUNT_OF(MODIFIERS))]);
        }
        const char *text = coder_text(user);
        assert_int_equal(utf8_length(text), strlen(text));
        assert_in_range(choice(user).end, 0, strlen(text));
        assert_false(utf8_continues(text[choice(user).start]));
        assert_string_equal(coder_brain(user)->draft, text[0] != '\0' ? text : "\n");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enter_indents_after_a_colon_and_goes_back_after_return),
        cmocka_unit_test(tab_and_backspace_go_from_stop_to_stop),
        cmocka_unit_test(what_is_pasted_keeps_its_signs_and_loses_what_cannot_be_seen),
        cmocka_unit_test(cut_and_paste_move_more_than_a_text_field_holds),
        cmocka_unit_test(undo_goes_word_by_word_by_key_and_by_button),
        cmocka_unit_test(the_keys_are_the_fields_until_escape),
        cmocka_unit_test(the_mouse_places_the_caret_and_chooses),
        cmocka_unit_test(a_finger_scrolls_without_typing_and_a_tap_opens_the_keyboard),
        cmocka_unit_test(up_and_down_go_through_the_rows_of_a_long_line),
        cmocka_unit_test(whatever_is_typed_is_what_the_file_keeps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
