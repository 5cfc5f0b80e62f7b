#include "platform/screen.h"

#include "base/memory.h"
#include "platform/host.h"
#include "platform/ink.h"
#include "platform/screen_state.h"
#include "platform/sound.h"

#include <SDL_image.h>
#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_SIDE = 16384 };

static Screen *start(const FileSet *files, Problem *problem) {
    if (SDL_InitSubSystem(SDL_INIT_EVENTS) != 0) {
        sdl_problem(problem, "cannot start");
        return NULL;
    }
    if (TTF_Init() != 0) {
        sdl_problem(problem, "cannot use fonts");
        SDL_QuitSubSystem(SDL_INIT_EVENTS);
        return NULL;
    }
    Screen *screen = memory_zeroed(sizeof *screen);
    screen->files = files;
    screen->painter = painter_new(files);
    screen->surroundings = USUAL_SURROUNDINGS;
    screen->opened_at = SDL_GetPerformanceCounter();
    return screen;
}

void screen_close(Screen *screen) {
    if (screen == NULL) {
        return;
    }
    sound_stop();
    arena_free(&screen->texts);
    painter_free(screen->painter);
    SDL_FreeSurface(screen->memory);
    if (screen->has_window) {
        host_close();
    }
    TTF_Quit();
    SDL_QuitSubSystem(SDL_INIT_EVENTS);
    if (SDL_WasInit(0) == 0) {
        SDL_Quit();
    }
    free(screen->place);
    free(screen);
}

Screen *screen_open_window(const FileSet *files, const char *title, Problem *problem) {
    Screen *screen = start(files, problem);
    if (screen == NULL || !host_open(title, problem)) {
        screen_close(screen);
        return NULL;
    }
    screen->has_window = true;
    screen->surroundings = host_surroundings();
    screen->place = host_noted_place();
    return screen;
}

Screen *screen_open_memory(const FileSet *files, int width, int height, Problem *problem) {
    // SDL would turn Ctrl-C into an event, and here nobody need be reading those.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    Screen *screen = start(files, problem);
    if (screen != NULL && !screen_resize(screen, width, height, problem)) {
        screen_close(screen);
        return NULL;
    }
    return screen;
}

bool screen_resize(Screen *screen, int width, int height, Problem *problem) {
    if (min_int(width, height) < 1 || max_int(width, height) > LONGEST_SIDE) {
        return problem_set(
            problem, "monsterlab", 0,
            "a picture cannot be {width}x{height}: each side must be from 1 to {most} pixels",
            WITH(NUMBER("width", width), NUMBER("height", height), NUMBER("most", LONGEST_SIDE)));
    }
    SDL_Surface *memory =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_XRGB8888);
    if (memory == NULL) {
        return sdl_problem(problem, "cannot make a picture of that size");
    }
    SDL_FreeSurface(screen->memory);
    screen->memory = memory;
    painter_forget(screen->painter);
    return true;
}

static SDL_Surface *surface_of(const Screen *screen) {
    return screen->has_window ? host_surface() : screen->memory;
}

Vec2 screen_size(const Screen *screen) {
    const SDL_Surface *surface = surface_of(screen);
    return surface != NULL ? vec((float)surface->w, (float)surface->h)
                           : vec(LEAST_WIDTH, LEAST_HEIGHT);
}

TextMeasure screen_measure(Screen *screen) {
    return painter_measure(screen->painter);
}

void screen_show(Screen *screen, const DrawList *list) {
    SDL_Surface *surface = surface_of(screen);
    if (surface == NULL) {
        return;
    }
    screen->repainted = painter_paint(screen->painter, list, surface);
    if (screen->has_window && screen->repainted.count > 0) {
        host_show(screen->repainted.rects, screen->repainted.count);
        if (!screen->has_icon) {
            host_set_icon(screen->files); // only now, so that the first picture does not wait
            screen->has_icon = true;
        }
    }
}

bool screen_save_png(Screen *screen, const char *path, Problem *problem) {
    SDL_Surface *surface = surface_of(screen);
    return (surface != NULL && IMG_SavePNG(surface, path) == 0) ||
           problem_set(
               problem, path, 0,
               "cannot save the picture: check that the folder exists and can be written to", NULL);
}

void screen_set_title(Screen *screen, const char *title) {
    if (screen->has_window) {
        host_set_title(title);
    }
}

bool screen_is_full(const Screen *screen) {
    return screen->has_window && host_is_full();
}

void screen_set_full(Screen *screen, bool is_full) {
    if (screen->has_window) {
        host_set_full(is_full);
        painter_forget(screen->painter);
    }
}

void screen_toggle_full(Screen *screen) {
    screen_set_full(screen, !screen_is_full(screen));
}

Surroundings screen_surroundings(const Screen *screen) {
    return screen->surroundings;
}

void screen_set_surroundings(Screen *screen, Surroundings surroundings) {
    screen->surroundings = surroundings;
}

void screen_note_place(Screen *screen, const char *text) {
    if (screen->place != NULL && strcmp(screen->place, text) == 0) {
        return;
    }
    const size_t size = strlen(text) + 1;
    free(screen->place);
    screen->place = memcpy(memory_zeroed(size), text, size);
    if (screen->has_window) {
        host_note_place(text);
    }
}

const char *screen_noted_place(const Screen *screen) {
    return screen->place;
}

Colour screen_pixel(const Screen *screen, int x, int y) {
    return OPAQUE(surface_row(screen->memory, y)[x]);
}

int screen_repainted_pixels(const Screen *screen) {
    int pixels = 0;
    for (int i = 0; i < screen->repainted.count; i++) {
        pixels += screen->repainted.rects[i].w * screen->repainted.rects[i].h;
    }
    return pixels;
}

int screen_missing_pictures(const Screen *screen) {
    return painter_missing_pictures(screen->painter);
}
