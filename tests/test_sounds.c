// Which cues are heard, and that they are gentle.
#include "chapters/boxes/rules/stomp.h"
#include "chapters/maker/rules/friendship.h"
#include "sim/snapshot.h"
#include "support/check.h"
#include "support/playing.h"
#include "support/stage_user.h"
#include "views/sounds/sounds.h"

#include <stdlib.h>

#define DUEL                                                                                       \
    OPEN_ROOM "hero: {at: [5.5, 4.5]}\n"                                                           \
              "monsters: [{kind: spider, at: [3.5, 4.5], set: {" NEVER_WALKS "}}]\n"

enum { FRAME_SAMPLES = CUE_RATE / TICKS_PER_SECOND, STEEPEST = LOUDEST_CUE / 3 };

static struct {
    Lab lab;
    Sounds sounds;
    bool is_off;
    int begun[CUE_KINDS];
    int total, loudest;
} ear;

static void listen_to(const Scene *scene) {
    lab_close(&ear.lab);
    memset(&ear, 0, sizeof ear);
    lab_open(&ear.lab, scene);
    lab_play(&ear.lab);
}

static void listen_for(float seconds) {
    for (int32_t frame = 0; frame < max_int(1, ticks_of(seconds)); frame++) {
        lab_advance(&ear.lab, TICK_SECONDS);
        int16_t samples[FRAME_SAMPLES];
        const int count = sounds_play(&ear.sounds, &ear.lab, !ear.is_off, samples, FRAME_SAMPLES);
        for (int i = 0; i < count; i++) {
            ear.loudest = max_int(ear.loudest, abs(samples[i]));
        }
        for (Cue cue = 0; cue < CUE_KINDS; cue++) {
            const bool is_new = ear.sounds.left[cue] == cue_length(cue) - FRAME_SAMPLES;
            ear.begun[cue] += is_new;
            ear.total += is_new;
        }
    }
}

static void listen_until(Cue cue) {
    for (int frame = 0; ear.begun[cue] == 0; frame++) {
        assert_in_range(frame, 0, ticks_of(20));
        listen_for(0);
    }
}

TEST(every_cue_is_audible_and_has_no_click) {
    for (Cue cue = 0; cue < CUE_KINDS; cue++) {
        float loudest = 0;
        float before = 0;
        for (int i = 0; i < cue_length(cue); i++) {
            const float sample = cue_sample(cue, i);
            assert_between(fabsf(sample - before) * LOUDEST_CUE, 0, i < 8 ? 40 : STEEPEST);
            loudest = max_float(loudest, fabsf(sample));
            before = sample;
        }
        assert_between(loudest, 0.25, 1);
        assert_near(before, 0, 0.001);
    }
}

TEST(a_fight_is_heard_step_by_step) {
    listen_to(scene_from(DUEL));
    listen_until(CUE_NOTICE);
    assert_int_equal(ear.total, 1);
    listen_until(CUE_WIND_UP);
    assert_int_equal(ear.total, 2);
    listen_until(CUE_BITE);
    assert_int_equal(ear.total, 3);
    lab_act(&ear.lab, (Command){.kind = COMMAND_HIT});
    listen_for(1);
    assert_int_equal(ear.begun[CUE_HIT], 1);
    assert_int_equal(ear.begun[CUE_BEATEN], 0);
    lab_act(&ear.lab, (Command){.kind = COMMAND_HIT});
    listen_for(1);
    assert_int_equal(ear.begun[CUE_HIT], 2);
    assert_int_equal(ear.begun[CUE_BEATEN], 1);
}

TEST(a_dodged_bite_whooshes) {
    listen_to(scene_from(DUEL));
    listen_until(CUE_WIND_UP);
    lab_act(&ear.lab, (Command){.kind = COMMAND_PLACE, .at = vec(15, 4.5f)});
    listen_until(CUE_MISS);
    assert_int_equal(ear.begun[CUE_BITE], 0);
}

TEST(scrubbing_is_silent_and_playing_again_is_not) {
    listen_to(scene_from(DUEL));
    ear.is_off = true;
    listen_for(5);
    ear.is_off = false;
    for (int32_t tick = 0; tick < ticks_of(5); tick += 3) {
        lab_seek(&ear.lab, tick);
        listen_for(0);
    }
    assert_int_equal(ear.loudest, 0);
    lab_seek(&ear.lab, 0);
    lab_set_paused(&ear.lab, false);
    listen_for(5);
    assert_int_not_equal(ear.begun[CUE_BITE], 0);
}

TEST(five_hundred_spiders_make_no_din) {
    listen_to(scene_from(DUEL "rules: {hero_health: 100000, peace: 0}\n"));
    lab_set(&ear.lab, (Term){TERM_SETTING, SETTING_PACK, 0}, MOST_MONSTERS);
    listen_for(8); // long enough for hundreds of things to happen, but few are heard each second
    assert_in_range(history_events_from(ear.lab.history, 0).count, 300, INT32_MAX);
    assert_in_range(ear.total, 3, 8 * 5);
    assert_in_range(ear.loudest, 1, MOST_CUES_AT_ONCE * LOUDEST_CUE);
}

