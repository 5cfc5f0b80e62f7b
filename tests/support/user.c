#include "user.h"

#include "check.h"
#include "scenes.h"
#include "ui/ui_state.h"
#include "views/stage/camera.h"

#include <stdlib.h>

enum { DRAG_FRAMES = 6, MOST_TABS = 200 };

// Two taps any closer would be taken for one that a whiteboard doubled.
static const float BETWEEN_TAPS = 0.12f;
static const float TIME_TO_LOOK = 0.45f;

static User the_user;
static bool is_mouse_down;
static double released_at;

void user_leaves(void) {
    if (the_user.app.screen != NULL) {
        Screen *screen = the_user.app.screen;
        app_free(&the_user.app);
        screen_close(screen);
    }
    the_user = (User){0};
    is_mouse_down = false;
}

User *user_arrives_at(const char *page_id) {
    static bool will_leave;
    Library *library = test_library();
    will_leave = will_leave || atexit(user_leaves) == 0;
    user_leaves();
    Problem problem;
    Screen *screen = screen_open_memory(&library->files, 1280, 720, &problem);
    assert_non_null(screen);
    app_init(&the_user.app, library, screen, 0);
    app_go(&the_user.app, library_find(library, page_id));
    assert_string_equal(the_user.app.lab.scene->id, page_id);
    user_waits(&the_user, 0);
    return &the_user;
}

User *user_at(const char *page_id) {
    User *user = user_arrives_at(page_id);
    lab_play(&user->app.lab);
    user_waits(user, 0);
    return user;
}

void user_resize(User *user, int width, int height) {
    Problem problem;
    assert_true(screen_resize(user->app.screen, width, height, &problem));
    user_waits(user, 0);
}

void user_waits(User *user, float seconds) {
    for (int32_t frame = 0; frame < max_int(1, ticks_of(seconds)); frame++) {
        user->seconds += 1.0 / TICKS_PER_SECOND;
        user->is_moving = app_frame(&user->app, user->seconds);
    }
}

// SDL_PushEvent would stamp it with the real time, which a test outruns.
void user_sends(User *user, SDL_Event event) {
    if (event.type == SDL_MOUSEBUTTONUP || event.type == SDL_FINGERUP) {
        released_at = user->seconds;
    }
    event.common.timestamp = (Uint32)(user->seconds * 1000);
    assert_int_equal(SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0), 1);
}

bool user_sees(const User *user, UiId id) {
    Box box;
    return ui_find(&user->app.ui, id, &box);
}

Box user_finds(const User *user, UiId id) {
    Box box = {0};
    if (!ui_find(&user->app.ui, id, &box)) {
        fail_msg("'%s' %d is not on the screen", id.name, id.index);
    }
    return box;
}

Vec2 user_finds_cell(const User *user, Vec2 cell) {
    const Camera camera =
        camera_for(&user->app.ui, &lab_world(&user->app.lab)->map, user_finds(user, ID("floor")));
    return to_screen(&camera, cell);
}

void user_mouse(User *user, Stroking what, Vec2 at) {
    const Sint32 x = round_int(at.x);
    const Sint32 y = round_int(at.y);
    if (what == MOVES) {
        user_sends(user, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                                .state = is_mouse_down ? SDL_BUTTON_LMASK : 0,
                                                .x = x,
                                                .y = y}});
    } else {
        is_mouse_down = what == GOES_DOWN;
        user_sends(user, (SDL_Event){.button = {.type = is_mouse_down ? SDL_MOUSEBUTTONDOWN
                                                                      : SDL_MOUSEBUTTONUP,
                                                .button = SDL_BUTTON_LEFT,
                                                .state = is_mouse_down ? SDL_PRESSED : SDL_RELEASED,
                                                .x = x,
                                                .y = y}});
    }
    user_waits(user, 0);
}

SDL_Event finger_event(const User *user, int finger, Stroking what, Vec2 at) {
    static const Uint32 TYPES[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    const Vec2 size = screen_size(user->app.screen);
    return (SDL_Event){.tfinger = {.type = TYPES[what],
                                   .touchId = 1,
                                   .fingerId = finger,
                                   .x = at.x / size.x,
                                   .y = at.y / size.y}};
}

void user_finger(User *user, int finger, Stroking what, Vec2 at) {
    user_sends(user, finger_event(user, finger, what, at));
    user_waits(user, 0);
}

// It sets off from the window's left edge, where nothing lies that a finger could carry away.
void user_swipes(User *user, Box window, float down) {
    const Vec2 from = vec(window.x0 + 2, down < 0 ? window.y1 - 4 : window.y0 + 4);
    user_finger(user, 1, GOES_DOWN, from);
    user_finger(user, 1, MOVES, vec(from.x, from.y + down / 2));
    user_finger(user, 1, MOVES, vec(from.x, from.y + down));
    user_finger(user, 1, GOES_UP, vec(from.x, from.y + down));
}

void user_key(User *user, SDL_Keycode key, bool is_down) {
    user_sends(user, (SDL_Event){.key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP,
                                         .state = is_down ? SDL_PRESSED : SDL_RELEASED,
                                         .keysym = {.sym = key}}});
    user_waits(user, 0);
}

// Whoever means what a tap has just brought up takes a moment to see it.
static void look_at(User *user, Vec2 at) {
    const Ui *ui = &user->app.ui;
    while (user->seconds < released_at + TIME_TO_LOOK &&
           pointers_would_drop(ui, at, ui->state->pointers.last_tap.released)) {
        user_waits(user, 0);
    }
}

void user_double_clicks_at(User *user, Vec2 at, float gap) {
    look_at(user, at);
    for (int i = 0; i < 2; i++) {
        user_mouse(user, GOES_DOWN, at);
        user_mouse(user, GOES_UP, at);
        user_waits(user, i == 0 ? gap : BETWEEN_TAPS);
    }
}

void user_clicks_at(User *user, Vec2 at) {
    look_at(user, at);
    user_mouse(user, GOES_DOWN, at);
    user_mouse(user, GOES_UP, at);
    user_waits(user, BETWEEN_TAPS);
}

void user_clicks(User *user, UiId id) {
    user_clicks_at(user, box_centre(user_finds(user, id)));
}

void user_touches(User *user, UiId id) {
    const Vec2 at = box_centre(user_finds(user, id));
    look_at(user, at);
    user_finger(user, 1, GOES_DOWN, at);
    user_finger(user, 1, GOES_UP, at);
    user_waits(user, BETWEEN_TAPS);
}

void user_presses(User *user, SDL_Keycode key) {
    user_key(user, key, true);
    user_key(user, key, false);
}

void user_drags(User *user, Vec2 from, Vec2 to) {
    look_at(user, from);
    user_mouse(user, GOES_DOWN, from);
    for (int i = 1; i <= DRAG_FRAMES; i++) {
        user_mouse(user, MOVES, vec_mix(from, to, (float)i / DRAG_FRAMES));
    }
    user_mouse(user, GOES_UP, to);
    user_waits(user, BETWEEN_TAPS);
}

void user_tabs_to(User *user, UiId id) {
    const Keys *keys = &user->app.ui.state->keys;
    for (int i = 0; i < MOST_TABS; i++) {
        if (keys->in_use && same_id(keys->focus, id)) {
            return;
        }
        user_presses(user, SDLK_TAB);
    }
    fail_msg("Tab never reaches '%s' %d", id.name, id.index);
}
