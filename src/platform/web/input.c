// The page calls these with what the user does, and they put it into SDL's queue. Places are in
// pixels.
#include "platform/events.h"
#include "platform/host.h"

#include <emscripten.h>

typedef enum { DOWN, MOVE, UP } Phase;

EMSCRIPTEN_KEEPALIVE void web_mouse(Phase phase, int x, int y, int button, bool is_held,
                                    bool shift) {
    SDL_SetModState(shift ? KMOD_LSHIFT : KMOD_NONE);
    SDL_Event event = {
        .motion = {
            .type = SDL_MOUSEMOTION, .state = is_held ? SDL_BUTTON_LMASK : 0, .x = x, .y = y}};
    if (phase != MOVE) {
        event.button =
            (SDL_MouseButtonEvent){.type = phase == DOWN ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                   .button = (Uint8)(SDL_BUTTON_LEFT + button),
                                   .x = x,
                                   .y = y};
    }
    SDL_PushEvent(&event);
}

EMSCRIPTEN_KEEPALIVE void web_finger(Phase phase, float x, float y, int finger) {
    static const Uint32 TYPES[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    const Vec2 size = host_size();
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = TYPES[phase],
                                           .touchId = 1,
                                           .fingerId = finger,
                                           .x = x / size.x,
                                           .y = y / size.y}});
}

EMSCRIPTEN_KEEPALIVE void web_wheel(float notches) {
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = -notches}});
}

// `name` is SDL's, such as "PageUp" or "a".
EMSCRIPTEN_KEEPALIVE void web_key(const char *name, bool is_down, bool shift, bool control,
                                  bool command, bool repeat) {
    const int modifiers =
        (shift ? KMOD_LSHIFT : 0) | (control ? KMOD_LCTRL : 0) | (command ? KMOD_LGUI : 0);
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP,
                .repeat = repeat,
                .keysym = {.sym = SDL_GetKeyFromName(name), .mod = (Uint16)modifiers}}});
}

EMSCRIPTEN_KEEPALIVE void web_letter(const char *letter) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_utf8strlcpy(event.text.text, letter, sizeof event.text.text);
    SDL_PushEvent(&event);
}

EMSCRIPTEN_KEEPALIVE void web_lose_focus(void) {
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
}

EMSCRIPTEN_KEEPALIVE void web_paste(const char *text) {
    events_push_paste(text);
}

EMSCRIPTEN_KEEPALIVE void web_drop(const char *path) {
    events_push_drop(path);
}

EMSCRIPTEN_KEEPALIVE void web_setback(Setback setback) {
    events_push_setback(setback);
}

EMSCRIPTEN_KEEPALIVE void web_focus(uint32_t key) {
    events_push_focus(key);
}
