#include "views/instruments.h"

#include <assert.h>

enum { MOST_KNOWN_INSTRUMENTS = 128 };

Names instrument_names(void) {
    static InstrumentNote notes[MOST_KNOWN_INSTRUMENTS];
    int count = 0;
    for (const Instrument *each = NULL; (each = instrument_at(count)) != NULL; count++) {
        assert(count < MOST_KNOWN_INSTRUMENTS);
        notes[count] = (InstrumentNote){each->name, each->toy};
    }
    return NAMES_IN(notes, count);
}
