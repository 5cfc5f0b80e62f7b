// What holds at every tick, on random maps with random packs and a hero who does random things.
#include "support/check.h"
#include "support/maps.h"
#include "support/runs.h"

#include <stdio.h>

enum { PACK = 6 };

static const char ARROWS[] =
    " idle>walk walk>idle idle>alert walk>alert search>alert home>alert alert>chase chase>attack"
    " attack>chase chase>search search>home home>idle ";

static void check_footing(Run run) {
    assert_false(map_stops_feet(&run.world->map, cell_at(run.hero->at)));
    for (int i = 0; i < run.world->monster_count; i++) {
        assert_false(map_stops_feet(&run.world->map, cell_at(run.spider[i].at)));
    }
}

static void check_pace(const World *world, const Actor *before, const Actor *now) {
    const bool strolls =
        is_doing(world, before, ACTION_STROLL) || is_doing(world, before, ACTION_GO_HOME);
    const bool runs =
        is_doing(world, before, ACTION_CHASE) || is_doing(world, before, ACTION_SEARCH);
    const float wander = stat(world, now, FIELD_WANDER_SPEED);
    const float speed = strolls ? wander
                        : runs  ? max_float(wander, stat(world, now, FIELD_CHASE_SPEED))
                                : 0;
    const float most = speed * TICK_SECONDS + vec_length(before->pushed);
    assert_between(vec_distance(before->at, now->at), 0, most + 0.0001f);
}

static void check_switch(Run run, const Actor *before, const Actor *now) {
    if (before->state == now->state) {
        return;
    }
    const BrainFile *brain = brain_file_of(run.scene, now);
    char arrow[64];
    snprintf(arrow, sizeof arrow, " %s>%s ", brain_state_name(brain, before->state),
             brain_state_name(brain, now->state));
    if (is_doing(run.world, before, ACTION_ATTACK)) {
        assert_true(now->struck_at > before->last_switch.tick);
    } else if (before->was_hit && !is_doing(run.world, before, ACTION_CHASE)) {
        assert_contains(arrow, ">chase ");
        return;
    }
    assert_contains(ARROWS, arrow);
}

static void check_memory(const World *world, const Actor *before, const Actor *now) {
    if (vec_distance(before->last_seen, now->last_seen) == 0) {
        return;
    }
    Actor looking = *now;
    looking.state = before->state;
    const bool is_called = world->monsters[now->caller].called_at == world->tick;
    // A bite later in the same tick may have ended the hero who was just seen.
    const bool has_just_fallen = world->hero.health == 0 && world->hero.hurt_at == world->tick;
    assert_true(is_called || has_just_fallen ||
                perception_notices(senses_perceive(world, &looking)));
    assert_near(vec_distance(now->last_seen, world->hero.at), 0, 0);
}

static void checked_step(Run run) {
    Actor before[PACK];
    memcpy(before, run.spider, sizeof before);
    const Actor hero = *run.hero;
    history_step(run.history);
    check_footing(run);
    if (hero.steering == STEER_RUN || hero.steering == STEER_PUSH) {
        assert_between(vec_distance(hero.at, run.hero->at), 0, 2.8f * TICK_SECONDS + 0.0001f);
    }
    for (int i = 0; i < PACK; i++) {
        check_pace(run.world, &before[i], &run.spider[i]);
        check_switch(run, &before[i], &run.spider[i]);
        check_memory(run.world, &before[i], &run.spider[i]);
    }
}

// Returns how often a monster noticed the hero.
static int play(Run run, Random *random, float seconds) {
    while (run_seconds(run) < seconds) {
        if (random_below(random, 30) == 0) {
            history_act(run.history, random_move(run.world, random));
        }
        checked_step(run);
    }
    return run.world->tally.alarms;
}

TEST(spiders_keep_to_the_rules) {
    int alarms = 0;
    for (uint32_t seed = 0; seed < 40; seed++) {
        Random random = random_seeded(seed, 1);
        alarms += play(random_run(&random, PACK, ""), &random, 20);
    }
    assert_true(alarms > 100);
}

TEST(so_do_spiders_with_extreme_numbers) {
    const Profile *usual =
        &run_of(OPEN_ROOM "monsters: [{kind: spider, at: [1, 1]}]").world->breeds[0].base;
    const Profile spider = *usual;
    for (uint32_t i = 0; i < 2 * FIELD_COUNT; i++) {
        const uint32_t field = i / 2;
        const double least = field == FIELD_HEALTH ? 1 : 0;
        const double most = field == FIELD_VIEW_ANGLE ? 360 : 10 * spider.of[field];
        char profile[64];
        snprintf(profile, sizeof profile, "%s: %g", PROFILE_FIELDS[field].key,
                 i % 2 ? most : least);
        Random random = random_seeded(i, 2);
        play(random_run(&random, PACK, profile), &random, 8);
    }
}

TEST(no_edit_puts_anybody_into_a_wall) {
    for (uint32_t seed = 0; seed < 40; seed++) {
        Random random = random_seeded(seed, 3);
        const Run run = random_run(&random, 3, "");
        while (run_seconds(run) < 10) {
            if (random_below(&random, 4) == 0) {
                history_act(run.history, random_command(run.world, &random));
            }
            history_step(run.history);
            check_footing(run);
        }
    }
}

TEST(after_a_hunt_everybody_comes_to_rest) {
    for (uint32_t seed = 0; seed < 25; seed++) {
        Random random = random_seeded(seed, 4);
        const Run run = random_run(&random, PACK, "health: 1000, wander_speed: 2");
        play(run, &random, 8);
        static const ProfileField SENSES[] = {FIELD_AGGRO, FIELD_HEARING, FIELD_GIVE_UP};
        for (int i = 0; i < COUNT_OF(SENSES); i++) {
            history_act(run.history, field_command(SENSES[i], 0));
        }
        run_until(run, 50);
        for (int i = 0; i < PACK; i++) {
            if (time_of_state(run.scene, run.history, i, "idle", 30) < 0) {
                fail_msg("seed %u: monster %d sticks in %s", seed, i, run_state(run, i));
            }
        }
    }
}

TEST(a_carried_hero_never_sticks_behind_a_wall) {
    for (uint32_t seed = 0; seed < 100; seed++) {
        Random random = random_seeded(seed, 5);
        const Run run = random_run(&random, 1, "damage: 0");
        for (int i = 0; i < 30; i++) {
            run_steer(run, STEER_CARRY, random_point(&run.world->map, &random, 0));
            run_on(run.history, 0.05f);
        }
        run_steer(run, STEER_CARRY, run.hero->home);
        run_on(run.history, 8);
        assert_near(vec_distance(run.hero->at, run.hero->home), 0, 0.001);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spiders_keep_to_the_rules),
        cmocka_unit_test(so_do_spiders_with_extreme_numbers),
        cmocka_unit_test(no_edit_puts_anybody_into_a_wall),
        cmocka_unit_test(after_a_hunt_everybody_comes_to_rest),
        cmocka_unit_test(a_carried_hero_never_sticks_behind_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
