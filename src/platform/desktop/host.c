// What SDL does by itself on every desktop.
#include "platform/host.h"

#include "platform/screen_state.h"

void host_copy(const char *text) {
    SDL_SetClipboardText(text);
}

void host_paste(void) {
    char *text = SDL_GetClipboardText();
    events_push_paste(text);
    SDL_free(text);
}

void host_set_typing(bool is_typing) {
    is_typing ? SDL_StartTextInput() : SDL_StopTextInput();
}

void host_set_full(SDL_Window *window, bool is_full) {
    SDL_SetWindowFullscreen(window, is_full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool host_is_full(SDL_Window *window) {
    return (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
}

void screen_run(Screen *screen, FrameFunction frame, void *context) {
    while (!screen_is_closed(screen)) {
        screen_wait(screen, frame(context));
    }
}
