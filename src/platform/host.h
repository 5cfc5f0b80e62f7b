// What a window needs from the desktop or the browser around it.
#pragma once

#include <SDL.h>
#include <stdbool.h>

void host_copy(const char *text);
void host_paste(void); // answers with `events_push_paste`, perhaps later
void host_set_typing(bool is_typing);
void host_set_full(SDL_Window *window, bool is_full);
bool host_is_full(SDL_Window *window);
