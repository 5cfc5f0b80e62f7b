// The tabs above a brain, and the button that leads to them.
// Shown: on the tabs above a brain (one short word each).
#include "views/code/forms.h"

#include "views/code/blocks.h"
#include "views/code/listing.h"
#include "views/code/shown_brain.h"
#include "views/code/take_along.h"

enum { GAP = 4, ROOM_FOR_LARGE_TYPE = 520 };

static const struct {
    const char *label, *icon;
} FORMS[] = {[FORM_DIAGRAM] = {TRANSLATABLE("Diagram"), "icons/states"},
             [FORM_BLOCKS] = {TRANSLATABLE("Blocks"), "icons/blocks"},
             [FORM_PYTHON] = {TRANSLATABLE("Python"), "icons/code"},
             [FORM_TAKE_ALONG] = {TRANSLATABLE("Take along"), "icons/download"}};

Forms *forms_of(Lab *lab) {
    static const ScratchKind KIND = {sizeof(Forms), .outlasts_restart = true};
    return lab_scratch(lab, &KIND);
}

void forms_begin(Lab *lab, BrainForm first, bool keeps_tabs) {
    if (!forms_of(lab)->has_begun) {
        *forms_of(lab) = (Forms){first, true, keeps_tabs, first == FORM_PYTHON};
    }
}

static bool has_mistake(const View *view) {
    return open_brain(view)->draft != NULL;
}

static void mark_mistake(const View *view, Box box) {
    Ui *ui = view->ui;
    const Vec2 at = vec(box.x1 - px(ui, 7), box.y0 + px(ui, 7));
    if (has_mistake(view)) {
        draw_disc(ui->draw, at, px(ui, 11), WHITE);
        draw_disc(ui->draw, at, px(ui, 9), BAD);
        draw_icon(ui->draw, "icons/cross", box_rounded(box_around(at, px(ui, 12), px(ui, 12))),
                  WHITE);
    }
}

void forms_button_show(const View *view, Box box) {
    Ui *ui = view->ui;
    Forms *forms = forms_of(view->lab);
    Button look = {say(view->words, "As code"), "icons/code",
                   say(view->words, "See it as blocks or as Python"), .once = true};
    look.label = button_width(ui, look) <= box_width(box) ? look.label : NULL;
    if (button(ui, ID("as code"), box, look)) {
        forms->form = has_mistake(view) || forms->likes_python ? FORM_PYTHON : FORM_BLOCKS;
        view->lab->inspection.is_open = false;
        ui_focus(ui, ID_AT("form", (int)forms->form));
    }
    mark_mistake(view, box);
}

// Where room is short the icons go, then the last tab's label, and then all but the open one's.
static Button tab_look(const View *view, BrainForm form, int thrift) {
    const bool is_open = forms_of(view->lab)->form == form;
    const bool is_last = form == FORM_TAKE_ALONG;
    const bool has_label = thrift < 2 || (thrift == 2 && !is_last) || (thrift == 3 && is_open);
    const char *label = say(view->words, FORMS[form].label);
    return (Button){has_label ? label : NULL,
                    thrift == 0 || is_last || !has_label ? FORMS[form].icon : NULL,
                    has_label ? NULL : label, .look = is_open ? BUTTON_CHOSEN : BUTTON_PLAIN};
}

static float tabs_width(const View *view, int thrift) {
    float width = -px(view->ui, GAP);
    for (int form = 0; form < COUNT_OF(FORMS); form++) {
        width +=
            button_width(view->ui, tab_look(view, (BrainForm)form, thrift)) + px(view->ui, GAP);
    }
    return width;
}

void forms_tabs_show(const View *view, Box row) {
    Ui *ui = view->ui;
    int thrift = 0;
    while (thrift < 4 && tabs_width(view, thrift) > box_width(row)) {
        thrift++;
    }
    Forms *forms = forms_of(view->lab);
    BrainForm chosen = forms->form;
    for (int form = 0; form < COUNT_OF(FORMS); form++) {
        const Button look = tab_look(view, (BrainForm)form, thrift);
        const Box box = (form == FORM_TAKE_ALONG ? box_cut_right : box_cut_left)(
            &row, button_width(ui, look), px(ui, GAP));
        chosen = button(ui, ID_AT("form", form), box, look) ? (BrainForm)form : chosen;
        if (form == FORM_PYTHON) {
            mark_mistake(view, box);
        }
    }
    if (chosen == FORM_DIAGRAM && forms->form != chosen && !forms->keeps_tabs) {
        ui_focus(ui, ID("as code"));
    }
    forms->likes_python = chosen == FORM_PYTHON || (forms->likes_python && chosen != FORM_BLOCKS);
    forms->form = chosen;
}

bool forms_show(const View *view, Box *box) {
    Ui *ui = view->ui;
    const BrainForm form = forms_of(view->lab)->form;
    const bool is_roomy = box_width(*box) >= px(ui, ROOM_FOR_LARGE_TYPE);
    if (forms_have_tabs(view->lab) && !ui->is_picture) {
        forms_tabs_show(view, box_cut_top(box, ui_target(ui), px(ui, 6)));
    }
    if (form == FORM_BLOCKS) {
        blocks_show(view, *box, NULL);
    } else if (form == FORM_PYTHON) {
        listing_show(view, *box, is_roomy ? SIZE_SENTENCE : SIZE_SMALL_SENTENCE);
    } else if (form == FORM_TAKE_ALONG) {
        take_along_show(view, *box);
    }
    return form != FORM_DIAGRAM;
}