static int munches_heard_from(const char *hero) {
    const Run run = run_of("map: |\n  .b*.................\n  .b..................\n%s\n"
                           "monsters: [{kind: shy, at: [1.5, 0.5], needs: {hunger: 80}, "
                           "set: {aggro: 0, hearing: 0}}]\n",
                           hero);
    listen_to(run.scene);
    listen_for(8);
    const Events events = history_events_from(ear.lab.history, 0);
    int noises = 0;
    for (int i = 0; i < events.count; i++) {
        noises += events.events[i].kind == EVENT_NOISE;
    }
    assert_int_not_equal(noises, 0);
    return ear.begun[CUE_MUNCH];
}

TEST(only_a_hero_nearby_hears_the_shy_monster) {
    assert_int_not_equal(munches_heard_from("hero: {at: [5.5, 1.5]}"), 0);
    assert_int_equal(munches_heard_from("hero: {at: [19.5, 1.5]}"), 0);
}

TEST(with_no_hero_the_child_listens_in) {
    assert_int_not_equal(munches_heard_from(""), 0);
}

TEST(a_win_is_heard_once) {
    listen_to(scene_from(DUEL "challenge: {text: x, goals: [{label: x, when: in alert}]}\n"));
    listen_for(4);
    assert_int_equal(ear.begun[CUE_WON], 1);
}

TEST(each_drum_has_its_own_sound) {
    listen_to(lesson_page("maker/friendship"));
    listen_for(0.5f);
    for (int strike = 0; strike < 3; strike++) {
        page_sets(&ear.lab, "drum", strike == 1 ? 2 : 1);
        listen_for(0.5f);
    }
    assert_int_equal(ear.begun[CUE_LOW_DRUM], 2);
    assert_int_equal(ear.begun[CUE_HIGH_DRUM], 1);
}

static uint64_t world_after_a_fight(const char *driver, bool has_sound, bool opens_device) {
    SDL_setenv("SDL_AUDIODRIVER", driver, 1);
    User *user = user_with(DUEL);
    user->app.preferences.is_on[CHOICE_SOUND] = has_sound;
    user_waits(user, 0.5f);
    assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO) != 0, opens_device);
    return world_hash(user_world(user));
}

TEST(the_program_runs_the_same_with_sound_without_it_and_with_no_device) {
    const uint64_t silent = world_after_a_fight("dummy", false, false);
    assert_int_equal(world_after_a_fight("dummy", true, true), silent);
    assert_int_equal(world_after_a_fight("none", true, false), silent);
}

TEST(a_bounce_and_an_ouch_sound_different) {
    listen_to(lesson_page("boxes/stomp"));
    listen_for(0.5f);
    page_sets(&ear.lab, "jump", 1);
    page_sets(&ear.lab, "target_x", CACTUS_X);
    listen_until(CUE_BOUNCE);
    listen_for(2);
    assert_int_equal(ear.total, 1);
    page_sets(&ear.lab, "target_x", CACTUS_X);
    listen_until(CUE_BITE);
    assert_int_equal(ear.total, 2);
}

TEST(only_a_snack_that_the_pet_likes_is_munched) {
    listen_to(lesson_page("maker/friendship"));
    for (int snack = 1; snack <= SNACK_COUNT; snack++) {
        page_sets(&ear.lab, "give", (float)snack);
        listen_for(2);
    }
    assert_int_equal(ear.begun[CUE_MUNCH], SNACK_COUNT - 1);
    assert_int_equal(ear.begun[CUE_MISS], 1);
}

TEST(arrows_keys_and_splashes_are_heard_in_the_solutions) {
    static const struct {
        const char *page;
        Cue cue;
    } CASES[] = {
        {"boxes/hit-box", CUE_HIT}, {"boxes/door", CUE_BEATEN}, {"maker/objects", CUE_BITE}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        listen_to(lesson_page(CASES[i].page));
        lab_show_me(&ear.lab);
        listen_until(CASES[i].cue);
    }
}

TEST(a_match_rings_for_its_gems_and_counts_down_to_the_whistle) {
    listen_to(scene_from("match: {teams: [collector, raider]}\n"));
    listen_for(54.5f);
    assert_true(ear.begun[CUE_SCORE] > 5 && ear.begun[CUE_ROBBED] + ear.begun[CUE_BOUNCE] > 0);
    assert_int_equal(ear.begun[CUE_COUNTDOWN] + ear.begun[CUE_WHISTLE] + ear.begun[CUE_NOTICE], 0);
    listen_for(10);
    assert_in_range(ear.begun[CUE_COUNTDOWN], 4, 5); // one may give way to other sounds
    assert_int_equal(ear.begun[CUE_WHISTLE], 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_rings_for_its_gems_and_counts_down_to_the_whistle),
        cmocka_unit_test(every_cue_is_audible_and_has_no_click),
        cmocka_unit_test(a_fight_is_heard_step_by_step),
        cmocka_unit_test(a_dodged_bite_whooshes),
        cmocka_unit_test(scrubbing_is_silent_and_playing_again_is_not),
        cmocka_unit_test(five_hundred_spiders_make_no_din),
        cmocka_unit_test(only_a_hero_nearby_hears_the_shy_monster),
        cmocka_unit_test(with_no_hero_the_child_listens_in),
        cmocka_unit_test(a_win_is_heard_once),
        cmocka_unit_test(each_drum_has_its_own_sound),
        cmocka_unit_test(the_program_runs_the_same_with_sound_without_it_and_with_no_device),
        cmocka_unit_test(a_bounce_and_an_ouch_sound_different),
        cmocka_unit_test(only_a_snack_that_the_pet_likes_is_munched),
        cmocka_unit_test(arrows_keys_and_splashes_are_heard_in_the_solutions),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    lab_close(&ear.lab);
    return failures;
}
