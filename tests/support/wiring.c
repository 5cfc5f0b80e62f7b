#include "wiring.h"

int wiring_gestures;

const BrainFile *wiring_brain(User *user) {
    const View view = app_view(&user->app);
    return open_brain(&view);
}

const Brain *wiring_table(User *user) {
    return brain_of(user_world(user), lab_monster(&user->app.lab));
}

Vec2 wiring_middle(const User *user, UiId id) {
    return box_centre(user_finds(user, id));
}

void wiring_taps(User *user, UiId id) {
    wiring_gestures++;
    user_clicks(user, id);
}

void wiring_closes_sheet(User *user) {
    wiring_taps(user, ID("close sheet"));
    user_waits(user, 0.5f);
}

void wiring_adds_state(User *user, Action action) {
    wiring_taps(user, ID_AT("sheet", SHEET_NEW_STATES));
    user_tabs_to(user, ID_AT("new state", (int)action));
    user_presses(user, SDLK_RETURN);
}

void wiring_drags(User *user, UiId from, Vec2 to) {
    wiring_gestures++;
    user_drags(user, wiring_middle(user, from), to);
}

void wiring_enters(User *user, UiId id) {
    user_tabs_to(user, id);
    user_presses(user, SDLK_RETURN);
}

Vec2 wiring_empty_spot(const User *user) {
    return vec_mix(wiring_middle(user, ID_AT("brain state", WALK)),
                   wiring_middle(user, ID_AT("brain state", ATTACK)), 0.5f);
}

User *wiring_with_flee_when(Sense sense) {
    User *user = user_at("moods/flee");
    wiring_gestures = 0;
    wiring_drags(user, ID_AT("new state", ACTION_FLEE), wiring_empty_spot(user));
    wiring_drags(user, ID_AT("group", GROUP_ANY), wiring_middle(user, ID_AT("brain state", FLEE)));
    wiring_taps(user, ID_AT("sense", (int)sense));
    return user;
}
