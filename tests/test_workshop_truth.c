// What the workshop says about a creation is true, and what a child made or typed stays as it is.
#include "content/edits/page_edits.h"
#include "support/builder.h"
#include "support/check.h"
#include "support/scenes.h"
#include "ui/notices.h"

#include <stdlib.h>

static const char CORRIDOR[] =
    "map: |\n  #######\n  #.....#\n  #######\nhero: {at: [1.5, 1.5]}\n"
    "things:\n- {kind: door, at: [5.5, 1.5]}\n"
    "challenge:\n  text: Go\n  goals:\n  - {label: Door, when: at_door}\n"
    "solution:\n- head_for: [5.5, 1.5]\n- wait: 3\n";

static User *builder_with(const char *text) {
    User *user = builder_in(NULL);
    builder_pastes(user, text);
    user_waits(user, 0.2f);
    return user;
}

static const Scene *creation_of(User *user) {
    return &lab_creation(&user->app.lab)->now->scene;
}

TEST(walling_the_hero_in_warns_on_the_map_and_takes_show_me_away) {
    User *user = builder_with(CORRIDOR);
    assert_false(user_reads(user, "wins"));
    builder_taps(user, 3, 1);
    user_waits(user, 0.2f);
    assert_true(user_reads(user, "wins"));
    user_clicks(user, ID("play it"));
    user_waits(user, 0.5f);
    assert_null(workshop_of(&user->app.lab));
    assert_false(user_sees(user, ID("challenge")));
}

TEST(a_replay_that_did_not_win_is_not_called_a_way) {
    User *user = user_at("moods/flee");
    user_clicks(user, ID("challenge"));
    user_drags(user, user_finds_cell(user, user_world(user)->hero.at),
               user_finds_cell(user, vec(1.5f, 1.5f)));
    assert_false(user->app.lab.is_showing);
    assert_false(user_reads(user, "That"));
}

TEST(an_untouched_copy_of_every_page_with_a_pencil_works) {
    Arena arena = {0};
    const Library *library = test_library();
    const Names ids = library_page_ids(library, &arena);
    int copies = 0;
    for (int i = 0; i < ids.count; i++) {
        User *user = user_at(names_at(ids, i));
        const Scene *page = user->app.lab.scene;
        if (!user_sees(user, ID("to workshop")) || page->solution.count == 0) {
            continue;
        }
        user_clicks(user, ID("to workshop"));
        assert_true(user_sees(user, ID("floor")));
        builder_goes_to(user, SIDE_CHALLENGE);
        while (trial_of_challenge(&user->app.lab) == TRIAL_RUNNING) {
        }
        user_waits(user, 0);
        if (!user_reads(user, "ready")) {
            fail_msg("%s: verdict %d", page->id, trial_of_challenge(&user->app.lab));
        }
        copies++;
    }
    assert_between(copies, 20, ids.count);
    arena_free(&arena);
}

TEST(a_toy_has_no_pencil_and_an_old_copy_of_one_gets_true_verdicts) {
    User *user = user_at("boxes/overlap");
    assert_false(user_sees(user, ID("to workshop")));
    char *text = tree_to_yaml(user->app.lab.scene->tree);
    user = builder_with(text);
    free(text);
    assert_int_equal(verdict_on(creation_of(user)), TRIAL_SOLUTION_WINS);
    builder_goes_to(user, SIDE_MAP);
    user_clicks(user, ID_AT("tile", TILE_WATER));
    builder_taps(user, 3, 2);
    assert_contains(notice_about(&user->app.ui, "edit"), "no longer fitted");
    builder_goes_to(user, SIDE_CHALLENGE);
    user_waits(user, 0.2f);
    assert_false(user_reads(user, "ready"));
}

TEST(the_map_shows_where_the_hero_starts) {
    User *user = builder_in(NULL);
    assert_false(user_reads(user, "starts"));
    builder_goes_to(user, SIDE_MONSTER);
    builder_strokes(user, (Cell){2, 2}, (Cell){2, 6});
    user_waits(user, 1);
    builder_goes_to(user, SIDE_MAP);
    assert_true(user_reads(user, "starts"));
    builder_strokes(user, (Cell){2, 2}, (Cell){4, 2});
    assert_near(user_world(user)->hero.home.x, 4.5, 0);
    assert_int_equal(builder_tile(user, 3, 2), TILE_FLOOR);
}

