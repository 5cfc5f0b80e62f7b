// The forms in which a brain can be seen, and the buttons that switch between them.
#pragma once

#include "views/view.h"

typedef enum { FORM_DIAGRAM, FORM_BLOCKS, FORM_PYTHON, FORM_TAKE_ALONG } BrainForm;

// It lasts while the page is open.
typedef struct {
    BrainForm form;
    bool has_begun;
    bool keeps_tabs; // above the diagram too, on a page that is about code
    bool likes_python;
} Forms;

Forms *forms_of(Lab *lab);
void forms_begin(Lab *lab, BrainForm first, bool keeps_tabs); // only the first call counts

static inline bool forms_have_tabs(Lab *lab) {
    return forms_of(lab)->keeps_tabs || forms_of(lab)->form != FORM_DIAGRAM;
}

void forms_tabs_show(const View *view, Box row);
// Without the tabs a diagram has only this button, so that it stays simple.
void forms_button_show(const View *view, Box box);

// For a brain that is only read. It cuts the tabs, if there are any, from the top of `box`, and
// returns false if the rest is left for the diagram.
bool forms_show(const View *view, Box *box);
