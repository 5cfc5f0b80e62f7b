// A scene file may put any instrument beside any toy, and any monster into a toy.
#include "base/buffer.h"
#include "support/check.h"
#include "support/stage_user.h"
#include "ui/draw_ops.h"
#include "views/instruments.h"

enum { ROUNDS = 12 };

static const char *const CASTS[] = {
    "", "hero: {at: [1.5, 1.5]}\nmonsters: [{kind: spider, at: [6.5, 4.5]}]\n"};

// With `random`, each value of the toy is at one of its limits.
static const char *page_with(const char *instrument, const ToyKind *toy, const char *cast,
                             Random *random) {
    Buffer yaml = {0};
    buffer_print(&yaml, OPEN_ROOM "%spage: {instruments: [%s]}\n", cast, instrument);
    if (toy != NULL) {
        buffer_print(&yaml, "toy:\n  kind: %s\n  set:\n", toy->name);
    }
    for (int i = 0; toy != NULL && random != NULL && i < toy->value_count; i++) {
        const Field *field = &toy->values[i].field;
        buffer_print(&yaml, "    %s: %g\n", field->key,
                     random_below(random, 2) == 0 ? field->least : field->most);
    }
    return buffer_finish(&yaml, &test_library()->arena);
}

static void show(User *user, const char *yaml) {
    app_show(&user->app, (Showing){.scene = scene_from(yaml)});
    for (int frame = 0; frame < 2; frame++) {
        app_describe(&user->app, vec(1280, 720), user->seconds, 0);
        run_on(user->app.lab.history, 0.5f);
    }
    assert_true(user->app.ui.draw->op_count > 0);
}

TEST(each_instrument_is_shown_with_a_toy_that_suits_it_and_refused_with_any_other) {
    User *user = user_at("senses/playground");
    Random random = random_seeded(1, 0);
    for (int i = 0; instrument_at(i) != NULL; i++) {
        const char *name = instrument_at(i)->name;
        const char *needed = instrument_at(i)->toy;
        for (int kind = -1; kind < 0 || toy_kind_at(kind) != NULL; kind++) {
            const ToyKind *toy = kind < 0 ? NULL : toy_kind_at(kind);
            if (needed != NULL && (toy == NULL || !same_name(toy->name, needed))) {
                assert_contains(refusal_of(page_with(name, toy, "", NULL)), needed);
                continue;
            }
            for (int round = 0; round < (needed ? ROUNDS : COUNT_OF(CASTS)); round++) {
                show(user, page_with(name, toy, CASTS[round % COUNT_OF(CASTS)],
                                     round < COUNT_OF(CASTS) ? NULL : &random));
            }
        }
    }
}

TEST(a_view_without_its_toy_is_refused_with_the_cure) {
    assert_string_equal(refusal_of("map: .\npage: {view: pet-picker}\n"),
                        "scene.yaml:2: 'pet-picker' shows a toy; write 'toy: {kind: picker}'");
}

TEST(a_swimmer_in_a_parade_finds_its_cave_in_the_rain) {
    const Run run = run_of("map: ....ccc\nweather: rain\ntoy: {kind: parade}\n"
                           "monsters: [{kind: shy, body: swimmer, at: [0.5, 0.5]}]\n");
    run_until(run, 5);
    assert_int_equal(map_tile(&run.world->map, cell_at(run.spider->at)), TILE_CAVE);
}

TEST(what_if_calls_a_rule_with_no_conditions_always) {
    User *user = user_with(
        "map: ...\nmonsters: [{kind: dog, at: [0.5, 0.5]}]\n"
        "kinds: {dog: {based_on: spider, label: Dog, brain: dog}}\n"
        "brains:\n  dog:\n    rules: [{from: sit, to: stay, why: always, when: []}]\n    states:\n"
        "      sit: {action: rest, label: sit, job: x, colour: '#ffffff', place: [0, 0]}\n"
        "      stay: {action: rest, label: stay, job: x, colour: '#ffffff', place: [1, 1]}\n");
    user_clicks(user, ID_AT("tab", TAB_WHAT_IF));
    user_tabs_to(user, ID_AT("what if rule", 0));
    assert_contains(user_screen_text(user), "Always. → stay");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_without_its_toy_is_refused_with_the_cure),
        cmocka_unit_test(what_if_calls_a_rule_with_no_conditions_always),
        cmocka_unit_test(
            each_instrument_is_shown_with_a_toy_that_suits_it_and_refused_with_any_other),
        cmocka_unit_test(a_swimmer_in_a_parade_finds_its_cave_in_the_rain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
