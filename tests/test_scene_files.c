// Scene files: their defaults, the ways in which people write them, their mistakes and limits.
#include "content/language/words.h"
#include "sim/snapshot.h"
#include "support/check.h"
#include "support/invariants.h"
#include "support/runs.h"

#include <stdio.h>

#define ROOM "map: |\n  #####\n  #..~#\n  #...#\n  #####\n"             // what follows is on line 6
#define SPIDER ROOM "monsters:\n  - kind: spider\n    at: [1.5, 1.5]\n" // and here on line 9

static uint64_t outcome_of(const char *yaml) {
    const Run run = run_of("%s", yaml);
    run_until(run, 3);
    return world_hash(run.world);
}

static void check_refusal(const char *yaml, int line, const char *cause) {
    char place[32];
    snprintf(place, sizeof place, "scene.yaml:%d: ", line);
    const char *refusal = refusal_of(yaml);
    assert_contains(refusal, place);
    assert_contains(refusal, cause);
}

static const char *repeated(const char *start, const char *part, int times) {
    const size_t head = strlen(start);
    const size_t length = strlen(part);
    char *text = arena_zeroed(&test_library()->arena, head + length * (size_t)times + 1);
    memcpy(text, start, head + 1);
    for (size_t i = 0; i < (size_t)times; i++) {
        memcpy(text + head + i * length, part, length + 1);
    }
    return text;
}

static const char *map_of(int width, int height) {
    return repeated("map: |", repeated("\n ", ".", width), height);
}

TEST(only_the_map_is_required) {
    const Run run = run_of(ROOM);
    assert_int_equal(run.scene->ticks, 10 * 60);
    assert_false(run.hero->is_present);
    assert_int_equal(run.world->monster_count, 0);
    assert_contains(refusal_of("seed: 1\n"), "map");
    assert_contains(refusal_of(""), "scene.yaml");
}

TEST(the_defaults_are_seed_1_facing_0_and_level_1) {
    assert_int_equal(outcome_of(SPIDER),
                     outcome_of("format: 1\nseed: 1\n" SPIDER "    facing: 0\n    level: 1\n"));
    assert_int_not_equal(outcome_of(SPIDER), outcome_of("seed: 2\n" SPIDER));
}

TEST(set_comes_before_the_level) {
    assert_int_equal(run_of(SPIDER "    level: 11\n    set: {health: 100}").spider->health, 270);
}

TEST(a_script_places_runs_and_hits_in_the_order_of_time) {
    const Run run =
        run_of(OPEN_ROOM "hero: {at: [19.5, 0.5]}\nmonsters: [{kind: spider, at: [1.5, 1.5]}]\n"
                         "script:\n- {t: 3, hit: 0}\n- {t: 3, hit: 0}\n- {t: 3.5, hit: 0}\n"
                         "- {t: 1, place: [18.5, 8.5]}\n- {t: 2, run_to: [10.5, 8.5]}\n");
    run_until(run, 1);
    assert_near(run.hero->at.y, 8.5, 0);
    run_until(run, 3);
    assert_near(run.hero->at.x, 18.5 - 2.8, 0.01);
    assert_string_equal(run_state(run, 0), "beaten");
    run_until(run, 4);
    assert_int_equal(run.spider->hits_taken, 2);
}

TEST(untidy_files_give_the_same_result) {
    static const char *const UNTIDY[] = {
        "\xef\xbb\xbf" SPIDER "    set:\n      wander_speed: 2.6\n",
        SPIDER "    set:\n      wander_speed: 2,6\n",
        "map: |\r\n  #####\r\n  #..~#\r\n  #...#\r\n  #####\r\nmonsters:\r\n  - kind: spider\r\n"
        "    at: [1.5, 1.5]\r\n    set: {wander_speed: 2.6}\r\n",
        "\n\nmap: |  \n\n  #####  \n  #..~# \n\n  #...#\t\n  #####\n  \n\nmonsters: \n\n  - kind: spider  \n"
        "    at: [1.5, 1.5] \n    set: {wander_speed: 2.6}  ",
        "MAP: |\n  #####\n  #..~#\n  #...#\n  #####\nMonsters:\n  - Kind: SPIDER\n"
        "    At: [1.5, 1.5]\n    Set: {Wander_Speed: 2.6}\n",
    };
    const uint64_t clean = outcome_of(SPIDER "    set: {wander_speed: 2.6}\n");
    assert_int_not_equal(clean, outcome_of(SPIDER));
    for (int i = 0; i < COUNT_OF(UNTIDY); i++) {
        assert_int_equal(outcome_of(UNTIDY[i]), clean);
    }
}

TEST(an_unknown_word_gets_the_nearest_right_one) {
    check_refusal(ROOM "monstres: []", 6, "'monsters'");
    check_refusal(ROOM "monsters:\n  - kind: spidre\n    at: [1.5, 1.5]", 7, "'spider'");
    check_refusal(SPIDER "    set: {chase_sped: 2}", 9, "'chase_speed'");
    check_refusal(ROOM "hero: {at: [1.5, 1.5]}\nscript:\n- {t: 1, runto: [2.5, 1.5]}", 8,
                  "'run_to'");
}

