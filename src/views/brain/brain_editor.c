// The instrument in which a child changes a brain.
// Shown: in the brain editor, on its sheets and buttons.
#include "views/brain/desk.h"

#include "views/brain/python_editor.h"
#include "views/code/blocks.h"
#include "views/code/forms.h"
#include "views/code/take_along.h"
#include "views/instruments.h"
#include "views/instruments/reasons.h"

enum {
    LEAST_SHEET_TARGETS = 7,
    SHEET_WIDTH = 350,
    WHY_WIDTH = 290,
    BAR_HEIGHT = 50,
    TOOL_GAP = 4,
    PADDING = 10
};

// With larger type than this, long words would not fit the narrow sheet.
static float sheet_zoom(const Ui *ui) {
    return ui->is_compact ? 1 : min_float(ui->comfort.text_scale, 1.2f);
}

static const struct {
    RowsFunction rows;
    const char *title; // NULL where it is the name of a state or an arrow
} SHEETS[SHEET_COUNT] = {
    [SHEET_NEW_STATES] = {new_states_sheet, TRANSLATABLE("New states")},
    [SHEET_STATE] = {state_sheet, NULL},
    [SHEET_ACTIONS] = {actions_sheet, TRANSLATABLE("What does it do here?")},
    [SHEET_RULE] = {rule_sheet, NULL},
    [SHEET_SENSES] = {senses_sheet, TRANSLATABLE("When does it switch?")},
    [SHEET_SOURCES] = {sources_sheet, TRANSLATABLE("Where does the arrow start?")},
    [SHEET_ORDER] = {order_sheet, TRANSLATABLE("All rules")},
    [SHEET_STARTERS] = {starters_sheet, TRANSLATABLE("Start with another brain")}};

static void show_tool(const Desk *desk, Box *row, Sheet sheet, const char *icon) {
    Ui *ui = desk->view->ui;
    const bool is_open = desk->editing->sheet == sheet;
    const char *hint = sheet == SHEET_WHY ? TRANSLATABLE("Why?") : SHEETS[sheet].title;
    const Button look = {.icon = icon,
                         .hint = say(desk->view->words, hint),
                         .look = is_open ? BUTTON_CHOSEN : BUTTON_PLAIN,
                         .once = true};
    if (button(ui, ID_AT("sheet", (int)sheet), box_cut_right(row, ui_target(ui), px(ui, TOOL_GAP)),
               look)) {
        desk_open_sheet(desk, is_open ? SHEET_NONE : sheet);
    }
}

// Where it is narrow, the hint has a row of its own.
static float bar_height(const Ui *ui) {
    return ui->is_compact ? 2 * ui_target(ui) + px(ui, TOOL_GAP)
                          : max_float(ui_target(ui), px(ui, BAR_HEIGHT));
}

// Only the workshop offers other brains, and it has undo in its own bar.
static void show_bar(Desk *desk, Box bar) {
    const View *view = desk->view;
    const bool is_puzzle = lab_is_puzzle(view->lab);
    Box row = view->ui->is_compact
                  ? box_cut_bottom(&bar, ui_target(view->ui), px(view->ui, TOOL_GAP))
                  : box_rounded(box_inset(bar, 0, (box_height(bar) - ui_target(view->ui)) / 2));
    if (lab_is_in_workshop(view->lab)) {
        show_tool(desk, &row, SHEET_STARTERS, "icons/spider");
    } else if (!forms_have_tabs(view->lab)) {
        edit_show_undo(view, &row);
        desk_refresh(desk);
    }
    if (!forms_have_tabs(view->lab)) {
        forms_button_show(view, box_cut_right(&row, ui_target(view->ui), px(view->ui, TOOL_GAP)));
    }
    if (forms_of(view->lab)->form != FORM_DIAGRAM) {
        desk_open_sheet(desk, SHEET_NONE);
    }
    if (!is_puzzle || desk->brain->table.state_count > 2) {
        show_tool(desk, &row, SHEET_WHY, "icons/guess");
    }
    if (!is_puzzle || ui_has_reader(view->ui)) {
        show_tool(desk, &row, SHEET_ORDER, "icons/list");
    }
    desk->hints = hints_to_show(desk);
    bar.x1 = view->ui->is_compact ? bar.x1 : row.x1;
    hint_bar_show(desk, bar);
}

