// The brain editor's sheets for a rule and its conditions.
// Shown: beside the diagram of the brain editor, in a narrow column.
#include "views/brain/desk.h"

#include <string.h>

void rows_rule(Rows *rows, const Desk *desk, int rule) {
    const View *view = desk->view;
    const char *text =
        words_fill(view->words, "{number}. {arrow}\n{when}",
                   WITH(NUMBER("number", rule + 1), TEXT("arrow", say_arrow(desk, rule)),
                        TEXT("when", say_conditions(view, &desk->brain->table.rules[rule].when))));
    const bool was_taken = lab_monster(view->lab)->last_switch.rule == rule;
    if (rows_choice(rows, ID_AT("rule card", rule), text, was_taken ? ACTION_TINT : 0)) {
        desk_open_rule(desk, rule);
        ui_focus(rows->ui, ID("rule sources"));
    }
}

static void choose_condition(const Desk *desk, int condition) {
    desk->editing->sheet = SHEET_SENSES;
    desk->editing->condition = condition;
    ui_focus(desk->view->ui, ID_AT("sense", SENSE_SEES_HERO));
}

// A limit that was one of the monster's own numbers becomes a plain one.
static bool slide_limit(const View *view, Box box, Condition *condition, int index) {
    const Range range = condition_range(condition);
    const Slider look = {.low = range.low, .high = range.high, .step = range.step};
    float limit = condition_limit(view, condition);
    if (!slider(view->ui, ID_AT("limit", index), box, look, &limit).changed) {
        return false;
    }
    condition->right = (Term){.number = limit};
    return true;
}

// True if it has changed `when`.
static bool show_condition_tools(const View *view, Box row, Conditions *when, int index) {
    Ui *ui = view->ui;
    Condition *condition = &when->each[index];
    const float gap = px(ui, 4);
    const Button remove = {.icon = "icons/cross", .hint = say(view->words, "Leave this out")};
    if (when->count > 1 &&
        button(ui, ID_AT("leave out", index), box_cut_right(&row, ui_target(ui), gap), remove)) {
        when->count--;
        memmove(condition, condition + 1, (size_t)(when->count - index) * sizeof *condition);
        return true;
    }
    const char *opposite = say(view->words, "The opposite");
    const bool slides = condition_compares(condition);
    const Button turn = {slides ? NULL : opposite, "icons/swap", .hint = slides ? opposite : NULL};
    const Box turn_box = slides ? box_cut_right(&row, ui_target(ui), gap) : row;
    const bool has_slid = slides && slide_limit(view, row, condition, index);
    if (button(ui, ID_AT("opposite", index), turn_box, turn)) {
        *condition = condition_opposite(*condition);
        return true;
    }
    return has_slid;
}

static void show_conditions(Rows *rows, const Desk *desk, int rule) {
    const View *view = desk->view;
    const Conditions *when = &desk->brain->table.rules[rule].when;
    for (int i = 0; i < when->count; i++) {
        rows_heading(rows, say(view->words, i == 0 ? TRANSLATABLE("when this is true:")
                                                   : TRANSLATABLE("and this too:")));
        if (rows_choice(rows, ID_AT("condition", i), say_condition(view, &when->each[i]),
                        NOTE_TINT)) {
            choose_condition(desk, i);
        }
        const Box row = rows_take(rows, ui_target(rows->ui));
        Conditions changed = *when;
        if (rows->draws && show_condition_tools(view, row, &changed, i)) {
            wire_set_conditions(desk_subject(desk), rule, changed);
            edit_commit(view);
        }
    }
    const Button more = {say(view->words, "and …"), .icon = "icons/plus",
                         .disabled = when->count == MOST_CONDITIONS};
    if (rows_button(rows, ID("and"), more)) {
        choose_condition(desk, when->count);
    }
}

static void show_rank(Rows *rows, const Desk *desk, int rule) {
    const View *view = desk->view;
    const int count = desk->brain->table.rule_count;
    Box row = rows_take(rows, ui_target(rows->ui));
    for (int way = 1; rows->draws && way >= -1; way -= 2) {
        const Button look = {.icon = way < 0 ? "icons/up" : "icons/down",
                             .hint = say(view->words, way < 0 ? TRANSLATABLE("Test it earlier")
                                                              : TRANSLATABLE("Test it later")),
                             .disabled = rule + way < 0 || rule + way >= count};
        const Box box = box_cut_right(&row, ui_target(rows->ui), px(rows->ui, 4));
        if (button(rows->ui, way < 0 ? ID("earlier") : ID("later"), box, look)) {
            wire_move_rule(desk_subject(desk), rule, rule + way);
            edit_commit(view);
            desk->editing->rule = rule + way;
        }
    }
    if (rows->draws) {
        const Filler *fillers = WITH(NUMBER("number", rule + 1), NUMBER("count", count));
        text_in_box(rows->ui, row, say_with(view->words, "Rule {number} of {count}", fillers),
                    strong(SIZE_LABEL, ALIGN_LEFT));
    }
}

