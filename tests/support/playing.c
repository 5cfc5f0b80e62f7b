#include "playing.h"

#include "base/buffer.h"
#include "check.h"
#include "sim/knobs.h"
#include "ui/draw_ops.h"

void user_lets_pass(User *user, float seconds) {
    for (int32_t tick = 0; tick < ticks_of(seconds); tick++) {
        lab_advance(&user->app.lab, TICK_SECONDS);
    }
    user_waits(user, 0);
}

static float steps_to(const User *user, const Control *control, float value) {
    const double now = knob_value(user_world(user), lab_monster(&user->app.lab), control->knob);
    return (value - (float)now) / control->range.step;
}

void user_slides(User *user, int control, float value) {
    const Control *wanted = &lab_page(&user->app.lab)->controls[control];
    const Range range = wanted->range;
    const Box box = box_inset(user_finds(user, ID_AT("control", control)), 14, 0);
    const float share = (value - range.low) / (range.high - range.low);
    user_clicks_at(user, vec(mix_float(box.x0, box.x1, share), box_centre(box).y));
    const int steps = round_int(steps_to(user, wanted, value));
    if (steps != 0) {
        user_tabs_to(user, ID_AT("control", control));
    }
    for (int i = 0; i < max_int(steps, -steps); i++) {
        user_presses(user, steps > 0 ? SDLK_RIGHT : SDLK_LEFT);
    }
    assert_near(steps_to(user, wanted, value), 0, 0.01);
}

void user_carries_hero(User *user, Vec2 to) {
    user_drags(user, user_finds_cell(user, user_world(user)->hero.at), user_finds_cell(user, to));
}

bool user_reads(const User *user, const char *text) {
    const DrawList *list = user->app.ui.draw;
    for (int i = 0; i < list->op_count; i++) {
        if (list->ops[i].kind == OP_TEXT && strstr(op_letters(list, &list->ops[i]), text) != NULL) {
            return true;
        }
    }
    return false;
}

static void add_without_spaces(Buffer *letters, const char *text) {
    for (; *text != '\0'; text++) {
        buffer_add(letters, text, *text != ' ');
    }
}

bool user_reads_words(const User *user, const char *words) {
    const DrawList *list = user->app.ui.draw;
    Buffer seen = {0};
    Buffer wanted = {0};
    buffer_add_text(&seen, "");
    buffer_add_text(&wanted, "");
    add_without_spaces(&wanted, words);
    for (int i = 0; i < list->op_count; i++) {
        add_without_spaces(&seen,
                           list->ops[i].kind == OP_TEXT ? op_letters(list, &list->ops[i]) : "");
    }
    const bool is_there = strstr(seen.bytes, wanted.bytes) != NULL;
    free(seen.bytes);
    free(wanted.bytes);
    return is_there;
}

float page_number(const User *user, const char *name) {
    Term term;
    assert_true(term_find(&user->app.lab.scene->scope, name, &term));
    return (float)term_value(user_world(user), lab_monster(&user->app.lab), term);
}

void page_sets(Lab *lab, const char *name, double value) {
    Term knob;
    assert_true(term_find(&lab->scene->scope, name, &knob));
    lab_set(lab, knob, value);
}

Verdict verdict_on(const Scene *scene) {
    Lab lab = {0};
    lab_open(&lab, scene);
    Verdict verdict = TRIAL_RUNNING;
    while (verdict == TRIAL_RUNNING) {
        verdict = trial_of_challenge(&lab);
    }
    lab_close(&lab);
    return verdict;
}