static void show_bin(const Desk *desk, Box *row) {
    const View *view = desk->view;
    const BrainEditing *editing = desk->editing;
    const bool is_rule = editing->sheet == SHEET_RULE;
    if (!is_rule && (editing->sheet != SHEET_STATE || !desk->parts.states ||
                     desk->brain->table.state_count == 1)) {
        return;
    }
    const Button look = {.icon = "icons/bin",
                         .hint = say(view->words, is_rule ? TRANSLATABLE("Remove this rule")
                                                          : TRANSLATABLE("Remove this state")),
                         .look = BUTTON_QUIET};
    const Box box = box_cut_right(row, ui_target(view->ui), 0);
    if (button(view->ui, is_rule ? ID("rule remove") : ID("state remove"), box, look) ||
        ui_key(view->ui, KEY_DELETE)) {
        (is_rule ? wire_remove_rule : wire_remove_state)(desk_subject(desk),
                                                         is_rule ? editing->rule : editing->state);
        edit_commit(view);
        desk_close_sheet(desk);
    }
}

// Takes its room from the top of `box`.
static void show_head(const Desk *desk, Box *box) {
    const View *view = desk->view;
    Ui *ui = view->ui;
    const BrainEditing *editing = desk->editing;
    const char *title = editing->sheet == SHEET_RULE ? say_arrow(desk, editing->rule)
                        : editing->sheet == SHEET_STATE
                            ? say_state(view, desk->brain, editing->state)
                            : say(view->words, SHEETS[editing->sheet].title);
    const float words =
        text_height(ui, title, box_width(*box) - 2 * ui_target(ui), strong(SIZE_LABEL, ALIGN_LEFT));
    Box row = box_cut_top(box, max_float(ui_target(ui), words), 0);
    const Box corner = box_cut_right(&row, ui_target(ui), 0);
    const Button close = {
        .icon = "icons/cross", .hint = say(view->words, "Close"), .look = BUTTON_QUIET};
    show_bin(desk, &row);
    text_squeezed(ui, row, title, (TextStyle){SIZE_SENTENCE, ACTION, true, ALIGN_LEFT});
    if (button(ui, ID("close sheet"), corner, close)) {
        desk_close_sheet(desk);
    }
}

// Kept from one sheet to the next, until none is open.
typedef struct {
    bool is_taken, is_left;
    float drop; // of its top edge, as a share of the window's height
} SheetPlace;

static Box box_in_place(Box window, Vec2 size, SheetPlace place) {
    const float drop =
        min_float(roundf(place.drop * box_height(window)), box_height(window) - size.y);
    return box_at(place.is_left ? window.x0 : window.x1 - size.x, window.y0 + drop, size.x, size.y);
}

static SheetPlace corner_hiding_least(const Desk *desk, Vec2 size) {
    const float lowest = 1 - size.y / box_height(desk->window);
    SheetPlace best = {0};
    float least = INFINITY;
    for (int corner = 0; corner < 4; corner++) {
        const SheetPlace place = {true, corner % 2 == 0, corner < 2 ? 0 : lowest};
        const float hidden = canvas_hidden_by(desk, box_in_place(desk->window, size, place),
                                              desk_subject_states(desk));
        if (hidden < least) {
            least = hidden;
            best = place;
        }
    }
    return best;
}

