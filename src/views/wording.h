// How a sense is asked about and answered.
#pragma once

#include "sim/brain.h"
#include "sim/vocabulary.h"

// For a sense with a number, "yes" means that it has got to its {limit}.
typedef struct {
    const char *question, *yes, *no;
} Wording;

// The shy monster's. Each is NULL for a sense or an action that is not its own.
const Wording *wild_sense_wording(Sense sense);
const Wording *wild_done_wording(Action action);
