// What holds in every world, whatever was done to it. Both return NULL, or else what is wrong.
#pragma once

#include "sim/history.h"

const char *world_fault(const World *world);
const char *rewind_fault(History *history, int32_t back_to); // and returns to now
