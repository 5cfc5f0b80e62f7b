// No blow passes what stops its attacker, nobody gets stuck, and no two stand on one spot.
#include "sim/attack.h"
#include "sim/combat.h"
#include "support/check.h"
#include "support/maps.h"
#include "support/wild_runs.h"

#include <stdlib.h>

#define MOAT "map: |\n  ..~..\n  ..~..\n  ..~..\nhero: {at: [3.35, 1.5]}\n"

static bool is_hurt_across_moat(const char *monster) {
    const Run run = run_of(MOAT "monsters: [{at: [1.65, 1.5], %s}]", monster);
    run_until(run, 8);
    return run.hero->hits_taken > 0;
}

TEST(only_a_shot_or_the_sword_crosses_a_moat) {
    assert_false(is_hurt_across_moat("kind: stunder"));
    assert_false(is_hurt_across_moat("kind: fire-cat"));
    assert_false(is_hurt_across_moat("kind: spider, set: {reach: 3}"));
    assert_true(is_hurt_across_moat("kind: fire-face"));
    assert_non_null(
        combat_sword_target(run_of(MOAT "monsters: [{kind: spider, at: [1.65, 1.5]}]").world));
}

TEST(a_swimmer_shoves_from_its_water) {
    const Run run = run_of(MOAT "monsters: [{kind: shy, body: swimmer, at: [2.5, 1.5]}]\n"
                                "script: [{t: 0, hit: 0}]");
    RUN_UNTIL(run, run.hero->hits_taken > 0, 3);
}

// Looks at many points of the line, and so shares no code with the rule.
static bool passes(const Map *map, Vec2 from, Vec2 to, Tile tile) {
    for (int i = 0; i <= 200; i++) {
        const Vec2 point = vec_mix(from, to, (float)i / 200);
        if (map_tile(map, cell_at(point)) == tile &&
            box_holds(box_inset(cell_box(cell_at(point)), 0.01f, 0.01f), point)) {
            return true;
        }
    }
    return false;
}

static Run on_rough_ground(Random *random, const char *kind, const char *more) {
    static Map map;
    map_clear(&map, 8, 6);
    for (int i = 0; i < 14; i++) {
        map_set(&map, map_cell(&map, random_below(random, 48)),
                i % 2 == 0 ? TILE_WALL : TILE_WATER);
    }
    Buffer text = {0};
    for (int i = 0; i < 48; i++) {
        buffer_print(&text, "%s%c", i % 8 == 0 ? "\n  " : "", TILES[map.tiles[i]].letter);
    }
    const Vec2 hero = cell_centre(random_floor_cell(&map, random));
    const Vec2 at = cell_centre(random_floor_cell(&map, random));
    const Run run = run_of("map: |%s\nrules: {hero_health: 100000}\nhero: {at: [%g, %g]}\n"
                           "monsters: [{kind: %s, at: [%g, %g], %s}]",
                           text.bytes, hero.x, hero.y, kind, at.x, at.y, more);
    free(text.bytes);
    return run;
}

TEST(no_hit_passes_a_wall_and_only_shots_pass_water) {
    const Names kinds = NAMES("stunder", "fire-cat", "octonaut", "triangle", "shraps", "snake");
    int hits = 0;
    for (uint32_t seed = 0; seed < 120; seed++) {
        Random random = random_seeded(seed, 0);
        const Run run =
            on_rough_ground(&random, names_at(kinds, (int)seed % kinds.count), "set: {hearing: 9}");
        const Map *map = &run.world->map;
        while (run_seconds(run) < 40) {
            if (run.world->tick % 45 == 0) {
                run_steer(run, STEER_RUN, random_floor_point(map, &random));
            }
            const Vec2 muzzle = run.world->shots[0].lane.at;
            const bool is_shot = run.world->shot_count > 0;
            history_step(run.history);
            if (run.spider->struck_at == run.world->tick && run.spider->did_strike_hit) {
                const Vec2 from = is_shot ? muzzle : attack_zone(run.world, run.spider).at;
                assert_false(passes(map, from, run.hero->at, TILE_WALL));
                assert_true(is_shot || !passes(map, from, run.hero->at, TILE_WATER));
                hits++;
            }
        }
    }
    assert_true(hits > 200);
}

