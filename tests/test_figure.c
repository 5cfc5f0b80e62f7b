#include "support/check.h"

#include "base/random.h"
#include "ui/draw_ops.h"
#include "views/figure.h"

#include <stdio.h>

#define RIG_START "view: top\ncells: 1\nsmall: [{part: a}]\nparts:\n"

// Here a rig of one cell has one pixel to each unit of its canvas.
static const Pose STANDING = {.at = {500, 500}, .cell = RIG_CANVAS};

static Arena arena;
static DrawList *list;

static int set_up(void **unused __attribute__((unused))) {
    list = draw_list_new();
    return 0;
}

static int tear_down(void **unused __attribute__((unused))) {
    draw_list_free(list);
    arena_free(&arena);
    return 0;
}

static Rig rig_in(const File *file) {
    Rig rig;
    Problem problem;
    assert_non_null(file);
    if (!rig_read(file, &arena, &rig, &problem)) {
        fail_msg("%s", problem.text);
    }
    return rig;
}

static File file_of(const char *text) {
    return (File){"sprites/toy/rig.yaml", "rig.yaml", text, strlen(text)};
}

static Rig toy(const char *text) {
    const File file = file_of(text);
    return rig_in(&file);
}

static Rig spider(void) {
    return rig_in(file_find(&built_in_data, "sprites/spider/rig.yaml"));
}

static Rig hero(void) {
    return rig_in(file_find(&built_in_data, "sprites/hero/rig.yaml"));
}

static void draw_alone(const Rig *rig, Pose pose) {
    draw_begin(list, vec(1000, 1000));
    figure_draw(list, rig, &pose);
}

static const Op *find_picture(const Rig *rig, Pose pose, const char *name) {
    draw_alone(rig, pose);
    for (int i = 0; i < list->op_count; i++) {
        if (strcmp(op_letters(list, &list->ops[i]), name) == 0) {
            return &list->ops[i];
        }
    }
    return NULL;
}

static PictureOp drawn(const Rig *rig, Pose pose, const char *name) {
    const Op *op = find_picture(rig, pose, name);
    assert_non_null(op);
    return op->picture;
}

static void check_at(PictureOp picture, float x, float y) {
    assert_near(picture.at.x, x, 0.01);
    assert_near(picture.at.y, y, 0.01);
}

static void check_exists(const char *picture) {
    char name[200];
    snprintf(name, sizeof name, "sprites/%s.svg", picture);
    if (file_find(&built_in_data, name) == NULL) {
        fail_msg("%s is missing", name);
    }
}

static void check_all_exist(RigParts parts) {
    assert_true(parts.count > 0);
    for (int i = 0; i < parts.count; i++) {
        check_exists(parts.parts[i].picture);
    }
}

TEST(every_rig_loads_and_has_its_pictures) {
    int rigs = 0;
    for (int i = 0; i < built_in_data.count; i++) {
        if (strstr(built_in_data.files[i].name, "/rig.yaml") != NULL) {
            const Rig rig = rig_in(&built_in_data.files[i]);
            check_exists(rig.shadow);
            check_all_exist(rig.full);
            check_all_exist(rig.small);
            rigs++;
        }
    }
    assert_true(rigs >= 2);
}

TEST(sprites_use_only_what_the_loader_draws) {
    const char *const dropped[] = {"<text", "<use", "<clipPath", "<mask", "<filter", "<image"};
    for (int i = 0; i < built_in_data.count; i++) {
        const File *file = &built_in_data.files[i];
        if (strstr(file->name, ".svg") != NULL) {
            assert_contains(file->bytes, "viewBox=");
            for (int tag = 0; tag < COUNT_OF(dropped); tag++) {
                assert_null(strstr(file->bytes, dropped[tag]));
            }
        }
    }
}

