// What a child tries in the workshop without having been told to, and what is too much.
#include "base/buffer.h"
#include "support/builder.h"
#include "support/check.h"
#include "ui/notices.h"

#include <stdlib.h>

static void carries_to_map(User *user, UiId picture, Vec2 cell) {
    user_drags(user, box_centre(user_finds(user, picture)), user_finds_cell(user, cell));
    user_waits(user, 0);
}

static const char *advice(const User *user) {
    const char *text = notice_about(&user->app.ui, "edit");
    return text ? text : "";
}

static User *german_builder_with(Buffer *scene) {
    User *user = builder_in(NULL);
    builder_pastes(user, scene->bytes);
    free(scene->bytes);
    user_presses(user, SDLK_SPACE);
    user_presses(user, SDLK_l);
    return user;
}

static User *german_builder_with_rows(const char *row, int count) {
    Buffer scene = {0};
    buffer_print(&scene, "format: 1\nmap: |\n");
    for (int i = 0; i < count; i++) {
        buffer_print(&scene, "  ................\n  %s\n", row);
    }
    return german_builder_with(&scene);
}

TEST(a_picture_can_be_dragged_onto_the_map) {
    User *user = builder_in(NULL);
    const World *world = user_world(user);
    carries_to_map(user, ID_AT("tile", TILE_TREE), vec(6.5f, 1.5f));
    assert_contains(builder_text(user), "#.....T.......#");
    user_clicks(user, ID_AT("palette", 1));
    carries_to_map(user, ID_AT("kind", 1), vec(7.5f, 6.5f));
    assert_int_equal(world->monster_count, 2);
    assert_near(world->monsters[1].home.x, 7.5, 0);
    carries_to_map(user, ID_AT("kind", 1), vec(7.5f, 10));
    assert_int_equal(world->monster_count, 2);
    user_clicks(user, ID("undo"));
    assert_int_equal(world->monster_count, 1);
    assert_int_equal(builder_tile(user, 6, 1), TILE_TREE);
}

TEST(a_monster_on_a_wall_is_refused_in_words) {
    User *user = builder_in(NULL);
    user_clicks(user, ID_AT("palette", 1));
    user_clicks(user, ID_AT("kind", 1));
    builder_taps(user, 7, 1);
    assert_string_equal(advice(user), "");
    builder_taps(user, 7, 0);
    assert_contains(advice(user), "floor");
    assert_int_equal(user_world(user)->monster_count, 2);
}

TEST(one_gate_or_lamp_too_many_is_refused_in_german) {
    User *user = german_builder_with_rows("G.G.G.G.G.G.G.G.", MOST_GATES / 8);
    user_clicks(user, ID_AT("tile", TILE_GATE));
    builder_taps(user, 1, 0);
    assert_string_equal(advice(user), "Mehr als 16 Tore passen nicht auf die Karte.");
    assert_int_equal(builder_tile(user, 1, 0), TILE_FLOOR);

    user = german_builder_with_rows("LLLLLLLLLLLLLLLL", MOST_LAMPS / 16);
    user_clicks(user, ID_AT("tile", TILE_LAMP));
    builder_taps(user, 1, 0);
    assert_string_equal(advice(user), "Mehr als 64 Laternen passen nicht auf die Karte.");
    assert_int_equal(builder_tile(user, 1, 0), TILE_FLOOR);
}

TEST(one_brain_too_many_is_refused_in_german) {
    Buffer scene = {0};
    buffer_print(&scene, "format: 1\nmap: |\n  ........\n  ........\nbrains:\n");
    for (int i = 0; i < MOST_BRAINS; i++) {
        buffer_print(&scene,
                     "  b%d: {states: {s: {action: rest, label: s, job: s, "
                     "colour: '#ffffff', place: [0, 0]}}, rules: []}\n",
                     i);
    }
    buffer_print(&scene, "kinds:\n");
    for (int i = 0; i < MOST_BRAINS; i++) {
        buffer_print(&scene, "  k%d: {based_on: spider, label: k, brain: b%d}\n", i, i);
    }
    buffer_print(&scene, "monsters:\n");
    for (int i = 0; i < MOST_BRAINS; i++) {
        buffer_print(&scene, "- {kind: k%d, at: [%d.5, 0.5]}\n", i, i);
    }
    User *user = german_builder_with(&scene);
    user_clicks(user, ID_AT("palette", 1));
    user_clicks(user, ID_AT("kind", MOST_BRAINS));
    builder_taps(user, 6, 1);
    assert_contains(advice(user), "4 verschiedene Gehirne");
    assert_int_equal(user_world(user)->monster_count, MOST_BRAINS);
}

TEST(one_goal_too_many_leaves_the_challenge_as_it_is) {
    Buffer scene = {0};
    buffer_print(&scene, "format: 1\nmap: .\nchallenge:\n  text: Many\n  goals:\n");
    for (int i = 0; i < MOST_GOALS; i++) {
        buffer_print(&scene, "  - {label: g, when: alarms > %d}\n", i);
    }
    User *user = german_builder_with(&scene);
    builder_goes_to(user, SIDE_CHALLENGE);
    user_clicks(user, ID_AT("goal", 0));
    assert_contains(advice(user), "8 Ziele");
    assert_int_equal(user_world(user)->challenge.goal_count, MOST_GOALS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_can_be_dragged_onto_the_map),
        cmocka_unit_test(a_monster_on_a_wall_is_refused_in_words),
        cmocka_unit_test(one_gate_or_lamp_too_many_is_refused_in_german),
        cmocka_unit_test(one_brain_too_many_is_refused_in_german),
        cmocka_unit_test(one_goal_too_many_leaves_the_challenge_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
