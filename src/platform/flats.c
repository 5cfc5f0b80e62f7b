#include "platform/flats.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

// Loops of just this length are ones that compilers do in one go.
enum { AT_ONCE = 16 };

static uint8_t first_reach(const Colour *upper, size_t width) {
    const Colour *lower = upper + width;
    const Colour unlike = (*upper ^ upper[1]) | (*upper ^ lower[0]) | (*upper ^ lower[1]);
    return unlike == 0 ? FARTHEST_REACH : 0;
}

static void narrow_by(uint8_t *restrict reaches, const uint8_t *restrict others, uint8_t distance) {
    for (int i = 0; i < AT_ONCE; i++) {
        const uint8_t through = others[i] > distance ? others[i] : distance;
        reaches[i] = through < reaches[i] ? through : reaches[i];
    }
}

// Looks both ways along rows or columns, as `step` says.
static void look_along(uint8_t *to, const uint8_t *from, size_t count, ptrdiff_t step) {
    for (size_t i = 0; i < count; i += AT_ONCE) {
        uint8_t reaches[AT_ONCE];
        memcpy(reaches, from + i, AT_ONCE);
        for (int distance = 1; distance < FARTHEST_REACH; distance++) {
            narrow_by(reaches, from + i - distance * step, (uint8_t)distance);
            narrow_by(reaches, from + i + distance * step, (uint8_t)distance);
        }
        memcpy(to + i, reaches, AT_ONCE);
    }
}

// Each row runs on into the next, which can only make a reach shorter.
void flats_measure(const Colour *pixels, int width, int height, uint8_t *reaches) {
    const size_t count = (size_t)width * (size_t)height;
    const size_t margin = FARTHEST_REACH * (size_t)width + AT_ONCE;
    const size_t size = 2 * count + 3 * margin;
    uint8_t *room = memset(memory_zeroed(size), FARTHEST_REACH, size);
    uint8_t *first = room + margin;
    uint8_t *second = first + count + margin;
    for (size_t i = 0; i + (size_t)width + 1 < count; i++) {
        first[i] = first_reach(pixels + i, (size_t)width);
    }
    look_along(second, first, count, 1);
    look_along(first, second, count, width);
    memcpy(reaches, first, count);
    free(room);
}