TEST(the_room_beside_the_map_takes_no_edits_and_shows_no_walls) {
    User *user = builder_in(NULL);
    user_resize(user, 1024, 768);
    const Vec2 above = user_finds_cell(user, vec(5.5f, -0.5f));
    assert_true(box_holds(user_finds(user, ID("floor")), above));
    assert_int_equal(OPAQUE(screen_pixel(user->app.screen, (int)above.x, (int)above.y)), PAPER);
    user_clicks(user, ID_AT("brush", BRUSH_ERASER));
    user_clicks_at(user, above);
    assert_int_equal(builder_tile(user, 5, 0), TILE_WALL);
    builder_taps(user, 5, 0);
    assert_int_equal(builder_tile(user, 5, 0), TILE_FLOOR);
}

TEST(swapping_the_only_goal_keeps_the_task_and_the_proviso) {
    User *user = builder_in(NULL);
    builder_goes_to(user, SIDE_CHALLENGE);
    user_clicks(user, ID_AT("goal", 0));
    user_clicks(user, ID_AT("proviso", PROVISO_UNHURT));
    user_clicks(user, ID_AT("challenge tab", 3));
    builder_types(user, ID("task"), "Save the cat");
    user_clicks(user, ID_AT("challenge tab", 0));
    user_clicks(user, ID_AT("goal", 0));
    assert_int_equal(user_world(user)->challenge.goal_count, 0);
    user_clicks(user, ID_AT("goal", 1));
    assert_string_equal(creation_of(user)->page.challenge, "Save the cat");
    assert_int_equal(proviso_of(creation_of(user)), PROVISO_UNHURT);
}

TEST(a_copy_with_another_goal_leaves_the_lessons_hints_and_wrong_ways_behind) {
    User *user = builder_with("map: |\n  .....\nhero: {at: [0.5, 0.5]}\nchallenge:\n  text: Go\n"
                              "  goals:\n  - {label: Door, when: at_door}\n  hints: [Look left]\n"
                              "  wrong_ways:\n  - {when: hero_hurt, say: Not so}\n");
    assert_int_equal(creation_of(user)->page.hint_count, 1);
    builder_goes_to(user, SIDE_CHALLENGE);
    user_clicks(user, ID_AT("goal", 1));
    assert_int_equal(creation_of(user)->page.hint_count, 0);
    assert_null(creation_of(user)->page.wrong_words[0]);
}

TEST(the_player_is_told_the_one_proviso) {
    User *user = builder_with(CORRIDOR);
    builder_goes_to(user, SIDE_CHALLENGE);
    user_clicks(user, ID_AT("proviso", PROVISO_UNHURT));
    user_clicks(user, ID_AT("proviso", PROVISO_UNNOTICED));
    user_clicks(user, ID("play it"));
    assert_true(user_reads(user, "Unnoticed"));
    assert_false(user_reads(user, "Unhurt"));
}

static const char *said(User *user, const char *text) {
    return say(&user->app.words, text);
}

TEST(what_a_child_types_is_never_translated) {
    User *user = builder_in(NULL);
    user_presses(user, SDLK_l);
    builder_types(user, ID("title"), "Night");
    builder_goes_to(user, SIDE_MONSTER);
    builder_types(user, ID("monster name"), "Bat");
    builder_types(user, ID("monster name"), "Spider");
    builder_goes_to(user, SIDE_BRAIN);
    user_clicks(user, ID_AT("brain state", 0));
    builder_types(user, ID("state name"), "flee");
    builder_goes_to(user, SIDE_CHALLENGE);
    user_clicks(user, ID_AT("goal", 0));
    user_clicks(user, ID_AT("challenge tab", 3));
    builder_types(user, ID("task"), "Can you do it?");
    builder_types(user, ID("tip"), "Done");
    user_clicks(user, ID("play it"));
    const Scene *scene = user->app.lab.scene;
    const Actor *monster = lab_monster(&user->app.lab);
    assert_true(user_reads(user, "Night") && user_reads(user, "Done"));
    assert_string_equal(said(user, scene->page.challenge), "Can you do it?");
    assert_string_equal(said(user, kind_of(scene, monster)->label), "Spider");
    const StateNote *states = brain_file_of(scene, monster)->states;
    assert_string_equal(said(user, states[0].label), "flee");
    assert_string_not_equal(said(user, states[1].label), states[1].label);
    assert_string_equal(said(user, "Night"), "Nacht");
}

