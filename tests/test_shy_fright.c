// The shy monster and the hero: being seen, pressed, lured and caught.
#include "sim/wild/props.h"
#include "support/check.h"
#include "support/wild_runs.h"

#define FIELD(row)                                                                                 \
    "map: |\n" OPEN_ROW OPEN_ROW OPEN_ROW OPEN_ROW "  " row "\n" OPEN_ROW OPEN_ROW OPEN_ROW OPEN_ROW
#define SHY(keys) "monsters:\n- {kind: shy, at: [10.5, 4.5], " keys "}\n"
#define STILL "set: {" NEVER_WALKS "}"
#define HERO(x) "hero: {at: [" #x ", 4.5]}\n"

static const Vec2 FAR_AWAY = {0.5f, 0.5f};

static bool screeches(Run run) {
    return run_wildling(run)->noise == NOISE_SCREECH &&
           run.world->tick - run_wildling(run)->noise_at < TICKS_PER_SECOND;
}

TEST(it_reacts_only_to_a_watcher_that_it_notices) {
    Run run = run_of(OPEN_ROOM HERO(7.5) SHY(STILL));
    RUN_WHILE(run, run_is_in(run, "rest"), 5);
    run_place(run, vec(10.5f, 1.5f));
    RUN_UNTIL(run, run_is_in(run, "flee"), 0.3);
    run = run_of(FIELD("............#.......") HERO(13.5) SHY(STILL));
    RUN_WHILE(run, run_is_in(run, "rest"), 5);
}

TEST(animals_scare_it_only_with_the_switch_on) {
#define WITH_RABBIT OPEN_ROOM "animals: [{kind: rabbit, at: [12.5, 4.5]}]\n" SHY(STILL)
    Run run = run_of(WITH_RABBIT);
    RUN_WHILE(run, run_is_in(run, "rest"), 5);
    run = run_of(WITH_RABBIT "rules: {animals_scare: 1}\n");
    RUN_UNTIL(run, run_is_in(run, "flee"), 0.3);
}

static Tile cover_of(const char *body) {
    const Run run = run_of(FIELD("..b.~.s.T...........") HERO(13.5) SHY("body: %s"), body);
    run_until(run, 0.3f);
    assert_true(run_is_in(run, "hide"));
    RUN_UNTIL(run, is_hidden(run.world, run.spider), 6);
    return run_tile(run);
}

TEST(seen_it_takes_the_nearest_cover_that_its_body_can_use) {
    assert_int_equal(cover_of("climber"), TILE_TREE);
    assert_int_equal(cover_of("digger"), TILE_SOIL);
    assert_int_equal(cover_of("swimmer"), TILE_WATER);
}

TEST(found_in_hiding_it_screeches_and_flees_to_other_cover) {
    const Run run = run_of(FIELD("....b.....b.........") HERO(13.5) SHY(STILL));
    run_until_state(run, "hide");
    RUN_WHILE(run, run_is_in(run, "hide") && !screeches(run), 8);
    run_place(run, vec(11.5f, 4.5f));
    RUN_UNTIL(run, run_is_in(run, "flee"), 0.3);
    assert_true(screeches(run));
    run_until_state(run, "hide");
    assert_near(run.spider->at.x, 4.5, 0.1);
    run_until_state(run, "rest");
    assert_false(screeches(run));
}

TEST(hurt_it_fights_until_the_hero_backs_off) {
    const Run run = run_of(OPEN_ROOM HERO(11.3) SHY(STILL) "script: [{t: 0, hit: 0}]\n");
    RUN_UNTIL(run, run_is_in(run, "fight"), 0.3);
    RUN_UNTIL(run, run_is_in(run, "shove"), 0.1);
    RUN_WHILE(run, (run_is_in(run, "fight") || run_is_in(run, "shove")) && screeches(run), 4);
    assert_true(run.hero->at.x > 11.7f && run.hero->health < 100);
    run_place(run, vec_add(run.spider->at, vec(2.9f, 0)));
    RUN_WHILE(run, run_is_in(run, "fight"), 2);
    run_place(run, vec_add(run.spider->at, vec(3.05f, 0)));
    RUN_UNTIL(run, run_is_in(run, "flee"), 0.3);
}