TEST(a_bad_rig_is_refused_with_its_line) {
    const struct {
        const char *text, *line, *cause;
    } cases[] = {
        {"cells: 1\nview: side\n", "rig.yaml:2:", "side"},
        {"view: top\ncells: 1\n", "rig.yaml:1:", "parts"},
        {"view: top\ncells: 1\nstride: 0\n", "rig.yaml:3:", "stride"},
        {RIG_START "- part: a\n  gate: {turn: 5}\n", "rig.yaml:6:", "gait"},
        {RIG_START "- part: a\n- pivot: [1, 2]\n", "rig.yaml:6:", "part"},
        {RIG_START "- part: a\n  pivot: [1, 900]\n", "rig.yaml:6:", "pivot"},
        {RIG_START "- part: a\n  when: [sleepy]\n", "rig.yaml:6:", "sleepy"},
        {RIG_START "- {part: a, on: nothing}\n", "rig.yaml:5:", "nothing"},
        {RIG_START "- {part: a, on: b}\n- {part: b, on: a}\n", "rig.yaml:6:", "carry itself"},
        {"view: top\ncells: 1\nparts: [{part: a}]\nsmall: [a, b, c, d]\n", "rig.yaml:4:", "3"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const File file = file_of(cases[i].text);
        Rig rig;
        Problem problem;
        assert_false(rig_read(&file, &arena, &rig, &problem));
        assert_contains(problem.text, cases[i].line);
        assert_contains(problem.text, cases[i].cause);
    }
}

TEST(a_part_turns_and_grows_about_its_pivot_and_carries_others) {
    const Rig rig = toy(RIG_START "- {part: b, on: a, strike: {move: [5, 0]}}\n"
                                  "- {part: a, pivot: [10, 0], strike: {turn: 90, grow: 1}}\n");
    Pose pose = STANDING;
    check_at(drawn(&rig, pose, "toy/b"), 500, 500);
    pose.strike = 1;
    check_at(drawn(&rig, pose, "toy/a"), 510, 480);
    const PictureOp rider = drawn(&rig, pose, "toy/b");
    check_at(rider, 510, 490);
    assert_near(rider.degrees, 90, 0.01);
    assert_near(rider.size.x, 2 * RIG_CANVAS, 0.01);
}

TEST(the_spider_turns_and_the_hero_stays_upright) {
    const Rig top = spider();
    const Rig front = hero();
    Pose pose = STANDING;
    pose.facing = 120;
    assert_near(drawn(&top, pose, "spider/head").degrees, 120, 0.01);
    assert_near(drawn(&top, pose, "spider/shadow").degrees, 0, 0.01);
    assert_near(drawn(&front, pose, "hero/body").degrees, 0, 0.01);
}

TEST(neighbouring_legs_swing_against_each_other_only_while_walking) {
    const Rig rig = spider();
    Pose pose = STANDING;
    pose.walked = rig.stride / 4;
    assert_near(degrees_turn(0, drawn(&rig, pose, "spider/leg-left-1").degrees), 0, 2);
    pose.pace = 1;
    // Counted from the head, as the whole spider sways with its gait too.
    const float head = drawn(&rig, pose, "spider/head").degrees;
    assert_between(degrees_turn(head, drawn(&rig, pose, "spider/leg-left-1").degrees), 8, 25);
    assert_between(degrees_turn(head, drawn(&rig, pose, "spider/leg-left-2").degrees), -25, -8);
}

TEST(eyes_look_the_same_way_on_screen_whatever_the_facing) {
    const Rig rig = spider();
    for (int facing = 0; facing < 360; facing += 45) {
        Pose pose = STANDING;
        pose.facing = (float)facing;
        pose.look = vec(0, -1);
        const Vec2 shift =
            vec_sub(drawn(&rig, pose, "spider/pupils").at, drawn(&rig, pose, "spider/eyes").at);
        assert_near(shift.x, 0, 0.01);
        assert_between(shift.y, -10, -3);
    }
}

TEST(the_spider_rears_back_with_fangs_and_then_lunges) {
    const Rig rig = spider();
    Pose pose = STANDING;
    pose.facing = 90;
    assert_null(find_picture(&rig, pose, "spider/fangs"));
    pose.wind_up = 1;
    assert_non_null(find_picture(&rig, pose, "spider/fangs"));
    assert_between((drawn(&rig, pose, "spider/head").at.y - 500) / pose.cell, -0.4, -0.15);
    pose.wind_up = 0;
    pose.strike = 1;
    assert_near((drawn(&rig, pose, "spider/belly").at.y - 500) / pose.cell, 0.35, 0.02);
}

TEST(the_hero_hops_and_leans_into_a_run) {
    const Rig rig = hero();
    Pose pose = STANDING;
    pose.pace = 1;
    pose.walked = rig.stride / 4;
    assert_between(drawn(&rig, pose, "hero/body").at.y, 480, 497);
    assert_between(degrees_turn(0, drawn(&rig, pose, "hero/body").degrees), 5, 20);
    pose.facing = 180;
    assert_between(degrees_turn(0, drawn(&rig, pose, "hero/body").degrees), -20, -5);
}

TEST(a_dizzy_hero_sits_under_circling_stars) {
    const Rig rig = hero();
    Pose pose = STANDING;
    assert_null(find_picture(&rig, pose, "hero/star"));
    pose.mood = MOOD_DIZZY;
    assert_null(find_picture(&rig, pose, "hero/foot-left"));
    assert_between(drawn(&rig, pose, "hero/body").at.y, 503, 520);
    const Vec2 before = drawn(&rig, pose, "hero/star").at;
    pose.seconds = 0.5f;
    assert_between(vec_distance(before, drawn(&rig, pose, "hero/star").at), 20, 100);
}

TEST(blinks_are_short_and_rare) {
    const Rig rig = spider();
    Pose pose = STANDING;
    int shut = 0;
    for (int frame = 0; frame < 600; frame++) {
        pose.seconds = (float)frame / 60;
        shut += find_picture(&rig, pose, "spider/lids") != NULL;
    }
    assert_between(shut, 5, 40);
}

TEST(one_of_a_crowd_takes_three_pictures) {
    const Rig rig = spider();
    Pose pose = STANDING;
    pose.is_small = true;
    draw_alone(&rig, pose);
    assert_int_equal(list->op_count, RIG_MOST_SMALL_PARTS);
}

TEST(fade_and_wash_reach_the_parts_but_the_shadow_stays_dark) {
    const Rig rig = hero();
    Pose pose = STANDING;
    pose.fade = 0.25f;
    pose.wash = 0x80ff0000;
    assert_near(drawn(&rig, pose, "hero/body").opacity, 0.75, 0.001);
    assert_near(drawn(&rig, pose, "hero/shadow").opacity, 0.75, 0.001);
    assert_int_equal(find_picture(&rig, pose, "hero/body")->colour, pose.wash);
    assert_int_equal(find_picture(&rig, pose, "hero/shadow")->colour, 0);
}

static Pose random_pose(Random *random) {
    Pose pose = STANDING;
    pose.facing = random_between(random, -720, 720);
    pose.look = vec_from_degrees(random_between(random, 0, 360));
    pose.seconds = random_between(random, 0, 10000);
    pose.walked = random_between(random, 0, 10000);
    pose.pace = random_between(random, 0, 1);
    pose.wind_up = random_between(random, 0, 1);
    pose.strike = random_between(random, 0, 1);
    pose.startle = random_between(random, 0, 1);
    pose.mood = (Mood)random_below(random, MOOD_HAPPY + 1);
    return pose;
}

TEST(no_pose_pulls_a_figure_apart) {
    const Rig rigs[] = {spider(), hero()};
    Random random = random_seeded(1, 0);
    for (int round = 0; round < 1000; round++) {
        draw_alone(&rigs[round % 2], random_pose(&random));
        assert_true(list->op_count >= 8);
        for (int i = 0; i < list->op_count; i++) {
            assert_between(vec_distance(list->ops[i].picture.at, STANDING.at) / STANDING.cell, 0,
                           0.8);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rig_loads_and_has_its_pictures),
        cmocka_unit_test(sprites_use_only_what_the_loader_draws),
        cmocka_unit_test(a_bad_rig_is_refused_with_its_line),
        cmocka_unit_test(a_part_turns_and_grows_about_its_pivot_and_carries_others),
        cmocka_unit_test(the_spider_turns_and_the_hero_stays_upright),
        cmocka_unit_test(neighbouring_legs_swing_against_each_other_only_while_walking),
        cmocka_unit_test(eyes_look_the_same_way_on_screen_whatever_the_facing),
        cmocka_unit_test(the_spider_rears_back_with_fangs_and_then_lunges),
        cmocka_unit_test(the_hero_hops_and_leans_into_a_run),
        cmocka_unit_test(a_dizzy_hero_sits_under_circling_stars),
        cmocka_unit_test(blinks_are_short_and_rare),
        cmocka_unit_test(one_of_a_crowd_takes_three_pictures),
        cmocka_unit_test(fade_and_wash_reach_the_parts_but_the_shadow_stays_dark),
        cmocka_unit_test(no_pose_pulls_a_figure_apart),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