TEST(values_out_of_range_are_refused) {
    check_refusal(SPIDER "    level: 21", 9, "20");
    check_refusal(SPIDER "    level: 0", 9, "level");
    check_refusal(SPIDER "    level: 1.5", 9, "whole");
    check_refusal(SPIDER "    set: {health: 0}", 9, "health");
    check_refusal(SPIDER "    set: {aggro: -1}", 9, "aggro");
    check_refusal(SPIDER "    set: {view_angle: 361}", 9, "360");
    check_refusal(SPIDER "    set: {aggro: nan}", 9, "number");
    check_refusal(SPIDER "    set: {aggro: 3 cells}", 9, "number");
    check_refusal(SPIDER "hero: {at: [2.5, 2.5]}\nscript: [{t: 1, hit: 1}]", 10, "monster");
    check_refusal("format: 2\n" ROOM, 1, "newer");
}

TEST(bad_maps_and_places_are_refused) {
    check_refusal("map: |\n  ###\n  #.\n  ###", 3, "row");
    check_refusal("map: |\n  ###\n  #?#\n  ###", 3, "?");
    check_refusal(ROOM "hero: {at: [0.5, 0.5]}", 6, "wall");
    check_refusal(ROOM "hero: {at: [3.5, 1.5]}", 6, "water");
    check_refusal(ROOM "monsters: [{kind: spider, at: [9.5, 1.5]}]", 6, "outside");
    check_refusal(ROOM "hero: {at: [1.5, 1.5]}\nscript: [{t: 1, place: [0.5, 0.5]}]", 7, "wall");
}

TEST(nothing_is_guessed) {
    check_refusal(SPIDER "    set: {chase_speed: 2,6}", 9, "comma");
    check_refusal(ROOM "hero: {at: [1,5, 1,5]}", 6, "comma");
    check_refusal(ROOM "seed: 1\nSeed: 2", 7, "eed");
    check_refusal(ROOM "seed: 1.5", 6, "whole");
    check_refusal(ROOM "hero: {at: [1.5]}", 6, "at");
    check_refusal(SPIDER "\tlevel: 2", 9, "tab");
    check_refusal(ROOM "seed:\xc2\xa0 1\nseconds: 2", 6, "no-break space");
    check_refusal("```yaml\n" ROOM "```", 1, "lines with ```");
    check_refusal(ROOM
                  "hero: {at: [1.5, 1.5]}\nscript: [{t: 1, place: [2.5, 1.5], run_to: [2.5, 2.5]}]",
                  7, "their own");
}

TEST(a_value_that_was_left_out_is_not_taken_for_the_default) {
    check_refusal(SPIDER "    set:\n      chase_speed:\n", 10, "not empty");
    check_refusal(SPIDER "    level: # later\n", 9, "not empty");
    check_refusal(ROOM "seconds:\n", 6, "not empty");
    check_refusal(ROOM "seed:\n", 6, "not empty");
    check_refusal(ROOM "weather:\n", 6, "rain");
    check_refusal("seed: 1\nmap:\n  ###\n  #.#\n  ###\n", 2, "'map: |'");
    assert_int_equal(outcome_of(ROOM "hero:\nmonsters:\nscript:\n"), outcome_of(ROOM));
}

TEST(limits_are_reached_and_named) {
    static const char ONE[] = "\n- {kind: spider, at: [1.5, 1.5]}";
    scene_from(map_of(128, 128));
    assert_contains(refusal_of(map_of(129, 1)), "128");
    assert_contains(refusal_of(map_of(1, 129)), "128");
    scene_from(repeated(ROOM "monsters:", ONE, 500));
    assert_contains(refusal_of(repeated(ROOM "monsters:", ONE, 501)), "500");
    assert_int_equal(scene_from(ROOM "seconds: 3600")->ticks, 3600 * 60);
    check_refusal(ROOM "seconds: 3601", 6, "hour");
    check_refusal(repeated(ROOM "hero: ", "[", 100000), 6, "32");
}

TEST(a_thousand_is_not_read_as_one) {
    check_refusal(ROOM "monsters:\n- kind: spider\n  at: [1.5, 1.5]\n  set:\n    health: 1,000", 10,
                  "write 1000 or 1");
    check_refusal(ROOM "monsters: [{kind: spider, at: [1.5, 1.5], set: {coins: 250.000}}]", 6,
                  "write 250000 or 250");
    check_refusal(ROOM "monsters: [{kind: spider, at: [1.5, 1.5], level: 1.000}]", 6, "two ways");
    check_refusal(ROOM "seconds: 1,000", 6, "two ways");
    check_refusal(ROOM "challenge:\n  text: a\n  goals:\n  - label: b\n    when: health < 1,000",
                  10, "two ways");
    check_refusal(ROOM "seed: 1.000", 6, "two ways");
    assert_int_equal(scene_from(ROOM "seconds: 1.500")->ticks, 90);
}