TEST(cornered_it_fights) {
    const Run run = run_of("map: |\n  ............\nhero: {at: [9.5, 0.5]}\n"
                           "monsters: [{kind: shy, at: [11.5, 0.5], facing: 180}]\n");
    RUN_UNTIL(run, run_is_in(run, "fight"), 1.6);
    assert_string_equal(run_why(run, 0), "cornered");
}

static bool follows_until_fight(Run run, float distance) {
    run_place(run, vec_add(run.spider->at, vec(distance, 0)));
    return run_is_in(run, "fight");
}

TEST(followed_closely_for_two_seconds_it_fights) {
    Run run = run_of(OPEN_ROOM HERO(12) SHY(STILL));
    const float fled = run_until_state(run, "flee");
    RUN_UNTIL(run, follows_until_fight(run, 1.5f), 3);
    assert_between(run_seconds(run) - fled, 2, 2.3);
    assert_string_equal(run_why(run, 0), "followed");
    run = run_of(OPEN_ROOM HERO(13.5) SHY(STILL));
    RUN_WHILE(run, !follows_until_fight(run, 3), 4);
}

TEST(spotted_while_drinking_it_flees_though_there_is_cover) {
    const Run run =
        run_of("time: night\n" FIELD(".......b...~........") SHY("needs: {thirst: 80}"));
    RUN_UNTIL(run, run_wildling(run)->deed == DEED_SIP, 2);
    run_place(run, vec(13.5f, 4.5f));
    RUN_UNTIL(run, !run_is_in(run, "drink"), 0.3);
    assert_true(run_is_in(run, "flee"));
}

// It has just got away, and its berry lies in the bush.
static Run startled_at_dinner(void) {
    const Run run = run_of("rules: {regrow_time: 600, hunger_rate: 0}\n" FIELD(
        "..........b.*.......") SHY("needs: {hunger: 80}"));
    RUN_UNTIL(run, run_wildling(run)->deed == DEED_MUNCH, 10);
    run_place(run, vec(11.5f, 4.5f));
    RUN_UNTIL(run, run_is_in(run, "flee"), 0.3);
    assert_int_equal(run_wildling(run)->carried, FOOD_NONE);
    assert_non_null(prop_at(run.world, (Cell){10, 4}, PROP_DROPPED_FOOD));
    run_place(run, vec(19.5f, 8.5f));
    RUN_UNTIL(run, !is_hunting(run.world, run.spider), 10);
    return run;
}

TEST(twenty_seconds_after_an_escape_it_fetches_what_it_left) {
    const Run run = startled_at_dinner();
    const float escaped = run_seconds(run);
    assert_near(run_until_state(run, "return") - escaped, 20, 0.3);
    RUN_UNTIL(run, run_wildling(run)->meals == 1, 20);
    assert_int_equal(run_wildling(run)->fetched, 1);
}

TEST(it_goes_back_even_for_what_is_gone) {
    const Run run = startled_at_dinner();
    run_place(run, vec(10.5f, 4.5f));
    history_step(run.history);
    run_place(run, FAR_AWAY);
    assert_null(prop_newest(run.world, PROP_DROPPED_FOOD));
    run_until_state(run, "return");
    RUN_UNTIL(run, !run_is_in(run, "return"), 10);
    assert_true(same_cell(cell_at(run.spider->at), (Cell){10, 4}));
    assert_int_equal(run_wildling(run)->fetched, 0);
}

TEST(sensing_the_hero_near_the_spot_it_forgets_it_for_good) {
    const Run run = startled_at_dinner();
    run_until_state(run, "return");
    run_place(run, vec(10.5f, 5.2f));
    RUN_UNTIL(run, run_wildling(run)->forgotten == 1, 10);
    run_place(run, FAR_AWAY);
    RUN_UNTIL(run, !run_is_in(run, "return"), 0.3);
    RUN_WHILE(run, !run_is_in(run, "return"), 60);
}

