// Five worlds that a child builds without typing a file, and then wins.
#include "support/builder.h"
#include "support/check.h"
#include "support/scenes.h"
#include "ui/notices.h"
#include "views/workshop/goal_offers.h"

enum { FIRST_ITEM = 3, GROUND_TAB = 0, MONSTERS_TAB, THINGS_TAB };
enum { HERO_TAB, MONSTER_TAB, ORDER_TAB };
enum { YOUR_TEAM, RED_TEAM, BLUE_TEAM };

// The new world has a spider at [11, 3]. Time stands still, so it can be found there.
static User *begin(void) {
    User *user = builder_in(NULL);
    user_presses(user, SDLK_SPACE);
    return user;
}

static void takes_eraser(User *user) {
    user_clicks(user, ID_AT("brush", BRUSH_ERASER));
}

static void places(User *user, ThingKind kind, int x, int y) {
    user_clicks(user, ID_AT("palette", THINGS_TAB));
    user_clicks(user, ID_AT("thing", FIRST_ITEM + (int)kind));
    builder_taps(user, x, y);
}

// It tries the buttons one by one, as a child would look through them.
static void takes_monster(User *user, const char *name) {
    const Names kinds = bestiary_kinds(user->app.lab.scene->bestiary);
    user_clicks(user, ID_AT("palette", MONSTERS_TAB));
    for (int i = 0; i == 0 || user->app.workshop.map.kind != names_find(kinds, name); i++) {
        builder_picks(user, ID_AT("kind", i));
    }
}

static void picks_goal_about(User *user, int monster, MonsterGoal goal) {
    user_clicks(user, ID_AT("challenge tab", MONSTER_TAB));
    builder_picks(user, ID_AT("cast", monster));
    builder_picks(user, ID_AT("monster goal", (int)goal));
}

static void fights(User *user, int monster) {
    const Actor *foe = &user_world(user)->monsters[monster];
    for (int i = 0; i < 200 && !is_beaten(foe); i++) {
        if (vec_distance(foe->at, user_world(user)->hero.at) > 1.3f) {
            user_drags(user, user_finds_cell(user, user_world(user)->hero.at),
                       user_finds_cell(user, foe->at));
        }
        user_presses(user, SDLK_s);
        user_lets_pass(user, 0.15f);
    }
    assert_true(is_beaten(foe));
}

TEST(goals_count_only_in_their_order) {
    User *user = begin();
    takes_eraser(user);
    builder_taps(user, 11, 3);
    places(user, THING_DOOR, 5, 2);
    places(user, THING_PLATE, 2, 6);
    places(user, THING_FLAG, 7, 7);
    builder_goes_to(user, SIDE_CHALLENGE);
    builder_picks(user, ID_AT("goal", GOAL_DOOR));
    builder_picks(user, ID_AT("goal", GOAL_FLAG));
    builder_picks(user, ID_AT("goal", GOAL_PLATE));
    user_clicks(user, ID_AT("challenge tab", ORDER_TAB));
    user_clicks(user, ID("in order"));
    builder_picks(user, ID_AT("goal earlier", 1));
    builder_picks(user, ID_AT("goal earlier", 2));
    user_clicks(user, ID("play it"));
    builder_runs_to(user, 5, 2);
    builder_runs_to(user, 2, 6);
    assert_int_equal(goals_met(user_world(user)), 0);
    builder_runs_to(user, 7, 7);
    builder_runs_to(user, 2, 2);
    assert_int_equal(goals_met(user_world(user)), 1);
    builder_runs_to(user, 2, 6);
    assert_false(user_has_won(user));
    builder_runs_to(user, 5, 2);
    assert_true(user_has_won(user));
}

TEST(two_rooms_have_a_key_and_one_boss) {
    User *user = begin();
    builder_strokes(user, (Cell){7, 1}, (Cell){7, 7});
    places(user, THING_LOCKED_DOOR, 7, 2);
    assert_true(user_reads(user, "needs"));
    places(user, THING_KEY, 1, 7);
    assert_false(user_reads(user, "needs"));
    takes_monster(user, "spider");
    builder_taps(user, 12, 1);
    builder_taps(user, 6, 7);
    builder_goes_to(user, SIDE_CHALLENGE);
    picks_goal_about(user, 1, GOAL_BEAT_IT);
    builder_goes_to(user, SIDE_MAP);
    user_presses(user, SDLK_r);
    user_presses(user, SDLK_SPACE);
    takes_eraser(user);
    builder_taps(user, 11, 3);
    assert_int_equal(goal_monster(user_world(user)->challenge.goals), 0);
    builder_taps(user, 12, 1);
    assert_int_equal(user_world(user)->challenge.goal_count, 0);
    user_clicks(user, ID("undo"));
    builder_goes_to(user, SIDE_MONSTER);
    user_clicks_at(user, user_finds_cell(user, user_world(user)->monsters[0].at));
    builder_types(user, ID("monster name"), "Grump");

    user_clicks(user, ID("play it"));
    assert_true(user_reads(user, "Grump"));
    fights(user, 1);
    builder_runs_to(user, 9, 2);
    assert_true(user_world(user)->hero.at.x < 7);
    assert_false(user_has_won(user));
    builder_runs_to(user, 1, 7);
    builder_runs_to(user, 6, 2);
    fights(user, 0);
    assert_true(user_has_won(user));
}

