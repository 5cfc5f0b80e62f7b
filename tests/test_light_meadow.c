// The light stage turns dark into light, but must not turn night into day.
#include "support/check.h"
#include "support/user.h"

static int green_at(const User *user, Vec2 cell) {
    const Vec2 at = user_finds_cell(user, cell);
    return (int)(screen_pixel(user->app.screen, (int)at.x, (int)at.y) >> 8 & 0xff);
}

static User *presenting(const char *page) {
    User *user = user_at(page);
    user_presses(user, SDLK_F5);
    return user;
}

TEST(day_is_light_night_is_darker_and_a_lamp_brightens_it) {
    const Vec2 far_corner = {3.05f, 8.05f};
    const int day = green_at(presenting("shy/seen"), vec(2.05f, 5.05f));
    const User *user = presenting("shy/dark");
    const int night = green_at(user, far_corner);
    assert_between(day, 200, 255);
    assert_between(day - night, 30, 255);
    assert_between(green_at(user, vec(12.05f, 7.05f)) - night, 10, 255);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(day_is_light_night_is_darker_and_a_lamp_brightens_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