TEST(a_wall_or_a_number_sign_is_not_lost_as_a_comment) {
    check_refusal("map: |\n  ####\n  #..#\n #..#\n ####\n", 4, "indent all rows alike");
    check_refusal("map: |\n  ####\n  #..#\n\n####\nseed: 1\n", 5, "indent all rows alike");
    check_refusal("map:\n  ....\n  #..#\n", 3, "indent all rows alike");
    check_refusal(ROOM "page:\n  title: Höhle\n  text: Büß monster #1 first.\n", 8, "in quotes");
    const Scene *scene = scene_from("map: |\n  ####\n  #..#\n# ab\n##########\nseed: 2 #mine\n"
                                    "page:\n  title: 'Level #2' #2\n  text: Go! # a note\n");
    assert_string_equal(scene->page.title, "Level #2");
    assert_string_equal(scene->page.text, "Go!");
}

TEST(a_window_words_a_problem_in_its_language) {
    static const char *const CASES[][2] = {
        {"map: .\nsede: 3", "cave.yaml, Zeile 2: „sede“ gibt es hier nicht. Meinst du „seed“?"},
        {"map: .\nmonsters: [{kind: spidr}]", "Meinst du „spider“?"},
        {"map: .\nseconds: -1", "Zeile 2: Bei „seconds“ muss eine Zahl von 0 bis 3600 stehen."},
        {"map: .\n'{line} %s %n': 1", "„{line} %s %n“ gibt es hier nicht."},
        {"map: .\n\tseed: 1", "Zeile 2: Diese Zeile ist mit der Tab-Taste eingerückt."}};
    Library *library = test_library();
    const int german = names_find(library_languages(library), "de");
    Words words = {library_catalogue(library, german), .has_robot = true};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const File file = {"", "H:\\Labor\\cave.yaml", CASES[i][0], strlen(CASES[i][0])};
        Problem problem;
        assert_null(library_read_scene(library, &file, &library->arena, &problem));
        assert_contains(say_problem(&words, &problem), CASES[i][1]);
    }
    words_forget(&words);
}

TEST(a_refusal_quotes_no_control_sign_and_no_half_letter) {
    assert_contains(refusal_of("map: \"\\e\""), "unknown tile '?'");
    assert_contains(refusal_of("map: .\nkinds: {a: {based_on: spider, label: a, sprite: "
                               "aääääääääääääääääääääääääää}}"),
                    "ä...'");
}

TEST(a_file_cut_off_anywhere_is_read_or_refused_by_name) {
    static const char WHOLE[] =
        SPIDER "    set: {aggro: 2}\nhero: {at: [2.5, 2.5]}\nscript: [{t: 0, hit: 0}]";
    for (size_t length = 0; length < sizeof WHOLE; length++) {
        Problem problem;
        const File file = {"cut.yaml", "cut.yaml",
                           arena_copy(&test_library()->arena, WHOLE, length), length};
        const Scene *scene =
            library_read_scene(test_library(), &file, &test_library()->arena, &problem);
        if (scene == NULL) {
            assert_contains(problem.text, "cut.yaml:");
        } else {
            history_free(run_for(scene, 0.5f));
        }
    }
}

TEST(the_reader_itself_hands_the_depths_to_a_toy_that_plays_them) {
    static const char JOURNEY[] = "toy: {kind: journey}";
    const File file = {"a", "a", JOURNEY, sizeof JOURNEY - 1};
    Scene scene;
    Problem problem;
    assert_true(scene_read(&file, "a", lesson_page("senses/walls")->context, &test_library()->arena,
                           &scene, &problem));
    History *history = scene_begin(&scene);
    assert_true(history_world(history)->monster_count > 0);
    assert_null(world_fault(history_world(history)));
    history_free(history);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_map_is_required),
        cmocka_unit_test(the_defaults_are_seed_1_facing_0_and_level_1),
        cmocka_unit_test(set_comes_before_the_level),
        cmocka_unit_test(a_script_places_runs_and_hits_in_the_order_of_time),
        cmocka_unit_test(untidy_files_give_the_same_result),
        cmocka_unit_test(an_unknown_word_gets_the_nearest_right_one),
        cmocka_unit_test(values_out_of_range_are_refused),
        cmocka_unit_test(bad_maps_and_places_are_refused),
        cmocka_unit_test(nothing_is_guessed),
        cmocka_unit_test(a_value_that_was_left_out_is_not_taken_for_the_default),
        cmocka_unit_test(limits_are_reached_and_named),
        cmocka_unit_test(a_thousand_is_not_read_as_one),
        cmocka_unit_test(a_wall_or_a_number_sign_is_not_lost_as_a_comment),
        cmocka_unit_test(a_window_words_a_problem_in_its_language),
        cmocka_unit_test(a_refusal_quotes_no_control_sign_and_no_half_letter),
        cmocka_unit_test(a_file_cut_off_anywhere_is_read_or_refused_by_name),
        cmocka_unit_test(the_reader_itself_hands_the_depths_to_a_toy_that_plays_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