void rule_sheet(Rows *rows, void *data) {
    const Desk *desk = data;
    const View *view = desk->view;
    const int index = desk->editing->rule;
    const Rule *rule = &desk->brain->table.rules[index];
    if (rows_choice(rows, ID("rule sources"), say_arrow(desk, index), 0)) {
        desk->editing->sheet = SHEET_SOURCES;
        ui_focus(rows->ui, ID("sources done"));
    }
    show_conditions(rows, desk, index);
    const Button remove = {.icon = "icons/bin", .hint = say(view->words, "Remove this rule")};
    if (rows_button(rows, ID("rule remove"), remove)) {
        wire_remove_rule(desk_subject(desk), index);
        edit_commit(view);
        desk_close_sheet(desk);
    }
    show_rank(rows, desk, index);
    if (rows_toggle(rows, ID("rule at once"), say(view->words, "At once, without thinking"),
                    rule->every_tick)) {
        wire_set_flag(desk_subject(desk), index, RULE_AT_ONCE, !rule->every_tick);
        edit_commit(view);
    }
    if (rows_toggle(rows, ID("rule calls"), say(view->words, "It calls the others"), rule->calls)) {
        wire_set_flag(desk_subject(desk), index, RULE_CALLS, !rule->calls);
        edit_commit(view);
    }
}

static void take_condition(const Desk *desk, Condition condition) {
    const BrainEditing editing = *desk->editing;
    if (editing.rule == NO_RULE) {
        const Conditions when = {{condition}, 1};
        // After a lesson's first rule, the stage's hand asks for it to be tried out.
        Lab *lab = desk->view->lab;
        lab->has_moved_hero &= lab_is_in_workshop(lab) || has_own_rule(desk->brain);
        wire_add_rule(desk_subject(desk), editing.arrow_from, editing.arrow_group, editing.state,
                      when);
        if (edit_commit(desk->view)) {
            desk_open_rule(desk, 0);
        }
    } else {
        Conditions when = desk->brain->table.rules[editing.rule].when;
        const int index = min_int(editing.condition, when.count);
        when.each[index] = condition;
        when.count = max_int(when.count, index + 1);
        wire_set_conditions(desk_subject(desk), editing.rule, when);
        edit_commit(desk->view);
        desk_open_rule(desk, editing.rule);
    }
    ui_focus(desk->view->ui, ID_AT("condition", editing.condition));
}

void senses_sheet(Rows *rows, void *data) {
    const Desk *desk = data;
    rows_heading(rows, say(desk->view->words, "When does it switch?"));
    Condition offers[SENSE_COUNT];
    const int count = offered_conditions(desk->view, offers);
    for (int i = 0; i < count; i++) {
        if (rows_choice(rows, ID_AT("sense", offers[i].left.index),
                        say_condition(desk->view, &offers[i]), NOTE_TINT)) {
            take_condition(desk, offers[i]);
        }
    }
}

void sources_sheet(Rows *rows, void *data) {
    const Desk *desk = data;
    const View *view = desk->view;
    const int index = desk->editing->rule;
    const Rule *rule = &desk->brain->table.rules[index];
    rows_heading(rows, say(view->words, "Where does the arrow start?"));
    for (int state = 0; state < desk->brain->table.state_count; state++) {
        const StateSet changed = rule->from ^ 1U << state;
        if (state != rule->to &&
            rows_toggle(rows, ID_AT("source", state), say_state(view, desk->brain, state),
                        state_in(state, rule->from)) &&
            changed != 0) {
            wire_set_sources(desk_subject(desk), index, changed);
            edit_commit(view);
        }
    }
    const Button done = {say(view->words, "Done"), "icons/check", .look = BUTTON_PRIMARY};
    if (rows_button(rows, ID("sources done"), done)) {
        desk_open_rule(desk, index);
        ui_focus(rows->ui, ID("rule sources"));
    }
}

void order_sheet(Rows *rows, void *data) {
    const Desk *desk = data;
    Words *words = desk->view->words;
    const int count = desk->brain->table.rule_count;
    rows_heading(rows, say(words, "All rules"));
    rows_text(rows,
              say(words, count == 0
                             ? TRANSLATABLE("There are none yet. Draw an arrow!")
                             : TRANSLATABLE("The first true rule wins. Tap one to move it.")),
              plain(SIZE_SMALL_SENTENCE));
    for (int i = 0; i < count; i++) {
        rows_rule(rows, desk, i);
    }
}
