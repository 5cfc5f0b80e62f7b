#include "sim/toy.h"

#include "sim/toys/growth.h"
#include "sim/toys/search.h"
#include "sim/toys/two_boxes.h"

static const ToyKind NO_TOY = {.name = "none"};

const ToyKind *const TOY_KINDS[] = {
    &NO_TOY,
    &GROWTH_TOY,
    &SEARCH_TOY,
    &TWO_BOXES_TOY,
};

const int TOY_KIND_COUNT = COUNT_OF(TOY_KINDS);
