#include "views/instruments.h"

#include <assert.h>

enum { MOST_KNOWN_INSTRUMENTS = 128 };

Names instrument_names(void) {
    static const char *names[MOST_KNOWN_INSTRUMENTS];
    assert(INSTRUMENT_COUNT <= MOST_KNOWN_INSTRUMENTS);
    for (int i = 0; i < INSTRUMENT_COUNT; i++) {
        names[i] = INSTRUMENTS[i]->name;
    }
    return NAMES_IN(names, INSTRUMENT_COUNT);
}