static Run lured(const char *trap, const char *body) {
    const Run run =
        run_of(OPEN_ROOM SHY("body: %s") "things: [{kind: bait, at: [14.5, 4.5]}%s%s%s]\n", body,
               *trap ? ", {at: [14.5, 4.5], kind: " : "", trap, *trap ? "}" : "");
    assert_near(run_wildling(run)->suspicion, 100, 0);
    RUN_UNTIL(run, run_wildling(run)->suspicion < 100, 4);
    return run;
}

static float seconds_until_trust(Run run) {
    const float began = run_seconds(run);
    float turned = 0;
    bool has_nibbled = false;
    while (run_wildling(run)->suspicion > 0) {
        assert_true(run_is_in(run, "inspect") && run_wildling(run)->hold == HOLD_NONE);
        history_step(run.history);
        turned += degrees_turn(vec_degrees(vec_sub(run.spider->was_at, vec(14.5f, 4.5f))),
                               vec_degrees(vec_sub(run.spider->at, vec(14.5f, 4.5f))));
        has_nibbled |= run_wildling(run)->deed == DEED_NIBBLE;
    }
    assert_true(fabsf(turned) > 360 && has_nibbled);
    return run_seconds(run) - began;
}

TEST(it_circles_and_nibbles_until_it_trusts_the_bait) {
    assert_near(seconds_until_trust(lured("rope", "climber")), 25, 0.1);
    const Run run = lured("", "climber");
    assert_near(seconds_until_trust(run), 10, 0.1);
    RUN_UNTIL(run, prop_newest(run.world, PROP_BAIT) == NULL, 3);
    assert_int_equal(run_wildling(run)->meals, 1);
}

TEST(seeing_the_hero_at_the_bait_it_flees) {
    const Run run = lured("basket", "climber");
    run_on(run.history, 5);
    run_place(run, vec(14.5f, 4.5f));
    RUN_UNTIL(run, run_is_in(run, "flee"), 0.3);
    assert_near(run_wildling(run)->suspicion, 100, 0);
}

static void breaks_out_leaving(Run run, PropKind trace) {
    const float caught = run_until_state(run, "break_out");
    RUN_WHILE(run, screeches(run), 11);
    assert_null(prop_newest(run.world, trace));
    assert_near(run_until_state(run, "flee") - caught, 15, 0.05);
    const Vec2 at = run.spider->at;
    assert_non_null(prop_newest(run.world, trace));
    RUN_UNTIL(run, vec_distance(run.spider->at, at) > 3, 3);
}

TEST(caught_it_breaks_out_and_leaves_traces) {
    breaks_out_leaving(lured("rope", "climber"), PROP_CUT_ROPE);
    breaks_out_leaving(lured("basket", "swimmer"), PROP_HOLE);
    breaks_out_leaving(lured("cage", "climber"), PROP_BENT_CAGE);
    breaks_out_leaving(lured("cage", "digger"), PROP_HOLE);
}

TEST(walled_in_it_breaks_the_wall) {
    const Run run = run_of(OPEN_ROOM SHY(STILL));
    run_until(run, 1);
    for (int i = 0; i < 25; i++) {
        const Vec2 off = vec((float)(i % 5 - 2), floorf((float)i / 5) - 2);
        if (max_float(fabsf(off.x), fabsf(off.y)) == 2) {
            history_act(run.history, (Command){.kind = COMMAND_PAINT,
                                               .index = TILE_WALL,
                                               .at = vec_add(run.spider->at, off)});
        }
    }
    breaks_out_leaving(run, PROP_RUBBLE);
}

TEST(seen_on_its_way_home_it_drops_its_berry) {
    const Run run = run_of(FIELD("..........b.......*.") SHY("needs: {hunger: 80}"));
    RUN_UNTIL(run, run_wildling(run)->carried == FOOD_BERRY && run.spider->at.x < 15, 15);
    run_place(run, vec(14.5f, 7));
    RUN_UNTIL(run, is_hunting(run.world, run.spider), 0.5);
    assert_int_equal(run_wildling(run)->carried, FOOD_NONE);
    assert_non_null(prop_at(run.world, cell_at(run.spider->at), PROP_DROPPED_FOOD));
}