TEST(neither_is_what_was_typed_into_an_older_file) {
    User *user = builder_with("format: 1\nmap: |\n  ...\npage: {title: Night, text: Rain}\n"
                              "kinds:\n  my-monster-1: {based_on: spider, label: Door}\n"
                              "monsters:\n- {kind: my-monster-1, at: [0.5, 0.5]}\n");
    user_presses(user, SDLK_l);
    const Scene *scene = creation_of(user);
    assert_string_equal(scene_title(&user->app.words, scene, ""), "Night");
    assert_string_equal(said(user, scene->page.text), "Rain");
    assert_string_equal(said(user, kind_of(scene, lab_monster(&user->app.lab))->label), "Door");
}

TEST(the_copy_of_a_lesson_page_is_still_translated) {
    User *user = user_at("moods/flee");
    user_presses(user, SDLK_l);
    const Page page = user->app.lab.scene->page;
    user_clicks(user, ID("to workshop"));
    const Page *copy = &creation_of(user)->page;
    assert_string_not_equal(said(user, page.title), page.title);
    assert_string_equal(said(user, copy->title), said(user, page.title));
    assert_string_equal(said(user, copy->text), said(user, page.text));
    assert_string_equal(said(user, copy->challenge), said(user, page.challenge));
}

TEST(a_guardian_behind_its_own_gate_gets_a_hint) {
    User *user =
        builder_with("map: |\n  ###########\n  #....G....#\n  #....#....#\n  ###########\n"
                     "hero: {at: [1.5, 1.5]}\nmonsters:\n"
                     "- {kind: spider, at: [8.5, 1.5], guardian: side, set: {stroll: 0}}\n");
    assert_true(user_reads(user, "behind"));
    builder_strokes(user, (Cell){8, 1}, (Cell){4, 2});
    assert_false(user_reads(user, "behind"));
}

TEST(a_map_that_shrinks_onto_its_figures_says_so_and_stacks_none) {
    User *user = builder_with("map: |\n  #####\n  #...#\n  #####\nhero: {at: [2.5, 1.5]}\n"
                              "things:\n- {kind: gem, at: [3.5, 1.5]}\n");
    user_clicks(user, ID_AT("palette", 3));
    user_clicks(user, ID_AT("width", -1));
    assert_contains(notice_about(&user->app.ui, "edit"), "moved inwards");
    assert_near(user_world(user)->things[0].at.x, 1.5, 0);
    user_clicks(user, ID_AT("width", -1));
    assert_contains(notice_about(&user->app.ui, "edit"), "no room");
    assert_int_equal(user_world(user)->map.width, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walling_the_hero_in_warns_on_the_map_and_takes_show_me_away),
        cmocka_unit_test(a_replay_that_did_not_win_is_not_called_a_way),
        cmocka_unit_test(an_untouched_copy_of_every_page_with_a_pencil_works),
        cmocka_unit_test(a_toy_has_no_pencil_and_an_old_copy_of_one_gets_true_verdicts),
        cmocka_unit_test(the_map_shows_where_the_hero_starts),
        cmocka_unit_test(the_room_beside_the_map_takes_no_edits_and_shows_no_walls),
        cmocka_unit_test(swapping_the_only_goal_keeps_the_task_and_the_proviso),
        cmocka_unit_test(a_copy_with_another_goal_leaves_the_lessons_hints_and_wrong_ways_behind),
        cmocka_unit_test(the_player_is_told_the_one_proviso),
        cmocka_unit_test(what_a_child_types_is_never_translated),
        cmocka_unit_test(neither_is_what_was_typed_into_an_older_file),
        cmocka_unit_test(the_copy_of_a_lesson_page_is_still_translated),
        cmocka_unit_test(a_guardian_behind_its_own_gate_gets_a_hint),
        cmocka_unit_test(a_map_that_shrinks_onto_its_figures_says_so_and_stacks_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