// A place is taken only once the diagram has been laid out.
static Box sheet_box(Desk *desk) {
    static const ScratchKind PLACE = {.size = sizeof(SheetPlace)};
    SheetPlace *place = lab_scratch(desk->view->lab, &PLACE);
    Ui *ui = desk->view->ui;
    const RowsFunction rows = SHEETS[desk->editing->sheet].rows;
    if (forms_of(desk->view->lab)->form == FORM_BLOCKS) {
        *place = (SheetPlace){.is_taken = true}; // the rules lie on the left
    }
    if (rows == NULL || (!place->is_taken && box_width(desk->diagram) == 0)) {
        place->is_taken = false;
        return (Box){0};
    }
    const float unit = ui_zoom(ui, sheet_zoom(ui));
    const float width =
        ui->is_compact
            ? box_width(desk->window)
            : min_float(max_float(px(ui, SHEET_WIDTH), LEAST_SHEET_TARGETS * ui_target(ui)),
                        box_width(desk->window));
    const float wanted = rows_height(ui, width - px(ui, PADDING) - px(ui, 4), rows, desk);
    const Vec2 size =
        vec(width, min_float(box_height(desk->window), ui_target(ui) + wanted + px(ui, PADDING)));
    ui->unit = unit;
    if (!place->is_taken) {
        *place = corner_hiding_least(desk, size);
    }
    place->drop = min_float(place->drop, 1 - size.y / box_height(desk->window));
    return box_in_place(desk->window, size, *place);
}

static void show_sheet(Desk *desk) {
    Ui *ui = desk->view->ui;
    const Sheet sheet = desk->editing->sheet;
    const float padding = px(ui, PADDING);
    Box box = desk->sheet;
    ui_area(ui, ID("sheet paper"), box, 0);
    draw_box(ui->draw, box_moved(box_inset(box, -px(ui, 2), -px(ui, 2)), vec(0, px(ui, 2))),
             px(ui, SIZE_CORNER + 2), colour_mix(PAPER, INK, 0.18f));
    draw_box(ui->draw, box, px(ui, SIZE_CORNER), WHITE);
    box = (Box){box.x0 + padding, box.y0 + px(ui, 2), box.x1 - px(ui, 4), box.y1 - padding / 2};
    show_head(desk, &box);
    if (desk->editing->sheet == sheet) {
        rows_show(ui, ID_AT("brain sheet", (int)sheet), box, SHEETS[sheet].rows, desk);
    }
}

BrainEditing *brain_editing_of(Lab *lab) {
    static const ScratchKind EDITING = {.size = sizeof(BrainEditing)};
    return lab_scratch(lab, &EDITING);
}

static void show_diagram(Desk *desk, Box box) {
    const View *view = desk->view;
    Ui *ui = view->ui;
    const Box bar = box_cut_bottom(&box, bar_height(ui), px(ui, 6));
    const bool asks_why = desk->editing->sheet == SHEET_WHY;
    const Box reasons =
        !asks_why        ? box
        : ui->is_compact ? box_cut_bottom(&box, floorf(box_height(box) * 0.45f), px(ui, TOOL_GAP))
                         : box_cut_right(&box, px(ui, WHY_WIDTH), px(ui, PADDING));
    desk->hints = hints_to_show(desk);
    desk->window = box;
    desk->sheet = sheet_box(desk);
    const BrainEditing before = *desk->editing;
    canvas_show(desk);
    desk_refresh(desk);
    if (desk->editing->sheet != before.sheet || desk->editing->rule != before.rule ||
        desk->editing->state != before.state || box_width(desk->sheet) == 0) {
        desk->sheet = sheet_box(desk);
    }
    const float unit = ui_zoom(ui, sheet_zoom(ui));
    if (asks_why) {
        (view->lab->inspection.is_open ? reasons_show : reasons_show_briefly)(view, reasons);
    } else if (SHEETS[desk->editing->sheet].rows != NULL) {
        show_sheet(desk);
    }
    ui->unit = unit;
    canvas_take_carried(desk);
    desk_refresh(desk);
    show_bar(desk, bar);
    invitation_draw(desk);
}

// A tap on a block opens the sheet that a tap on its arrow or its state would.
static void show_blocks(Desk *desk, Box box) {
    const View *view = desk->view;
    const BrainEditing *editing = desk->editing;
    const bool is_rule = desk_chosen_state(desk) < 0;
    BlockChoice choice = {.has_open = editing->sheet != SHEET_NONE,
                          .open = {is_rule, is_rule ? editing->rule : editing->state}};
    blocks_show(view, box, &choice);
    if (choice.was_tapped) {
        (choice.tapped.is_rule ? desk_open_rule : desk_open_state)(desk, choice.tapped.index);
        ui_focus(view->ui, ID("close sheet"));
    }
    desk->window = box;
    desk->sheet = sheet_box(desk);
    const float unit = ui_zoom(view->ui, sheet_zoom(view->ui));
    if (SHEETS[desk->editing->sheet].rows != NULL) {
        show_sheet(desk);
    }
    view->ui->unit = unit;
    if (desk->editing->is_aiming) {
        forms_of(view->lab)->form = FORM_DIAGRAM;
    }
}

