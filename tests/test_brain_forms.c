// A brain as blocks and as Python wherever it is shown, and taking it along.
#include "base/buffer.h"
#include "content/code/python.h"
#include "platform/files.h"
#include "support/coder.h"
#include "support/saves.h"
#include "support/windows.h"
#include "ui/draw_ops.h"
#include "views/code/take_along.h"
#include "views/explain.h"

#include <stdlib.h>

static const Colour LIT_LINES = OPAQUE(0xfff0a8), LIT_BLOCKS = OPAQUE(0xfff200);

// Around all that has this colour, as far as it can be seen.
static Box lit_box(const DrawList *list) {
    Box all = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (const Op *op = list->ops; op < list->ops + list->op_count; op++) {
        const bool is_glow = op->kind == OP_STROKE && op->colour == LIT_BLOCKS;
        if (op->kind == OP_BOX && op->colour == LIT_LINES) {
            all = box_shared(op->box.box, op->clip);
        }
        for (int i = 0; is_glow && i < op->stroke.count; i++) {
            const Vec2 at = box_nearest(op->clip, list->points[op->stroke.first + i]);
            all = (Box){min_float(all.x0, at.x), min_float(all.y0, at.y), max_float(all.x1, at.x),
                        max_float(all.y1, at.y)};
        }
    }
    return all;
}

// With no spaces between the words. It lasts until the next frame.
static const char *words_in(User *user, Box box) {
    const DrawList *list = user->app.ui.draw;
    Buffer words = {0};
    for (const Op *op = list->ops; op < list->ops + list->op_count; op++) {
        if (op->kind == OP_TEXT && box_holds(box, op->text.at) &&
            box_holds(op->clip, op->text.at)) {
            buffer_add_text(&words, op_letters(list, op));
        }
    }
    return buffer_finish(&words, &user->app.words.sentences);
}

static void assert_lit_rule_is_the_one_taken(User *user, BrainForm form) {
    const View view = app_view(&user->app);
    const Actor *monster = lab_monster(view.lab);
    const char *lit = words_in(user, lit_box(user->app.ui.draw));
    if (monster->last_switch.rule == NO_RULE) {
        assert_string_equal(lit, "");
        return;
    }
    const char *end = strstr(lit, form == FORM_PYTHON ? "return" : "switchto");
    assert_non_null(end);
    assert_contains(end, state_label(&view, monster, monster->state));
    const Condition *first =
        &coder_brain(user)->table.rules[monster->last_switch.rule].when.each[0];
    if (form == FORM_PYTHON) {
        assert_contains(lit, sense_row(first->left)->key);
    }
}

TEST(the_rule_just_taken_is_lit_and_in_view_also_while_rewinding) {
    for (BrainForm form = FORM_BLOCKS; form <= FORM_PYTHON; form++) {
        User *user = user_at("moods/diagram");
        coder_opens(user, form);
        user_clicks(user, ID("challenge"));
        for (int second = 0; user_world(user)->progress.outcome != OUTCOME_WON; second++) {
            assert_in_range(second, 0, 60);
            user_lets_pass(user, 1);
        }
        user_waits(user, 0.5f);
        user_presses(user, SDLK_SPACE);
        const Box timeline = user_finds(user, ID("timeline"));
        StateSet seen = 0;
        for (int x = (int)timeline.x1 - 2; x > (int)timeline.x0; x -= 16) {
            user_clicks_at(user, vec((float)x, box_centre(timeline).y));
            user_waits(user, 0.45f);
            assert_lit_rule_is_the_one_taken(user, form);
            seen |= 1U << lab_monster(&user->app.lab)->state;
        }
        assert_true(__builtin_popcount(seen) >= 5);
    }
}

TEST(following_rests_while_somebody_scrolls) {
    User *user = user_at("moods/diagram");
    coder_opens(user, FORM_PYTHON);
    user_clicks(user, ID("challenge"));
    user_mouse(user, MOVES, box_centre(user_finds(user, ID("code paper"))));
    user_sends(user, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = -99}});
    user_waits(user, 4.5f);
    assert_contains(words_in(user, user_finds(user, ID("code paper"))), "go_home");
    user_waits(user, 1.5f);
    assert_lit_rule_is_the_one_taken(user, FORM_PYTHON);
}

TEST(a_diagram_has_one_button_for_it_and_comes_back) {
    static const char *const PAGES[] = {"senses/playground", "teach/wake", "moods/flee",
                                        "workshop/brain", "shy/needs"};
    for (int i = 0; i < COUNT_OF(PAGES); i++) {
        User *user = user_at(PAGES[i]);
        if (!user_sees(user, ID("as code"))) {
            user_clicks(user, ID_AT("tab", TAB_WHY));
        }
        assert_false(user_sees(user, ID_AT("form", FORM_PYTHON)));
        coder_opens(user, FORM_BLOCKS);
        assert_true(user_reads(user, "switch") || user_reads(user, "thought"));
        coder_opens(user, FORM_PYTHON);
        assert_true(user_reads(user, "return"));
        coder_opens(user, FORM_DIAGRAM);
        assert_true(user_sees(user, ID("as code")));
    }
}

TEST(blocks_speak_the_childs_language_and_follow_the_text) {
    User *user = user_at("code/write");
    coder_replaces(user, "not me.sees_hero", "me.hears_hero");
    coder_opens(user, FORM_BLOCKS);
    user_clicks(user, ID_AT("language", 1));
    assert_contains(words_in(user, user_finds(user, ID_AT("rule block", 0))),
                    "fallsZustandisterstarrenundhörtdichdannwechslezutanzen");
}

TEST(what_an_export_lacks_is_named_and_its_file_has_the_brain) {
    User *user = user_at("code/take");
    coder_replaces(user, "catch you", "get you");
    coder_opens(user, FORM_TAKE_ALONG);
    const Exported monster = chosen_for_export(&user->app.lab);
    Arena arena = {0};
    for (ExportKind kind = EXPORT_PYTHON; kind <= EXPORT_SCRATCH; kind++) {
        assert_true(
            user_reads_words(user, export_gaps(&monster, kind, &user->app.words).sentences[0]));
        user_clicks(user, ID_AT("export", (int)kind));
        user_waits(user, 0.5f);
        File file;
        Problem problem;
        assert_true(
            files_read(kind == EXPORT_PYTHON ? "Pip.py" : "Pip.sb3", &arena, &file, &problem));
        const ExportBytes wanted = export_bytes(&monster, kind, &user->app.words, &arena);
        assert_int_equal(file.size, wanted.size);
        assert_memory_equal(file.bytes, wanted.bytes, file.size);
    }
    assert_contains(downloaded("Pip.py"), "get you");
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rule_just_taken_is_lit_and_in_view_also_while_rewinding),
        cmocka_unit_test(following_rests_while_somebody_scrolls),
        cmocka_unit_test(a_diagram_has_one_button_for_it_and_comes_back),
        cmocka_unit_test(blocks_speak_the_childs_language_and_follow_the_text),
        IN_FOLDER(what_an_export_lacks_is_named_and_its_file_has_the_brain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
