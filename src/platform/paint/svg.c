#include "platform/paint/svg.h"

#include "base/buffer.h"
#include "base/svg_colours.h"

#include <SDL_image.h>
#include <stdlib.h>

// Where the opening tag ends, or NULL.
static const char *tag_end(const File *file) {
    const char *tag = file == NULL ? NULL : strstr(file->bytes, "<svg");
    return tag == NULL ? NULL : strchr(tag, '>');
}

Box svg_canvas(const File *file) {
    const char *end = tag_end(file);
    char *at = end == NULL ? NULL : strstr(file->bytes, "viewBox=");
    if (at == NULL || at > end) {
        return (Box){0};
    }
    at += strlen("viewBox='");
    float numbers[4];
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        numbers[i] = strtof(at, &at);
    }
    return box_at(numbers[0], numbers[1], numbers[2], numbers[3]);
}

// SDL_image only renders whole canvases, so the file gets an opening tag with a smaller one.
SDL_Surface *svg_render(const File *file, const Swaps *swaps, int width, PixelArea part) {
    const Box canvas = svg_canvas(file);
    const double pixel = (double)box_width(canvas) / width;
    const int across = part.x1 - part.x0;
    const int down = part.y1 - part.y0;
    Buffer text = {0};
    buffer_print(&text, "<svg width='%d' height='%d' viewBox='%f %f %f %f'%s", across, down,
                 canvas.x0 + part.x0 * pixel, canvas.y0 + part.y0 * pixel, across * pixel,
                 down * pixel, tag_end(file));
    if (swaps != NULL) {
        svg_swap_colours(text.bytes, swaps);
    }
    SDL_RWops *source = SDL_RWFromConstMem(text.bytes, text.length);
    SDL_Surface *surface = NULL;
    if (source != NULL) {
        surface = IMG_LoadSVG_RW(source);
        SDL_RWclose(source);
    }
    free(text.bytes);
    return surface;
}
