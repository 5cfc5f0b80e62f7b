#include "platform/paint/edge_distances.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

// Loops of just this length are ones that compilers do in one go.
enum { AT_ONCE = 16 };

static uint8_t first_distance(const Colour *upper, size_t width) {
    const Colour *lower = upper + width;
    const Colour unlike = (*upper ^ upper[1]) | (*upper ^ lower[0]) | (*upper ^ lower[1]);
    return unlike == 0 ? FARTHEST_EDGE : 0;
}

static void narrow_by(uint8_t *restrict distances, const uint8_t *restrict others,
                      uint8_t distance) {
    for (int i = 0; i < AT_ONCE; i++) {
        const uint8_t through = others[i] > distance ? others[i] : distance;
        distances[i] = through < distances[i] ? through : distances[i];
    }
}

// Looks both ways along rows or columns, as `step` says.
static void look_along(uint8_t *to, const uint8_t *from, size_t count, ptrdiff_t step) {
    for (size_t i = 0; i < count; i += AT_ONCE) {
        uint8_t distances[AT_ONCE];
        memcpy(distances, from + i, AT_ONCE);
        for (int distance = 1; distance < FARTHEST_EDGE; distance++) {
            narrow_by(distances, from + i - distance * step, (uint8_t)distance);
            narrow_by(distances, from + i + distance * step, (uint8_t)distance);
        }
        memcpy(to + i, distances, AT_ONCE);
    }
}

// Each row runs on into the next, which can only make a distance shorter.
void edge_distances_measure(const Colour *pixels, int width, int height, uint8_t *distances) {
    const size_t count = (size_t)width * (size_t)height;
    const size_t margin = FARTHEST_EDGE * (size_t)width + AT_ONCE;
    const size_t size = 2 * count + 3 * margin;
    uint8_t *room = memset(memory_zeroed(size), FARTHEST_EDGE, size);
    uint8_t *first = room + margin;
    uint8_t *second = first + count + margin;
    for (size_t i = 0; i + (size_t)width + 1 < count; i++) {
        first[i] = first_distance(pixels + i, (size_t)width);
    }
    look_along(second, first, count, 1);
    look_along(first, second, count, width);
    memcpy(distances, first, count);
    free(room);
}