static void assert_corner_at(const User *user, int corner, int x, int y) {
    const Vec2 at = route_corner(user_world(user), user_world(user)->monsters, corner);
    assert_true(same_cell(cell_at(at), (Cell){x, y}));
}

TEST(a_guard_walks_the_route_that_is_drawn) {
    User *user = begin();
    const Actor *guard = user_world(user)->monsters;
    user_clicks(user, ID_AT("palette", MONSTERS_TAB));
    user_clicks(user, ID("route"));
    builder_strokes(user, (Cell){11, 3}, (Cell){13, 3});
    builder_taps(user, 13, 1);
    builder_taps(user, 12, 7);
    builder_taps(user, 9, 6); // water
    builder_taps(user, 11, 5);
    assert_int_equal(guard->corner_count, 5);
    builder_strokes(user, (Cell){12, 7}, (Cell){13, 7});
    takes_eraser(user);
    builder_taps(user, 13, 1);
    assert_int_equal(guard->corner_count, 4);
    assert_corner_at(user, 0, 11, 3);
    assert_corner_at(user, 1, 13, 3);
    assert_corner_at(user, 2, 13, 7);

    user_clicks(user, ID("play it"));
    int reached = 0;
    for (int i = 0; i < 300 && reached < 6; i++) {
        const World *world = user_world(user);
        reached += vec_distance(world->monsters[0].at,
                                route_corner(world, world->monsters, reached % 4)) < 0.6f;
        user_lets_pass(user, 0.1f);
    }
    assert_int_equal(reached, 6);
}

TEST(a_route_outlasts_a_smaller_map_and_goes_with_its_last_corner) {
    User *user = begin();
    user_clicks(user, ID_AT("palette", MONSTERS_TAB));
    user_clicks(user, ID("route"));
    builder_taps(user, 13, 6);
    user_clicks(user, ID_AT("palette", 3));
    user_clicks(user, ID_AT("width", -1));
    assert_corner_at(user, 1, 12, 6);
    takes_eraser(user);
    builder_taps(user, 12, 6);
    assert_int_equal(user_world(user)->monsters[0].corner_count, 0);
    assert_string_equal(brain_file_of(user->app.lab.scene, user_world(user)->monsters)->name,
                        "hunter");
}

TEST(a_pet_follows_talks_and_helps) {
    User *user = begin();
    takes_monster(user, "buddy");
    builder_taps(user, 1, 7);
    builder_goes_to(user, SIDE_BRAIN);
    user_clicks(user, ID_AT("brain state", 1)); // in which it follows
    user_tabs_to(user, ID("says"));
    builder_types(user, ID("says"), "Coming!");
    builder_goes_to(user, SIDE_CHALLENGE);
    picks_goal_about(user, 1, GOAL_IT_STAYS_CLOSE);
    picks_goal_about(user, 1, GOAL_IT_TALKS);
    picks_goal_about(user, 0, GOAL_BEAT_IT);
    user_clicks(user, ID("play it"));
    user_lets_pass(user, 1);
    assert_true(user_reads(user, "Coming!"));
    user_lets_pass(user, 5);
    assert_true(goal_is_met(user_world(user), 0) && !goal_is_met(user_world(user), 2));
    builder_runs_to(user, 9, 3);
    user_lets_pass(user, 15);
    assert_false(user_world(user)->has_hero_hit);
    assert_true(user_has_won(user));
}

TEST(two_teams_fight_until_one_is_left) {
    User *user = begin();
    takes_monster(user, "snake");
    builder_picks(user, ID_AT("team", BLUE_TEAM));
    builder_taps(user, 9, 2);
    builder_taps(user, 9, 3);
    builder_taps(user, 9, 4);
    const World *world = user_world(user);
    assert_int_equal(world->monsters[3].team, TEAM_HERO + 1);
    user_clicks(user, ID_AT("team", YOUR_TEAM));
    builder_taps(user, 9, 4);
    assert_int_equal(world->monsters[3].team, TEAM_HERO);
    user_waits(user, 0.6f);
    builder_taps(user, 9, 4);
    assert_int_equal(world->monsters[3].team, TEAM_MONSTERS);
    takes_eraser(user);
    builder_taps(user, 9, 4);
    builder_goes_to(user, SIDE_CHALLENGE);
    picks_goal_about(user, 1, GOAL_ITS_TEAM_WINS);
    user_clicks(user, ID("play it"));
    assert_false(user_has_won(user));
    user_lets_pass(user, 25);
    assert_true(is_beaten(&user_world(user)->monsters[0]) && user_has_won(user));
}

