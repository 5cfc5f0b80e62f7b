// What the parts of the brain editor share in one frame.
#pragma once

#include "sim/brain_hints.h"
#include "ui/rows.h"
#include "views/brain/sentences.h"
#include "views/brain/sheets.h"
#include "views/editing.h"

enum { STATES_IN_A_ROW = 3 }; // what the diagram makes room for

// A new state on its way from the sheet to the diagram.
typedef struct {
    Touch touch;
    Action action;
} Carried;

typedef struct {
    const View *view;
    BrainEditing *editing;
    const BrainFile *brain; // as it was before any edit that this part makes
    Box window;             // of the diagram
    Box centres;            // the part of it that a state's place is measured in
    Vec2 state_size;
    Carried carried;
    Hints hints;
} Desk;

static inline Subject desk_subject(const Desk *desk) {
    return lab_subject(desk->view->lab);
}

// desk.c
void desk_refresh(Desk *desk); // after an edit, an undo or the choice of another monster
void desk_open_sheet(const Desk *desk, Sheet sheet);
void desk_close_sheet(const Desk *desk); // whose subject is gone
int desk_chosen_state(const Desk *desk); // the one that has the knob for a new arrow, or -1
void desk_open_state(const Desk *desk, int state);
void desk_open_rule(const Desk *desk, int rule);
void desk_add_state(const Desk *desk, Action action, Vec2 place);
void desk_finish_arrow(const Desk *desk, int to);
Vec2 desk_free_place(const Desk *desk);
bool has_own_rule(const BrainFile *brain);
Group rule_group(const BrainFile *brain, int rule); // that it starts from, or NO_GROUP
const char *say_group(const View *view, Group group);
const char *say_arrow(const Desk *desk, int index); // of a rule

// canvas.c
void canvas_show(Desk *desk, Box box);
void canvas_take_carried(const Desk *desk);

// invitation.c
void invitation_draw(const Desk *desk);

// Each of these is a RowsFunction whose data is the desk. state_sheets.c:
void new_states_sheet(Rows *rows, void *data);
void state_sheet(Rows *rows, void *data);
void actions_sheet(Rows *rows, void *data);
void starters_sheet(Rows *rows, void *data);
// rule_sheets.c
void rule_sheet(Rows *rows, void *data);
void senses_sheet(Rows *rows, void *data);
void sources_sheet(Rows *rows, void *data);
void order_sheet(Rows *rows, void *data);
void rows_rule(Rows *rows, const Desk *desk, int rule); // a card that opens it
// A button that holds a sentence or two.
bool rows_choice(Rows *rows, UiId id, const char *text, Colour fill);
