// Guardians, their gates and their loot.
#include "sim/gates.h"
#include "sim/snapshot.h"
#include "support/check.h"
#include "support/scenes.h"

#define ARENA                                                                                      \
    "map: |\n"                                                                                     \
    "  ..........#....\n"                                                                          \
    "  ..........G....\n"                                                                          \
    "  ..........#....\n"                                                                          \
    "monsters:\n"                                                                                  \
    "- {kind: spider, at: [6.5, 1.5], facing: 180, guardian: descent}\n"
#define SLEEPER(at) "- {kind: spider, at: " at ", set: {aggro: 0, short_rest: 99, long_rest: 99}}\n"

static void beat(History *history, int monster) {
    while (!is_beaten(&history_world(history)->monsters[monster])) {
        history_act(history, (Command){.kind = COMMAND_HIT, .index = monster});
    }
}

static void run_to(History *history, Vec2 at, float seconds) {
    history_act(history, (Command){.kind = COMMAND_STEER, .index = STEER_RUN, .at = at});
    run_on(history, seconds);
}

TEST(a_guardian_is_its_species_promoted) {
    History *history = run_for(scene_from(ARENA), 0);
    const World *world = history_world(history);
    assert_int_equal(world->monsters[0].health, 128);
    assert_near(stat(world, &world->monsters[0], FIELD_DAMAGE), 23, 0);
    history_free(history);
}

TEST(sight_and_calls_never_start_its_charge) {
    const Scene *scene =
        scene_from(ARENA "- {kind: spider, at: [4.5, 0.5], facing: 90}\nhero: {at: [5, 1.5]}");
    History *history = run_for(scene, 4);
    assert_true(time_of_state(scene, history, 1, "alert", 0) >= 0);
    assert_true(time_of_state(scene, history, 0, "chase", 0) < 0);
    assert_near(history_world(history)->monsters[0].at.x, 6.5, 0);
    history_free(history);
}

TEST(it_feels_a_hero_behind_its_gate_and_afterwards_returns_to_its_post) {
    const Scene *scene =
        scene_from(ARENA "hero: {at: [13.6, 1.5]}\nscript:\n"
                         "- {t: 1, place: [13.4, 1.5]}\n- {t: 9, place: [14.5, 0.5]}");
    History *history = run_for(scene, 25);
    assert_between(time_of_state(scene, history, 0, "chase", 0), 1, 1.05);
    assert_between(time_of_state(scene, history, 0, "search", 0), 9, 12.3);
    assert_string_equal(state_name(scene, history_world(history), 0), "defend");
    assert_near(history_world(history)->monsters[0].at.x, 6.5, 0.01);
    assert_int_equal(history_world(history)->hero.health, 100);
    history_free(history);
}

TEST(a_hit_brings_its_arena_but_nobody_beyond_the_gate) {
    const Scene *scene = scene_from(ARENA SLEEPER("[0.5, 0.5]") SLEEPER(
        "[12.5, 0.5]") "hero: {at: [5, 1.5]}\nscript: [{t: 1, hit: 0}]");
    History *history = run_for(scene, 2);
    assert_between(time_of_state(scene, history, 0, "chase", 0), 1, 1.05);
    assert_between(time_of_state(scene, history, 1, "alert", 0), 1, 1.05);
    assert_true(time_of_state(scene, history, 2, "alert", 0) < 0);
    history_free(history);
}

TEST(a_gate_stops_feet_and_eyes_until_its_own_guardian_is_beaten) {
    History *history = run_for(scene_from(ARENA SLEEPER("[0.5, 0.5]") "hero: {at: [9.5, 1.5]}"), 0);
    const World *world = history_world(history);
    beat(history, 1);
    run_to(history, vec(12.5f, 1.5f), 2);
    assert_between(world->hero.at.x, 9, 10);
    assert_false(sight_is_clear(&world->map, vec(9, 1.5f), vec(12, 1.5f)));
    const uint64_t shut = world_hash(world);
    const int32_t tick = world->tick;
    history_step(history);
    beat(history, 0);
    run_to(history, vec(12.5f, 1.5f), 2);
    assert_near(world->hero.at.x, 12.5, 0);
    assert_true(sight_is_clear(&world->map, vec(9, 1.5f), vec(12, 1.5f)));
    history_act(history, (Command){.kind = COMMAND_NEW_ROUND});
    assert_int_equal(map_tile(&world->map, (Cell){10, 1}), TILE_GATE);
    history_seek(history, tick);
    assert_int_equal(world_hash(world), shut);
    history_free(history);
}

TEST(each_guardian_keeps_the_nearest_gate_and_tiles_side_by_side_are_one) {
    History *history =
        run_for(scene_from("map: |\n  G......G\n  G......#\nhero: {at: [4, 1]}\nmonsters:\n"
                           "- {kind: snake, at: [2, 1], guardian: side}\n"
                           "- {kind: stunder, at: [6, 1], guardian: descent}\n"),
                0);
    const World *world = history_world(history);
    assert_int_equal(world->gate_count, 2);
    assert_near(vec_distance(guardian_post(world, &world->monsters[0]), vec(0.5f, 1)), 0, 0);
    beat(history, 0);
    assert_true(world->gates[0].is_open);
    assert_false(world->gates[1].is_open);
    history_free(history);
}

TEST(its_loot_can_be_picked_up_once) {
    History *history = run_for(scene_from(ARENA "hero: {at: [2.5, 1.5]}"), 0);
    const World *world = history_world(history);
    beat(history, 0);
    run_on(history, 1);
    assert_true(has_loot(&world->monsters[0]));
    run_to(history, world->monsters[0].at, 4);
    assert_false(has_loot(&world->monsters[0]));
    assert_int_equal(world->hero.coins, 40);
    history_free(history);
}

TEST(mistakes_about_gates_are_refused) {
    assert_contains(refusal_of(ARENA "hero: {at: [10.5, 1.5]}"),
                    "scene.yaml:7: the hero at [10.5, 1.5] is inside a gate");
    assert_contains(refusal_of(ARENA "- {kind: spider, at: [1, 1], guardian: gold}"),
                    "scene.yaml:7:");
    assert_contains(refusal_of("map: G.G.G.G.G.G.G.G.G.G.G.G.G.G.G.G.G"), "the limit is 16 gates");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guardian_is_its_species_promoted),
        cmocka_unit_test(sight_and_calls_never_start_its_charge),
        cmocka_unit_test(it_feels_a_hero_behind_its_gate_and_afterwards_returns_to_its_post),
        cmocka_unit_test(a_hit_brings_its_arena_but_nobody_beyond_the_gate),
        cmocka_unit_test(a_gate_stops_feet_and_eyes_until_its_own_guardian_is_beaten),
        cmocka_unit_test(each_guardian_keeps_the_nearest_gate_and_tiles_side_by_side_are_one),
        cmocka_unit_test(its_loot_can_be_picked_up_once),
        cmocka_unit_test(mistakes_about_gates_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
