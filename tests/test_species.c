// The nine species: every attack hits a hero who stands, and misses one who runs in time.
#include "sim/attack.h"
#include "sim/dodge.h"
#include "support/check.h"
#include "support/scenes.h"

#include <stdio.h>

#define ROW "  ....................\n"
#define FIELD "map: |\n" ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW

static const float REACTION_SECONDS = 0.3f;

static const struct {
    const char *kind, *attack;
    float distance;
    Effect effect;
} CASES[] = {
    {"spider", "bite", 2, EFFECT_NONE},
    {"stunder", "head-butt", 3, EFFECT_FALLEN},
    {"snake", "snap", 2, EFFECT_NONE},
    {"octonaut", "slap", 2, EFFECT_NONE},
    {"octonaut", "whirl", 2, EFFECT_FALLEN},
    {"fire-face", "fireball", 3, EFFECT_BURNING},
    {"triangle", "triangle-shot", 3, EFFECT_NONE},
    {"fire-cat", "leap", 3, EFFECT_NONE},
    {"shraps", "pinch", 0.8f, EFFECT_NONE},
    {"shraps", "ice-ball", 3, EFFECT_SLOWED},
    {"spicy", "laser", 3, EFFECT_NONE},
    {"fire-shraps", "fireball", 3, EFFECT_BURNING},
    {"bold", "shove", 2, EFFECT_NONE},
};

// The kind `bold` is the shy monster with the usual brain, which attacks without being cornered.
static History *duel(const char *kind, float distance, const char *set) {
    char yaml[1024];
    snprintf(yaml, sizeof yaml,
             FIELD "rules: {peace: 0}\nhero: {at: [10, 5.5]}\n"
                   "kinds: {bold: {based_on: shy, label: Bold, brain: hunter}}\n"
                   "monsters: [{kind: %s, team: monsters, at: [%g, 5.5], set: {%s}}]\n",
             kind, 10 - distance, set);
    return scene_begin(scene_from(yaml));
}

static void run_until_wind_up(History *history, const char *attack) {
    const World *world = history_world(history);
    const Actor *monster = &world->monsters[0];
    const AttackNote *notes = test_library()->bestiary.attacks.all;
    while (!attack_is_coming(world, monster) ||
           !same_name(notes[attack_of(world, monster)->note].name, attack)) {
        assert_true(world->tick < ticks_of(10));
        history_step(history);
    }
}

static Event run_until_strike(History *history) {
    const World *world = history_world(history);
    const int32_t from = world->tick;
    while (world->monsters[0].struck_at <= from) {
        assert_true(world->tick < from + ticks_of(10));
        history_step(history);
    }
    const Event *event = history_events_from(history, world->tick).events;
    while (event->kind != EVENT_STRIKE) {
        event++;
    }
    return *event;
}

static void run_to(History *history, Vec2 at) {
    history_act(history, (Command){.kind = COMMAND_STEER, .index = STEER_RUN, .at = at});
}

static void run_until_locked_for(History *history, float seconds) {
    while (dodge_threat(history_world(history), seconds) == NULL) {
        assert_true(history_world(history)->tick < ticks_of(20));
        history_step(history);
    }
}

TEST(every_attack_hits_a_hero_who_stands_still) {
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        History *history = duel(CASES[i].kind, CASES[i].distance, "damage: 10");
        const World *world = history_world(history);
        run_until_wind_up(history, CASES[i].attack);
        const Event strike = run_until_strike(history);
        assert_true(strike.did_hit);
        assert_int_equal(strike.damage, (int)stat(world, &world->monsters[0], FIELD_DAMAGE));
        for (Effect effect = EFFECT_BURNING; effect < EFFECT_COUNT; effect++) {
            assert_int_equal(suffers(world, &world->hero, effect), effect == CASES[i].effect);
        }
        history_free(history);
    }
}

// A shot leaves as its lock ends, so the hero sets off one tick before that.
static void assert_can_be_dodged(const char *kind, const char *attack, float distance) {
    History *history = duel(kind, distance, "");
    const World *world = history_world(history);
    run_until_wind_up(history, attack);
    run_until_locked_for(history, REACTION_SECONDS - TICK_SECONDS);
    const Vec2 spot = dodge_spot(world, &world->monsters[0]);
    history_step(history);
    run_to(history, spot);
    if (run_until_strike(history).did_hit) {
        fail_msg("the %s's %s cannot be dodged", kind, attack);
    }
    assert_int_equal(world->tally.dodges_in_a_row, 1);
    history_free(history);
}

