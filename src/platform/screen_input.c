// What comes into a screen, and when.
#include "platform/host.h"
#include "platform/screen_state.h"

#include <string.h>

static const double FRAME_SECONDS = 1.0 / 60;

static void measure_window(Screen *screen) {
    const Vec2 pixels = screen_size(screen);
    const Vec2 units = screen->has_window ? host_size() : pixels;
    screen->reception.pixels = pixels;
    screen->reception.density = vec(pixels.x / units.x, pixels.y / units.y);
}

static void notice(Screen *screen, const SDL_Event *event) {
    if (event->type == SDL_QUIT) {
        screen->is_closed = !screen->stays_open;
    } else if (event->type == SDL_USEREVENT) {
        screen->setback = (Setback)event->user.code;
    } else if (event->type == SDL_WINDOWEVENT &&
               (event->window.event == SDL_WINDOWEVENT_EXPOSED ||
                event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED)) {
        painter_forget(screen->painter);
    }
}

// SDL ends a round of polling before the events that were pushed during it, such as a paste.
static bool next_event(SDL_Event *event) {
    return SDL_PollEvent(event) || (SDL_HasEvent(SDL_DROPTEXT) && SDL_PollEvent(event));
}

static bool is_wanted(const Screen *screen, const Input *input) {
    return input->kind != INPUT_CLOSE || screen->stays_open;
}

static bool is_empty_paste(const Screen *screen, const Input *input) {
    return input->kind == INPUT_PASTE &&
           input->text[strspn(input->text, screen->reception.is_typing ? "" : " \t\r\n")] == '\0';
}

bool screen_next_input(Screen *screen, Input *input) {
    SDL_Event event;
    while (next_event(&event)) {
        notice(screen, &event);
        measure_window(screen);
        if (!events_translate(&event, &screen->reception, &screen->texts, input)) {
            continue;
        }
        if (input->kind == INPUT_SHORTCUT && input->key == 'v') {
            screen_paste(screen);
        } else if (is_empty_paste(screen, input)) {
            screen->setback = SETBACK_EMPTY_CLIPBOARD;
        } else if (is_wanted(screen, input)) {
            const Sint32 age = (Sint32)(SDL_GetTicks() - event.common.timestamp);
            input->seconds = screen_seconds(screen) - age / 1000.0;
            return true;
        }
    }
    return false;
}

void screen_set_typing(Screen *screen, bool is_typing) {
    if (screen->has_window && is_typing != screen->reception.is_typing) {
        host_set_typing(is_typing);
    }
    screen->reception.is_typing = is_typing;
}

bool screen_copy(Screen *screen, const char *text) {
    if (screen->has_window) {
        return host_copy(text);
    }
    screen->copied = arena_copy(&screen->texts, text, strlen(text));
    return true;
}

void screen_paste(Screen *screen) {
    if (screen->has_window) {
        host_paste();
    } else {
        events_push_paste(screen->copied != NULL ? screen->copied : "");
    }
}

Setback screen_take_setback(Screen *screen) {
    const Setback setback = screen->setback;
    screen->setback = SETBACK_NONE;
    return setback;
}

void screen_show_dialog(Screen *screen, const Dialog *dialog) {
    if (screen->has_window) {
        host_show_dialog(dialog);
    }
}

void screen_refuse_closing(Screen *screen, bool is_refused) {
    screen->stays_open = is_refused;
}

bool screen_is_closed(const Screen *screen) {
    return screen->is_closed;
}

double screen_seconds(const Screen *screen) {
    return (double)(SDL_GetPerformanceCounter() - screen->opened_at) /
           (double)SDL_GetPerformanceFrequency();
}

void screen_wake_within(Screen *screen, double seconds) {
    const double at = screen_seconds(screen) + seconds;
    screen->wake_at = screen->wake_at > 0 && screen->wake_at < at ? screen->wake_at : at;
}

static bool is_minimised(const Screen *screen) {
    return screen->has_window && host_is_minimised();
}

static void sleep_until_event(const Screen *screen) {
    const int left = max_int(0, (int)ceil((screen->wake_at - screen_seconds(screen)) * 1000));
    SDL_WaitEventTimeout(NULL, screen->wake_at > 0 ? left : -1);
}

void screen_wait(Screen *screen, bool is_moving) {
    const double early = screen->frame_due - screen_seconds(screen);
    if (early > 0) {
        SDL_Delay((Uint32)(early * 1000 + 0.5));
    }
    if (!screen->is_closed && (!is_moving || is_minimised(screen))) {
        sleep_until_event(screen);
    }
    screen->wake_at = 0;
    // Counting on from when it was due evens out rough sleeps; missed frames are not made up.
    const double now = screen_seconds(screen);
    const bool is_on_time = now - screen->frame_due < FRAME_SECONDS / 2;
    screen->frame_due = (is_on_time ? screen->frame_due : now) + FRAME_SECONDS;
}
