// The part of rig.h that recolours and hides.
#include "base/strings.h"
#include "content/formats/rig.h"

#include <string.h>

// Where the swap for this colour is, or else where it would go.
static int swap_index(const Swaps *swaps, Colour from) {
    int index = 0;
    while (index < swaps->count && swaps->each[index].from != from) {
        index++;
    }
    return index;
}

void rig_tint(Rig *rig, Tint tint, Oklch colour) {
    const Shades *shades = &rig->shades[tint];
    for (int i = 0; i < shades->count; i++) {
        const Colour shade = shades->colours[i];
        const Oklch shifted = oklch_shifted(oklch_of(shade), oklch_of(shades->colours[0]), colour);
        const int index = swap_index(&rig->swaps, shade);
        rig->swaps.each[index] = (Swap){shade, oklch_to_colour(shifted)};
        rig->swaps.count = max_int(rig->swaps.count, index + 1);
    }
}

Colour rig_colour(const Rig *rig, Tint tint) {
    const Colour drawn = rig->shades[tint].colours[0];
    const int index = swap_index(&rig->swaps, drawn);
    return index < rig->swaps.count ? rig->swaps.each[index].to : drawn;
}

void rig_show_all(Rig *rig) {
    rig->full.hidden = 0;
    rig->small.hidden = 0;
}

static bool hide_among(RigParts *parts, const char *beginning) {
    uint64_t found = 0;
    for (int i = 0; i < parts->count; i++) {
        found |= (uint64_t)starts_with(last_part_of(parts->parts[i].picture), beginning) << i;
    }
    parts->hidden |= found;
    return found != 0;
}

bool rig_hide(Rig *rig, const char *beginning) {
    const bool is_in_small = hide_among(&rig->small, beginning);
    return hide_among(&rig->full, beginning) || is_in_small;
}