static void show_tabs(Desk *desk, Box row) {
    const View *view = desk->view;
    const BrainForm form = forms_of(view->lab)->form;
    if (!lab_is_in_workshop(view->lab)) {
        edit_show_undo(view, &row);
    }
    forms_tabs_show(view, row);
    if (forms_of(view->lab)->form != form) {
        desk_open_sheet(desk, SHEET_NONE);
    }
}

static void cut_note(const View *view, Box *box, const char *text, Colour tint) {
    Ui *ui = view->ui;
    const TextStyle style = plain(SIZE_LABEL);
    const float padding = px(ui, PADDING);
    const Box note =
        box_cut_top(box, text_height(ui, text, box_width(*box) - 2 * padding, style) + padding,
                    px(ui, TOOL_GAP));
    draw_box(ui->draw, note, padding, tint);
    text_in_box(ui, box_inset(note, padding, 0), text, style);
}

// Whoever comes back to a text of their own goes on with it.
static void show_editor(const View *view, Box whole, bool is_for_python) {
    Ui *ui = view->ui;
    card(ui, whole);
    Box box = box_inset(whole, px(ui, 8), px(ui, 8));
    if (lab_world(view->lab)->monster_count == 0) {
        text_in_box(ui, box, say(view->words, "A brain needs a monster. Put one on the map first."),
                    strong(SIZE_SENTENCE, ALIGN_CENTRE));
        return;
    }
    const BrainFile *brain = open_brain(view);
    const bool was_typed = brain->draft != NULL || tree_get(brain->tree, "python") != NULL;
    forms_begin(view->lab, is_for_python || was_typed ? FORM_PYTHON : FORM_DIAGRAM, is_for_python);
    const BrainForm form = forms_of(view->lab)->form;
    Desk desk = {
        .view = view, .editing = brain_editing_of(view->lab), .parts = offered_parts(view)};
    if (form == FORM_PYTHON) {
        python_editor_take_typing(view);
    }
    if (forms_have_tabs(view->lab)) {
        show_tabs(&desk, box_cut_top(&box, ui_target(ui), px(ui, 6)));
    }
    desk_refresh(&desk);
    if (brain_editing_is_open(desk.editing) && ui_key(ui, KEY_ESCAPE)) {
        desk_close_sheet(&desk);
    }
    if (desk.brain->draft != NULL && form <= FORM_BLOCKS) {
        cut_note(view, &box,
                 say(view->words, "Your Python has a mistake. This is the last brain that worked."),
                 BAD_TINT);
    } else if (form == FORM_BLOCKS) {
        cut_note(
            view, &box,
            say(view->words, "Tap a block to change it. Add rules in the diagram or in Python."),
            ACTION_TINT);
    }
    if (form == FORM_DIAGRAM) {
        show_diagram(&desk, box);
    } else if (form == FORM_BLOCKS) {
        show_blocks(&desk, box);
    } else if (form == FORM_PYTHON) {
        python_editor_show(view, box, whole);
    } else {
        take_along_show(view, box);
    }
}

static void brain_editor_show(const View *view, Box box) {
    show_editor(view, box, false);
}

static void python_first_show(const View *view, Box box) {
    show_editor(view, box, true);
}

// TRANSLATORS: on a tab (one or two short words).
const Instrument BRAIN_EDITOR = {"brain_editor", TRANSLATABLE("Its brain"),
                                 .show = brain_editor_show, .needs_room = true};
const Instrument PYTHON_EDITOR = {"python_editor", TRANSLATABLE("Its code"),
                                  .show = python_first_show, .needs_room = true};