TEST(each_new_thing_is_placed_moved_and_rubbed_out) {
    User *user = begin();
    const World *world = user_world(user);
    for (ThingKind kind = THING_KEY; kind <= THING_PLATE; kind++) {
        places(user, kind, 4, 1);
        builder_strokes(user, (Cell){4, 1}, (Cell){7, 3});
        assert_int_equal(world->thing_count, 1);
        assert_true(world->things[0].kind == kind && world->things[0].at.x == 7.5f);
        takes_eraser(user);
        builder_taps(user, 7, 3);
        assert_int_equal(world->thing_count, 0);
        assert_true(builder_tile(user, 7, 3) == TILE_FLOOR &&
                    builder_tile(user, 4, 1) == TILE_FLOOR);
    }
}

TEST(every_goal_on_offer_can_be_picked_and_dropped) {
    User *user = begin();
    builder_goes_to(user, SIDE_CHALLENGE);
    user_clicks(user, ID_AT("challenge tab", MONSTER_TAB));
    for (int goal = 0; goal < MONSTER_GOAL_COUNT; goal++) {
        for (int count = 1; count >= 0; count--) {
            builder_picks(user, ID_AT("monster goal", goal));
            assert_int_equal(user_world(user)->challenge.goal_count, count);
        }
    }
}

static bool patrols(const User *user, int monster) {
    const World *world = user_world(user);
    const Actor *actor = &world->monsters[monster];
    return brain_of(world, actor)->actions[actor->state] == ACTION_PATROL;
}

TEST(a_companion_walks_a_route_that_is_begun_at_its_home) {
    User *user = builder_in(NULL);
    builder_pastes(user, "map: |\n  ............\n  ............\n  ............\n"
                         "hero: {at: [0.5, 0.5]}\nmonsters: [{kind: buddy, at: [9.5, 1.5]}]\n");
    user_lets_pass(user, 4);
    user_clicks(user, ID_AT("palette", MONSTERS_TAB));
    user_clicks(user, ID("route"));
    builder_taps(user, 9, 1);
    assert_null(notice_about(&user->app.ui, "edit"));
    builder_taps(user, 11, 2);
    user_lets_pass(user, 6);
    assert_true(patrols(user, 0) && user_world(user)->monsters[0].at.x > 8);
    assert_false(user_sees(user, ID("walk route")));
}

TEST(one_tap_sends_any_other_brain_on_its_route) {
    static const char *const MONSTERS[] = {"pet", "spider, guardian: side"};
    for (int i = 0; i < COUNT_OF(MONSTERS); i++) {
        char text[400];
        snprintf(text, sizeof text,
                 "map: |\n  ............\n  ............\n  ............\n"
                 "monsters: [{kind: %s, at: [9.5, 1.5], route: [[9.5, 1.5], [2.5, 1.5]]}]\n"
                 "kinds: {pet: {based_on: buddy, label: Rex, brain: mine}}\n"
                 "brains: {mine: {states: {wait: {action: guard}}}}\n",
                 MONSTERS[i]);
        User *user = builder_in(NULL);
        builder_pastes(user, text);
        assert_true(user_reads(user, i == 0 ? "Rex:" : "Spider:"));
        user_clicks(user, ID("walk route"));
        user_lets_pass(user, 2);
        assert_true(patrols(user, 0) && user_world(user)->monsters[0].at.x < 9);
        assert_false(user_sees(user, ID("walk route")));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(goals_count_only_in_their_order),
        cmocka_unit_test(two_rooms_have_a_key_and_one_boss),
        cmocka_unit_test(a_guard_walks_the_route_that_is_drawn),
        cmocka_unit_test(a_route_outlasts_a_smaller_map_and_goes_with_its_last_corner),
        cmocka_unit_test(a_pet_follows_talks_and_helps),
        cmocka_unit_test(two_teams_fight_until_one_is_left),
        cmocka_unit_test(each_new_thing_is_placed_moved_and_rubbed_out),
        cmocka_unit_test(every_goal_on_offer_can_be_picked_and_dropped),
        cmocka_unit_test(a_companion_walks_a_route_that_is_begun_at_its_home),
        cmocka_unit_test(one_tap_sends_any_other_brain_on_its_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