TEST(a_lane_is_drawn_without_what_lies_round_a_corner) {
    static Map map;
    MAP_FROM_ROWS(&map, ".#...", ".....");
    const HitZone lane = zone_lane(&map, vec(0.5f, 1.2f), 0, 4, 1.3f, STOPS_EYES);
    assert_true(zone_holds(&map, &lane, vec(2.5f, 1.7f)));
    assert_false(zone_holds(&map, &lane, vec(2.5f, 0.65f)));
    Vec2 corners[SIGHT_MOST_OUTLINE];
    const int count = zone_outline(&map, &lane, corners);
    for (int i = 0; i < count; i++) {
        assert_false(passes(&map, lane.at, corners[i], TILE_WALL));
    }
    assert_true(count > 4);
}

TEST(starving_with_no_food_every_body_keeps_looking) {
    const Names bodies = NAMES("climber", "digger", "swimmer");
    for (int body = 0; body < bodies.count; body++) {
        const Run run =
            run_of("time: night\nmap: |\n  ........\n  ..~.....\n  ........\nmonsters: "
                   "[{kind: shy, at: [%g, 1.5], body: %s, diet: plants, needs: {hunger: 100}}]",
                   body == BODY_SWIMMER ? 2.5 : 3.5, names_at(bodies, body));
        while (run_seconds(run) < 120) {
            const float walked = run.spider->walked;
            run_on(run.history, 5);
            assert_true(run.spider->walked > walked + 1);
        }
    }
}

// They may cross each other's way, so it is the longest time together that counts.
static float longest_on_one_spot(Run run, float seconds) {
    int longest = 0;
    for (int together = 0; run_seconds(run) < seconds; history_step(run.history)) {
        together =
            vec_distance(run.spider->at, run.world->monsters[1].at) < 0.35f ? together + 1 : 0;
        longest = max_int(longest, together);
    }
    return seconds_of(longest);
}

TEST(two_shy_monsters_never_stay_on_one_spot) {
    const Names bodies = NAMES("climber", "digger", "swimmer");
    const Names lands = NAMES("..b...~.*.", "..b...~b*T", "..........");
    for (int i = 0; i < 9; i++) {
        const char *body = names_at(bodies, i % 3);
        const Run run = run_of("seed: %d\nmap: |\n  ..........\n  %s\n  ..........\nmonsters:\n"
                               "- {kind: shy, at: [4.5, 1.5], body: %s, needs: {sleep: 80}}\n"
                               "- {kind: shy, at: [4.5, 1.5], body: %s, needs: {sleep: 80}}\n",
                               i, names_at(lands, i / 3), body, body);
        assert_between(longest_on_one_spot(run, 150), 0, 2);
    }
}

TEST(each_takes_a_bush_of_its_own_where_there_are_two) {
    const Run run = run_of("map: |\n  ..b...b\nmonsters:\n"
                           "- {kind: shy, at: [0.5, 0.5], set: {" NEVER_WALKS "}}\n"
                           "- {kind: shy, at: [1.5, 0.5], set: {" NEVER_WALKS "}}\n");
    run_until(run, 10);
    const Actor *other = &run.world->monsters[1];
    assert_true(is_hidden(run.world, run.spider) && is_hidden(run.world, other));
    assert_near(vec_distance(run.spider->at, other->at), 4, 0.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_shot_or_the_sword_crosses_a_moat),
        cmocka_unit_test(a_swimmer_shoves_from_its_water),
        cmocka_unit_test(no_hit_passes_a_wall_and_only_shots_pass_water),
        cmocka_unit_test(a_lane_is_drawn_without_what_lies_round_a_corner),
        cmocka_unit_test(starving_with_no_food_every_body_keeps_looking),
        cmocka_unit_test(two_shy_monsters_never_stay_on_one_spot),
        cmocka_unit_test(each_takes_a_bush_of_its_own_where_there_are_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
