// The Python that is being typed, and how it becomes the open brain. The text is kept in the
// brain's file, with or without a mistake, so undo and saving serve it like any other edit.
#pragma once

#include "views/code/listing.h"
#include "views/editing.h"

typedef struct {
    Listing listing;
    PythonRemark remark; // its problem's line is 0 if there is none
    bool has_mistake;    // so the brain before it keeps running
    uint64_t version;    // of the brain that all this is for
    // As it was before the typing began. What the text does not say comes from here, so a state
    // that is cut out and pasted in again keeps its place.
    Creation before;
} Manuscript;

Manuscript *manuscript_of(const View *view); // brought up to date with the open brain
void manuscript_take(const View *view, CodeChange change);

// Swaps a text that has a mistake with the last good one, or the other way round.
void manuscript_put_aside(const View *view);
bool manuscript_is_aside(const View *view);
void manuscript_bring_back(const View *view);
