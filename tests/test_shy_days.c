// Seeded runs of several days, for every body and diet.
#include "content/formats/wild_file.h"
#include "sim/snapshot.h"
#include "support/check.h"
#include "support/wild_runs.h"

enum { DAYS = 3, LONGEST_STANDSTILL = 50 };

static Run valley(int seed, Body body, Diet diet, const char *more) {
    return run_of("seed: %d\nmap: |\n"
                  "  ####..........T...\n  #ccc...b....*.....\n  ####...b*.....L...\n"
                  "  ......#....b......\n  .T....#.....w~~~~.\n  ...sss.....bw~~~~.\n"
                  "  ...sssb.....w~~~~.\n  .L................\n"
                  "monsters: [{kind: shy, at: [9.5, 4.5], body: %s, diet: %s}]\n%s",
                  seed, names_at(body_names(), (int)body), names_at(diet_names(), (int)diet), more);
}

// Flickering is coming back to a state within a second of leaving it. A new fright is news, and
// does not count. Nor does the end of a shove, which is an attack and takes less than a second.
static void assert_no_flicker(Run run) {
    const Events events = history_events_from(run.history, 0);
    const Event *before = NULL;
    for (const Event *event = events.events; event < events.events + events.count; event++) {
        if (event->kind != EVENT_STATE) {
            continue;
        }
        const StateSet scared = brain_of(run.world, run.spider)->hunting;
        const bool is_fright = state_in(event->to, scared) && !state_in(event->from, scared);
        const bool ends_shove =
            brain_of(run.world, run.spider)->actions[event->from] == ACTION_SHOVE;
        if (before != NULL && !is_fright && !ends_shove && event->to == before->from &&
            event->tick - before->tick < TICKS_PER_SECOND) {
            const BrainFile *brain = brain_file_of(run.scene, run.spider);
            fail_msg("seed %u flickers at %g s, from %s to %s and back", run.world->seed,
                     seconds_of(event->tick), brain_state_name(brain, event->to),
                     brain_state_name(brain, event->from));
        }
        before = event;
    }
}

static void lives_well(Run run) {
    const Wildling *self = run_wildling(run);
    const int32_t end = DAYS * ticks_of(setting(run.world, SETTING_DAY_LENGTH));
    int32_t moved_at = 0;
    int32_t starved = 0;
    while (run.world->tick < end) {
        history_step(run.history);
        moved_at =
            vec_distance(run.spider->at, run.spider->was_at) > 0 ? run.world->tick : moved_at;
        starved += self->is_starving;
        assert_true(run.world->tick - moved_at < ticks_of(LONGEST_STANDSTILL));
        assert_false(map_stops_eyes(&run.world->map, cell_at(run.spider->at)));
    }
    assert_between(seconds_of(starved), 0, 20);
    assert_in_range(self->meals, DAYS, 2 * DAYS);
    assert_true(time_of_state(run.scene, run.history, 0, "sleep", 0) > 0);
    assert_int_equal(time_of_state(run.scene, run.history, 0, "drink", 0) > 0,
                     nature_of(run.world, run.spider)->body != BODY_SWIMMER);
    assert_no_flicker(run);
}

TEST(every_body_and_diet_stays_fed_and_never_sticks_or_flickers) {
    for (int i = 0; i < 2 * BODY_COUNT * DIET_COUNT; i++) {
        lives_well(valley(i, (Body)(i % BODY_COUNT), (Diet)(i / BODY_COUNT % DIET_COUNT),
                          i < BODY_COUNT * DIET_COUNT
                              ? ""
                              : "script: [{t: 70, weather: storm}, {t: 95, weather: clear}]"));
    }
}

TEST(a_wandering_hero_makes_it_neither_flicker_nor_leave_the_ground) {
    for (int seed = 0; seed < 12; seed++) {
        const Run run =
            valley(seed, (Body)(seed % BODY_COUNT), DIET_BOTH, "hero: {at: [1.5, 3.5]}");
        Random random = random_seeded((uint32_t)seed, 0);
        while (run_seconds(run) < 200) {
            run_steer(run, STEER_RUN,
                      vec(random_between(&random, 0, 18), random_between(&random, 0, 8)));
            run_on(run.history, random_between(&random, 1, 8));
            assert_true(!map_stops_feet(&run.world->map, cell_at(run.spider->at)) ||
                        (run_tile(run) == TILE_WATER && seed % BODY_COUNT == BODY_SWIMMER));
        }
        assert_no_flicker(run);
    }
}

TEST(it_rewinds_exactly) {
    const Run run = valley(
        5, BODY_DIGGER, DIET_BOTH,
        "animals: [{kind: duck, at: [14.5, 5.5]}]\nscript: [{t: 20, bait: [9, 6]}, {t: 21, cage: [9, 6]},"
        " {t: 30, raise: bait}, {t: 70, body: swimmer}, {t: 80, lamp: {number: 0, to: [9, 7]}}]");
    uint64_t hashes[12];
    for (int i = 0; i < COUNT_OF(hashes); i++) {
        run_on(run.history, 9.5f);
        hashes[i] = world_hash(run.world);
    }
    for (int i = COUNT_OF(hashes) - 1; i >= 0; i--) {
        history_seek(run.history, (i + 1) * ticks_of(9.5));
        assert_int_equal(world_hash(run.world), hashes[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_body_and_diet_stays_fed_and_never_sticks_or_flickers),
        cmocka_unit_test(a_wandering_hero_makes_it_neither_flicker_nor_leave_the_ground),
        cmocka_unit_test(it_rewinds_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
