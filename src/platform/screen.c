#include "platform/screen.h"

#include "base/memory.h"
#include "platform/host.h"
#include "platform/ink.h"
#include "platform/screen_state.h"
#include "platform/sound.h"
#include "platform/sprites.h"

#include <SDL_image.h>
#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

enum {
    USUAL_WIDTH = 1280,
    USUAL_HEIGHT = 720,
    LEAST_WIDTH = 800,
    LEAST_HEIGHT = 560,
    LONGEST_SIDE = 16384,
    TITLE_BAR = 40,
    ICON_SIZE = 128,
};

static const char PROGRAM[] = "monsterlab";

static bool sdl_problem(Problem *problem, const char *what) {
    return problem_set(problem, PROGRAM, 0, "%s: %s", what, SDL_GetError());
}

static Screen *start(const FileSet *files, Uint32 subsystem, Problem *problem) {
    if (SDL_InitSubSystem(subsystem) != 0) {
        sdl_problem(problem, "cannot use the display");
        return NULL;
    }
    if (TTF_Init() != 0) {
        sdl_problem(problem, "cannot use fonts");
        SDL_QuitSubSystem(subsystem);
        return NULL;
    }
    Screen *screen = memory_zeroed(sizeof *screen);
    screen->files = files;
    screen->subsystem = subsystem;
    screen->painter = painter_new(files);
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
    if (screen->window != NULL) {
        SDL_DestroyWindow(screen->window);
    }
    TTF_Quit();
    SDL_QuitSubSystem(screen->subsystem);
    if (SDL_WasInit(0) == 0) {
        SDL_Quit();
    }
    free(screen);
}

static bool is_driver(const char *name) {
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

// With no display, SDL falls back on drivers that show nothing.
static bool is_invisible(void) {
    const char *chosen = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    return (chosen == NULL || *chosen == '\0') &&
           (is_driver("offscreen") || is_driver("dummy") || is_driver("evdev"));
}

static bool create_window(Screen *screen, const char *title, Problem *problem) {
    if (is_invisible()) {
        return problem_set(problem, PROGRAM, 0,
                           "there is no display to open a window on: start it from a desktop");
    }
    // Otherwise SDL sends our pixels through OpenGL, which is slow to start and, with no graphics
    // card, slow to run. Wayland and macOS have no other way.
    if (is_driver("x11")) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    SDL_Rect desktop = {0, 0, USUAL_WIDTH, USUAL_HEIGHT + TITLE_BAR};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const int width = min_int(USUAL_WIDTH, desktop.w);
    const int height = min_int(USUAL_HEIGHT, desktop.h - TITLE_BAR);
    screen->window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                      height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (screen->window == NULL) {
        return sdl_problem(problem, "cannot open a window");
    }
    SDL_SetWindowMinimumSize(screen->window, min_int(LEAST_WIDTH, width),
                             min_int(LEAST_HEIGHT, height));
    SDL_StopTextInput(); // an input method would keep keys to itself
    return SDL_GetWindowSurface(screen->window) != NULL ||
           sdl_problem(problem, "cannot paint in the window");
}

Screen *screen_open_window(const FileSet *files, const char *title, Problem *problem) {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_MOUSE_AUTO_CAPTURE, "1"); // a drag goes on outside the window
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    Screen *screen = start(files, SDL_INIT_VIDEO, problem);
    if (screen != NULL && !create_window(screen, title, problem)) {
        screen_close(screen);
        return NULL;
    }
    return screen;
}

Screen *screen_open_memory(const FileSet *files, int width, int height, Problem *problem) {
    // SDL would turn Ctrl-C into an event, and here nobody need be reading those.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    Screen *screen = start(files, SDL_INIT_EVENTS, problem);
    if (screen != NULL && !screen_resize(screen, width, height, problem)) {
        screen_close(screen);
        return NULL;
    }
    return screen;
}

bool screen_resize(Screen *screen, int width, int height, Problem *problem) {
    if (min_int(width, height) < 1 || max_int(width, height) > LONGEST_SIDE) {
        return problem_set(problem, PROGRAM, 0,
                           "a picture cannot be %dx%d: each side must be from 1 to %d pixels",
                           width, height, LONGEST_SIDE);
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

// A window gets a new surface whenever its size changes, and has none if that fails.
static SDL_Surface *surface_of(const Screen *screen) {
    return screen->window != NULL ? SDL_GetWindowSurface(screen->window) : screen->memory;
}

Vec2 screen_size(const Screen *screen) {
    const SDL_Surface *surface = surface_of(screen);
    return surface != NULL ? vec((float)surface->w, (float)surface->h)
                           : vec(LEAST_WIDTH, LEAST_HEIGHT);
}

TextMeasure screen_measure(Screen *screen) {
    return painter_measure(screen->painter);
}

static void set_icon(Screen *screen) {
    SDL_Surface *icon = sprites_render(screen->files, "icon", ICON_SIZE);
    SDL_SetWindowIcon(screen->window, icon);
    SDL_FreeSurface(icon);
    screen->has_icon = true;
}

void screen_show(Screen *screen, const DrawList *list) {
    SDL_Surface *surface = surface_of(screen);
    if (surface == NULL) {
        return;
    }
    screen->repainted = painter_paint(screen->painter, list, surface);
    if (screen->window != NULL && screen->repainted.count > 0) {
        SDL_UpdateWindowSurfaceRects(screen->window, screen->repainted.rects,
                                     screen->repainted.count);
        if (!screen->has_icon) {
            set_icon(screen); // only now, so that the first picture does not wait for it
        }
    }
}

bool screen_save_png(Screen *screen, const char *path, Problem *problem) {
    SDL_Surface *surface = surface_of(screen);
    return (surface != NULL && IMG_SavePNG(surface, path) == 0) ||
           problem_set(
               problem, path, 0,
               "cannot save the picture: check that the folder exists and can be written to");
}

void screen_set_title(Screen *screen, const char *title) {
    if (screen->window != NULL) {
        SDL_SetWindowTitle(screen->window, title);
    }
}

bool screen_is_full(const Screen *screen) {
    return screen->window != NULL && host_is_full(screen->window);
}

void screen_set_full(Screen *screen, bool is_full) {
    if (screen->window != NULL) {
        host_set_full(screen->window, is_full);
        painter_forget(screen->painter);
    }
}

void screen_toggle_full(Screen *screen) {
    screen_set_full(screen, !screen_is_full(screen));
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
