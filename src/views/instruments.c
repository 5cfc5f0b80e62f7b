#include "views/instruments.h"

#include "views/instruments/readout.h"

#include <assert.h>

enum { MOST_KNOWN_INSTRUMENTS = 128 };

static void show_page_view(const View *view, Box box) {
    readout_show(view, box, lab_page(view->lab)->view_readout);
}

const Instrument *instrument_at(int index) {
    static const Instrument READOUT = {.show = show_page_view};
    return index == A_READOUT ? &READOUT : instrument_listed(index);
}

Names instrument_names(void) {
    static InstrumentNote notes[MOST_KNOWN_INSTRUMENTS];
    int count = 0;
    for (const Instrument *each = NULL; (each = instrument_at(count)) != NULL; count++) {
        assert(count < MOST_KNOWN_INSTRUMENTS);
        notes[count] = (InstrumentNote){each->name, .toy = each->toy};
    }
    return NAMES_IN(notes, count);
}
