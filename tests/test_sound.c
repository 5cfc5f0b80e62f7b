// Sound with a device, and with none.
#include "support/check.h"

#include "platform/sound.h"

#include <SDL.h>

static const int16_t SECOND[SOUND_RATE];

TEST(the_device_is_open_only_from_the_first_sound) {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    assert_int_equal(sound_waiting(), 0);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    assert_true(sound_queue(SECOND, SOUND_RATE));
    assert_between(sound_waiting(), 1, SOUND_RATE);
    for (int waited = 0; sound_waiting() == SOUND_RATE; waited++) {
        assert_in_range(waited, 0, 300);
        SDL_Delay(10);
    }
    sound_stop();
    assert_int_equal(sound_waiting(), 0);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
}

TEST(with_no_device_nothing_piles_up) {
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    assert_false(sound_queue(SECOND, SOUND_RATE));
    assert_int_equal(sound_waiting(), 0);
    sound_stop();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_device_is_open_only_from_the_first_sound),
        cmocka_unit_test(with_no_device_nothing_piles_up),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