// The hero comes from the right, and `light` is the row of a lamp to the left of the monster.
static float row_fled_to(int light) {
    const Run run = run_of("time: night\nmap: |\n" OPEN_ROW
                           "  ......%c.............\n" OPEN_ROW OPEN_ROW OPEN_ROW OPEN_ROW OPEN_ROW
                           "  ......%c.............\n" OPEN_ROW HERO(13) SHY("level: 1"),
                           light == 1 ? 'L' : '.', light == 7 ? 'L' : '.');
    run_until_state(run, "flee");
    RUN_UNTIL(run, run.spider->is_done, 6);
    assert_true(run.spider->at.x < 9);
    return run.spider->at.y;
}

TEST(with_no_cover_it_flees_away_from_the_hero_and_the_light) {
    assert_true(row_fled_to(1) > 4.5f);
    assert_true(row_fled_to(7) < 4.5f);
}

TEST(hurt_it_fights_even_while_starving_but_not_while_caught) {
    Run run = run_of(OPEN_ROOM HERO(11.3) SHY("needs: {hunger: 100}") "script: [{t: 1, hit: 0}]\n");
    RUN_UNTIL(run, run_is_in(run, "hunt"), 0.3);
    RUN_UNTIL(run, run_is_in(run, "fight"), 1.3);
    run = run_of(OPEN_ROOM "hero: {at: [0.5, 0.5]}\n" SHY(
        "level: 1") "things: [{kind: bait, at: [12.5, 4.5]}, {kind: cage, at: [12.5, 4.5]}]\n"
                    "script: [{t: 16, hit: 0}]\n");
    run_until_state(run, "break_out");
    RUN_WHILE(run, run_is_in(run, "break_out"), 10);
    assert_int_equal(run.spider->hits_taken, 1);
}

TEST(seen_in_the_rain_it_minds_the_hero_first) {
    const Run run = run_of("weather: rain\n" FIELD("..c.......b.........") HERO(13.5) SHY(STILL));
    run_until(run, 0.5f);
    assert_true(run_is_in(run, "hide"));
}

TEST(bait_has_to_wait_for_a_meal) {
    const Run run = run_of(FIELD("..........b.*.......") SHY(
        "needs: {hunger: 80}") "things: [{kind: bait, at: [8.5, 4.5]}]\n");
    run_until_state(run, "inspect");
    assert_int_equal(run_wildling(run)->meals, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_reacts_only_to_a_watcher_that_it_notices),
        cmocka_unit_test(animals_scare_it_only_with_the_switch_on),
        cmocka_unit_test(seen_it_takes_the_nearest_cover_that_its_body_can_use),
        cmocka_unit_test(found_in_hiding_it_screeches_and_flees_to_other_cover),
        cmocka_unit_test(hurt_it_fights_until_the_hero_backs_off),
        cmocka_unit_test(cornered_it_fights),
        cmocka_unit_test(followed_closely_for_two_seconds_it_fights),
        cmocka_unit_test(spotted_while_drinking_it_flees_though_there_is_cover),
        cmocka_unit_test(twenty_seconds_after_an_escape_it_fetches_what_it_left),
        cmocka_unit_test(it_goes_back_even_for_what_is_gone),
        cmocka_unit_test(sensing_the_hero_near_the_spot_it_forgets_it_for_good),
        cmocka_unit_test(it_circles_and_nibbles_until_it_trusts_the_bait),
        cmocka_unit_test(seeing_the_hero_at_the_bait_it_flees),
        cmocka_unit_test(caught_it_breaks_out_and_leaves_traces),
        cmocka_unit_test(walled_in_it_breaks_the_wall),
        cmocka_unit_test(seen_on_its_way_home_it_drops_its_berry),
        cmocka_unit_test(with_no_cover_it_flees_away_from_the_hero_and_the_light),
        cmocka_unit_test(hurt_it_fights_even_while_starving_but_not_while_caught),
        cmocka_unit_test(seen_in_the_rain_it_minds_the_hero_first),
        cmocka_unit_test(bait_has_to_wait_for_a_meal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