// An attack that is added to the lessons fails here until it has a case.
static float distance_for(const char *attack) {
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        if (same_name(CASES[i].attack, attack)) {
            return CASES[i].distance;
        }
    }
    fail_msg("no case has the attack %s", attack);
    return 0;
}

TEST(every_attack_of_every_kind_misses_a_hero_who_runs_after_a_human_reaction_time) {
    const Bestiary *bestiary = &test_library()->bestiary;
    for (int i = 0; i < bestiary->kind_count; i++) {
        const Kind *kind = &bestiary->kinds[i];
        for (int k = 0; k < kind->attacks.count; k++) {
            const char *attack = bestiary->attacks.all[kind->attacks.each[k].note].name;
            assert_can_be_dodged(same_name(kind->name, "shy") ? "bold" : kind->name, attack,
                                 distance_for(attack));
        }
    }
}

static bool is_inside(const Vec2 *corners, int count, Vec2 point) {
    bool inside = false;
    for (int i = 0; i < count; i++) {
        const Vec2 a = corners[i];
        const Vec2 b = corners[(i + 1) % count];
        inside ^= (a.y > point.y) != (b.y > point.y) &&
                  point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y);
    }
    return inside;
}

TEST(an_attack_hits_just_where_its_telegraph_is_drawn) {
    Random random = random_seeded(4, 0);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        History *history = duel(CASES[i].kind, CASES[i].distance, "cooldown: 3");
        const World *world = history_world(history);
        run_until_wind_up(history, CASES[i].attack);
        run_until_locked_for(history, 0);
        const int32_t locked = world->tick;
        const HitZone zone = attack_zone(world, &world->monsters[0]);
        Vec2 corners[SIGHT_MOST_OUTLINE];
        const int count = zone_outline(&world->map, &zone, corners);
        int hits = 0;
        for (int try = 0; try < 40; try++) {
            const float along = zone.length * random_between(&random, -0.3f, 1.2f);
            const Vec2 at = vec_add(
                zone.at, vec_rotate(vec(along, random_between(&random, -0.9f, 0.9f)), zone.facing));
            history_seek(history, locked);
            history_act(history, (Command){.kind = COMMAND_PLACE, .at = at});
            const bool did_hit = run_until_strike(history).did_hit;
            assert_int_equal(did_hit, is_inside(corners, count, at));
            hits += did_hit;
        }
        assert_in_range(hits, 1, 39);
        history_free(history);
    }
}

TEST(the_profile_governs_a_shooter) {
    History *history = duel("triangle", 4, "reach: 2, wind_up: 1.5, cooldown: 3, damage: 7");
    const World *world = history_world(history);
    const Actor *monster = &world->monsters[0];
    run_until_wind_up(history, "triangle-shot");
    assert_between(vec_distance(monster->at, world->hero.at), 1.8, 2);
    const int32_t shot_at = world->tick + ticks_of(1.5);
    assert_int_equal(monster->aim.strikes_at, shot_at);
    assert_int_equal(run_until_strike(history).damage, 7);
    run_on(history, 1);
    run_until_wind_up(history, "triangle-shot");
    assert_int_equal(world->tick, shot_at + ticks_of(3));
    history_free(history);
}

TEST(a_shooter_leads_a_running_hero_and_then_stops_turning) {
    History *history = duel("fire-face", 2, "chase_speed: 0, wind_up: 0.6");
    const World *world = history_world(history);
    const Actor *monster = &world->monsters[0];
    run_until_wind_up(history, "fireball");
    run_to(history, vec(10, 10.5f));
    run_until_locked_for(history, 0);
    assert_between(monster->aim.target.y - world->hero.at.y, 1, 2);
    assert_int_equal(monster->aim.strikes_at - world->tick, ticks_of(0.3));
    const float facing = monster->facing;
    assert_true(run_until_strike(history).did_hit);
    assert_near(monster->aim.facing, facing, 0);
    history_free(history);
}

