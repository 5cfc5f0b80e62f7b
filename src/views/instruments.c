#include "views/instruments.h"

#include <assert.h>

enum { MOST_KNOWN_INSTRUMENTS = 128 };

Names instrument_names(void) {
    static InstrumentNote notes[MOST_KNOWN_INSTRUMENTS];
    assert(INSTRUMENT_COUNT <= MOST_KNOWN_INSTRUMENTS);
    for (int i = 0; i < INSTRUMENT_COUNT; i++) {
        notes[i] = (InstrumentNote){INSTRUMENTS[i]->name, INSTRUMENTS[i]->toy};
    }
    return NAMES_IN(notes, INSTRUMENT_COUNT);
}
