#include "views/instruments.h"

#include "ui/mirror.h"
#include "views/instruments/readout.h"

#include <assert.h>

enum { MOST_KNOWN_INSTRUMENTS = 128, LEAST_READOUT_ROW = 30 };

static void show_page_view(const View *view, Box box) {
    readout_show(view, box, lab_page(view->lab)->view_readout);
}

const Instrument *instrument_at(int index) {
    static const Instrument READOUT = {.show = show_page_view};
    return index == A_READOUT ? &READOUT : instrument_listed(index);
}

const Instrument *page_instrument(const Page *page, int place) {
    return instrument_at(page->instruments[place]);
}

float page_instrument_height(const View *view, int place) {
    const Page *page = lab_page(view->lab);
    const Instrument *instrument = page_instrument(page, place);
    if (page->readouts[place] != NULL) {
        return px(view->ui, LEAST_READOUT_ROW) * (float)page->readouts[place]->row_count;
    }
    return instrument->measure ? instrument->measure(view) : px(view->ui, instrument->height);
}

void show_unmirrored(const View *view, Box box, void (*show)(const View *view, Box box)) {
    const Unturned before = mirror_keep(view->ui, box);
    show(view, box);
    mirror_end(view->ui, before);
}

void instrument_show(const View *view, const Instrument *instrument, Box box) {
    if (instrument->is_words) {
        instrument->show(view, box);
    } else {
        show_unmirrored(view, box, instrument->show);
    }
}

void page_instrument_show(const View *view, int place, Box box) {
    const Page *page = lab_page(view->lab);
    if (page->readouts[place] != NULL) {
        readout_show(view, box, page->readouts[place]);
    } else {
        instrument_show(view, page_instrument(page, place), box);
    }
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
