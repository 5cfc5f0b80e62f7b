// The shy monster's further senses.
#pragma once

#include "sim/vocabulary.h"

static inline bool sense_is_wild(Sense sense) {
    return (sense >= SENSE_HUNGER && sense <= SENSE_AT_LEISURE) ||
           (sense >= SENSE_MUNCHING && sense <= SENSE_ON_BRIDGE_ROW);
}

float instinct_value(const World *world, const Actor *monster, Sense sense);
