// The brain editor's sheets for a state and its action.
// Shown: beside the diagram of the brain editor, in a narrow column.
#include "views/brain/desk.h"

#include "ui/typing.h"
#include "views/instruments/diagram.h"

enum { LONGEST_NAME = 12, OFFERS_IN_A_ROW = 2 };

static void show_offer(Desk *desk, Box box, Action action) {
    const View *view = desk->view;
    Ui *ui = view->ui;
    const ActionRow note = ACTIONS[action];
    const Touch touch =
        ui_area(ui, ID_AT("new state", (int)action), box, AREA_FOCUS | AREA_DRAG | AREA_SIDEWAYS);
    if (touch.held || touch.tapped) {
        desk->carried = (Carried){touch, action};
    } else if (touch.hovered || touch.focused) {
        ui_hint(ui, box, say_lesson(view, note.job));
    }
    diagram_draw_state(ui, box_around(box_centre(box), box_width(box) - px(ui, 8), px(ui, 36)),
                       say(view->words, note.label), note.colour, false,
                       touch.hovered ? note.colour : 0);
}

void new_states_sheet(Rows *rows, void *data) {
    Desk *desk = data;
    rows_heading(rows, say(desk->view->words, "New states"));
    rows_text(rows, say(desk->view->words, "Drag one onto the diagram."),
              plain(SIZE_SMALL_SENTENCE));
    Action offers[ACTION_COUNT];
    const int count = offered_actions(desk->view, offers);
    const int row_count = (count + OFFERS_IN_A_ROW - 1) / OFFERS_IN_A_ROW;
    const Box grid = rows_take(rows, ui_target(rows->ui) * (float)row_count);
    for (int i = 0; rows->draws && i < count; i++) {
        show_offer(desk, box_grid_part(grid, OFFERS_IN_A_ROW, row_count, 0, i), offers[i]);
    }
}

static void show_name(Rows *rows, const Desk *desk, int state) {
    const View *view = desk->view;
    const Box box = rows_take(rows, ui_target(rows->ui));
    const char *label = desk->brain->states[state].label;
    const ActionRow usual = ACTIONS[desk->brain->table.actions[state]];
    const TextField field = {label[0] == '\0' ? "" : say(view->words, label),
                             say(view->words, "Its name"), LONGEST_NAME,
                             .is_suggestion = same_name(label, usual.label)};
    const char *typed = rows->draws ? text_field(rows->ui, ID("state name"), box, field) : NULL;
    if (typed != NULL) {
        wire_name_state(desk_subject(desk), state, typed);
        edit_commit(view);
    }
}

static void list_ways_out(Rows *rows, const Desk *desk, int state) {
    bool has_heading = false;
    for (int i = 0; i < desk->brain->table.rule_count; i++) {
        if (state_in(state, desk->brain->table.rules[i].from)) {
            if (!has_heading) {
                rows_heading(rows, say(desk->view->words, "Ways out"));
                has_heading = true;
            }
            rows_rule(rows, desk, i);
        }
    }
}

void state_sheet(Rows *rows, void *data) {
    const Desk *desk = data;
    const View *view = desk->view;
    Words *words = view->words;
    const Brain *table = &desk->brain->table;
    const int state = desk->editing->state;
    show_name(rows, desk, state);
    rows_heading(rows, say(words, "Its job"));
    const StateNote *note = &desk->brain->states[state];
    if (rows_choice(rows, ID("state job"), say_lesson(view, note->job),
                    colour_mix(note->colour, WHITE, 0.65f))) {
        desk->editing->sheet = SHEET_ACTIONS;
        ui_focus(rows->ui, ID_AT("action", (int)table->actions[state]));
    }
    const bool is_wary = state_in(state, table->hunting);
    if (rows_toggle(rows, ID("state wary"), say(words, "Wary: it looks all round"), is_wary)) {
        wire_set_hunting(desk_subject(desk), state, !is_wary);
        edit_commit(view);
    }
    const Button start = {say(words, "It starts here"), "icons/flag", .disabled = state == 0};
    if (rows_button(rows, ID("state first"), start)) {
        wire_start_in(desk_subject(desk), state);
        edit_commit(view);
        desk_open_state(desk, 0);
        ui_focus(rows->ui, ID("state wary"));
    }
    const Button remove = {.icon = "icons/bin",
                           .hint = say(words, "Remove this state"),
                           .disabled = table->state_count == 1};
    if (rows_button(rows, ID("state remove"), remove)) {
        wire_remove_state(desk_subject(desk), state);
        edit_commit(view);
        desk_close_sheet(desk);
    }
    list_ways_out(rows, desk, state);
}

void actions_sheet(Rows *rows, void *data) {
    const Desk *desk = data;
    const View *view = desk->view;
    const int state = desk->editing->state;
    rows_heading(rows, say(view->words, "What does it do here?"));
    Action offers[ACTION_COUNT];
    const int count = offered_actions(view, offers);
    for (int i = 0; i < count; i++) {
        const Action action = offers[i];
        const ActionRow note = ACTIONS[action];
        if (rows_choice(rows, ID_AT("action", (int)action), say_lesson(view, note.job),
                        colour_mix(note.colour, WHITE, 0.65f))) {
            wire_set_action(desk_subject(desk), state, action);
            edit_commit(view);
            desk_open_state(desk, state);
            ui_focus(rows->ui, ID("state job"));
        }
    }
}

void starters_sheet(Rows *rows, void *data) {
    static const struct {
        const char *brain, *text;
    } STARTERS[] = {
        {"hunter", TRANSLATABLE("**The spider** strolls, hunts and searches.")},
        {"guardian", TRANSLATABLE("**The guardian** keeps its post.")},
        {"shy", TRANSLATABLE("**The shy monster** eats, sleeps and hides.")},
        {NULL, TRANSLATABLE("**An empty brain** is all yours.")},
    };
    const Desk *desk = data;
    const View *view = desk->view;
    const Names brains = bestiary_brains(view->lab->scene->context.bestiary);
    rows_heading(rows, say(view->words, "Start with another brain"));
    for (int i = 0; i < COUNT_OF(STARTERS); i++) {
        const char *name = STARTERS[i].brain;
        if ((name == NULL || names_find(brains, name) >= 0) &&
            rows_choice(rows, ID_AT("starter", i), say(view->words, STARTERS[i].text), 0)) {
            wire_start_from(desk_subject(desk), name);
            edit_commit(view);
            desk_close_sheet(desk);
        }
    }
    rows_text(rows, say(view->words, "Undo brings your own brain back."),
              plain(SIZE_SMALL_SENTENCE));
}