TEST(a_shooter_aims_only_at_what_it_has_perceived) {
    History *history = duel("fire-face", 3, "");
    const World *world = history_world(history);
    run_until_wind_up(history, "fireball");
    history_act(history, (Command){.kind = COMMAND_PLACE, .at = vec(19, 0.5f)});
    run_to(history, vec(19, 10));
    run_until_locked_for(history, 0);
    assert_near(vec_distance(world->monsters[0].aim.target, vec(10, 5.5f)), 0, 0.001);
    history_free(history);
}

TEST(a_shot_stops_at_a_wall_but_crosses_water) {
    History *history = scene_begin(scene_from(
        "map: |\n  ..~.#...\nhero: {at: [3.5, 0.5]}\nmonsters: [{kind: fire-face, at: [0.5, 0.5]}]"));
    const World *world = history_world(history);
    assert_true(run_until_strike(history).did_hit);
    run_until_wind_up(history, "fireball");
    run_until_locked_for(history, 0);
    history_act(history, (Command){.kind = COMMAND_PLACE, .at = vec(5.4f, 0.5f)});
    assert_false(run_until_strike(history).did_hit);
    assert_int_equal(world->shot_count, 0);
    history_free(history);
}

TEST(a_fire_cat_does_not_leap_over_water) {
    History *history = run_for(scene_from("map: |\n  ..~..\nhero: {at: [3.5, 0.5]}\n"
                                          "monsters: [{kind: fire-cat, at: [0.5, 0.5]}]"),
                               8);
    assert_between(history_world(history)->monsters[0].at.x, 1, 2);
    assert_int_equal(history_world(history)->hero.health, 100);
    history_free(history);
}

TEST(spicy_reverses_as_its_warning) {
    History *history = duel("spicy", 3, "");
    const World *world = history_world(history);
    run_until_wind_up(history, "laser");
    const float before = vec_distance(world->monsters[0].at, world->hero.at);
    run_until_locked_for(history, 0);
    assert_near(vec_distance(world->monsters[0].at, world->hero.at) - before, 0.8, 0.01);
    history_free(history);
}

static float run_in(History *history, float seconds) {
    const Vec2 from = history_world(history)->hero.at;
    run_to(history, vec(19.5f, from.y));
    run_on(history, seconds);
    return history_world(history)->hero.at.x - from.x;
}

TEST(effects_take_hold_and_wear_off) {
    History *history = duel("shraps", 3, "cooldown: 60");
    run_until_strike(history);
    assert_near(run_in(history, 1), 1.4, 0.01);
    run_on(history, 0.5f);
    assert_near(run_in(history, 1), 2.8, 0.01);
    history_free(history);

    history = duel("stunder", 3, "cooldown: 60");
    run_until_strike(history);
    assert_near(run_in(history, 0.75f), 0, 0);
    assert_between(run_in(history, 1), 2.6, 2.8);
    history_free(history);

    history = duel("fire-face", 3, "cooldown: 60, damage: 10");
    run_until_strike(history);
    assert_int_equal(history_world(history)->hero.health, 90);
    run_on(history, 5);
    assert_int_equal(history_world(history)->hero.health, 86);
    history_free(history);
}

TEST(poise_takes_a_hit_that_pushes_a_spider_back) {
    static const char *const KINDS[] = {"spider", "stunder"};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        History *history = duel(KINDS[i], 3, "chase_speed: 0");
        history_act(history, (Command){.kind = COMMAND_HIT});
        run_on(history, 0.5f);
        assert_near(history_world(history)->monsters[0].at.x, i == 0 ? 6.5 : 7, 0.01);
        history_free(history);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_attack_hits_a_hero_who_stands_still),
        cmocka_unit_test(
            every_attack_of_every_kind_misses_a_hero_who_runs_after_a_human_reaction_time),
        cmocka_unit_test(an_attack_hits_just_where_its_telegraph_is_drawn),
        cmocka_unit_test(the_profile_governs_a_shooter),
        cmocka_unit_test(a_shooter_leads_a_running_hero_and_then_stops_turning),
        cmocka_unit_test(a_shooter_aims_only_at_what_it_has_perceived),
        cmocka_unit_test(a_shot_stops_at_a_wall_but_crosses_water),
        cmocka_unit_test(a_fire_cat_does_not_leap_over_water),
        cmocka_unit_test(spicy_reverses_as_its_warning),
        cmocka_unit_test(effects_take_hold_and_wear_off),
        cmocka_unit_test(poise_takes_a_hit_that_pushes_a_spider_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
