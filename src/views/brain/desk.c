// Shown: in the brain editor.
#include "views/brain/desk.h"

#include "ui/notices.h"

enum { FREE_PLACE_STEPS = 10 };

static bool is_about_state(const BrainEditing *editing) {
    return editing->sheet == SHEET_STATE || editing->sheet == SHEET_ACTIONS ||
           (editing->sheet == SHEET_SENSES && editing->rule == NO_RULE);
}

static bool is_about_rule(const BrainEditing *editing) {
    return editing->sheet == SHEET_RULE || editing->sheet == SHEET_SOURCES ||
           (editing->sheet == SHEET_SENSES && editing->rule != NO_RULE);
}

void desk_refresh(Desk *desk) {
    desk->brain = open_brain(desk->view);
    const Brain *table = &desk->brain->table;
    BrainEditing *editing = desk->editing;
    if ((is_about_state(editing) && editing->state >= table->state_count) ||
        (is_about_rule(editing) && editing->rule >= table->rule_count) ||
        (editing->arrow_from & ~group_states(table, GROUP_ANY)) != 0) {
        *editing = (BrainEditing){0};
    }
}

void desk_open_sheet(const Desk *desk, Sheet sheet) {
    *desk->editing = (BrainEditing){.sheet = sheet};
    desk->view->lab->inspection.is_open = false;
}

void desk_close_sheet(const Desk *desk) {
    desk_open_sheet(desk, SHEET_NEW_STATES);
    ui_focus(desk->view->ui, ID_AT("sheet", SHEET_NEW_STATES));
}

int desk_chosen_state(const Desk *desk) {
    const BrainEditing *editing = desk->editing;
    if (editing->sheet == SHEET_RULE) {
        return desk->brain->table.rules[editing->rule].to;
    }
    return editing->sheet == SHEET_STATE || editing->sheet == SHEET_ACTIONS ? editing->state : -1;
}

void desk_open_state(const Desk *desk, int state) {
    desk_open_sheet(desk, SHEET_STATE);
    desk->editing->state = state;
}

void desk_open_rule(const Desk *desk, int rule) {
    desk_open_sheet(desk, SHEET_RULE);
    desk->editing->rule = rule;
}

static void tell_limit(const Desk *desk, const char *english, int most) {
    const char *text = say_with(desk->view->words, english, WITH(NUMBER("most", most)));
    notice_post(desk->view->ui, "brain", NOTICE_DONE, text);
}

void desk_add_state(const Desk *desk, Action action, Vec2 place) {
    const int count = desk->brain->table.state_count;
    if (count == MOST_STATES) {
        tell_limit(desk,
                   TRANSLATABLE("What a big brain! It has room for {most} states. Remove one to "
                                "add another."),
                   MOST_STATES);
    } else if (wire_add_state(desk->view, action, place)) {
        desk_open_state(desk, count);
    }
}

void desk_finish_arrow(const Desk *desk, int to) {
    BrainEditing *editing = desk->editing;
    editing->is_aiming = false;
    if (desk->brain->table.rule_count == MOST_RULES) {
        tell_limit(desk,
                   TRANSLATABLE("What a big brain! It has room for {most} rules. Remove one to "
                                "add another."),
                   MOST_RULES);
    } else if ((editing->arrow_from & ~(1U << to)) != 0) {
        desk->view->lab->inspection.is_open = false;
        *editing = (BrainEditing){SHEET_SENSES, to, NO_RULE, .arrow_from = editing->arrow_from,
                                  .arrow_group = editing->arrow_group};
        ui_focus(desk->view->ui, ID_AT("sense", SENSE_SEES_HERO));
    }
}

// States are wide, so room to the side counts for less.
static float elbow_room(const BrainFile *brain, Vec2 place) {
    float room = 2;
    for (int i = 0; i < brain->table.state_count; i++) {
        const Vec2 way = vec_sub(brain->states[i].place, place);
        room = min_float(room, vec_length(vec(way.x * 0.6f, way.y)));
    }
    return room;
}

Vec2 desk_free_place(const Desk *desk) {
    Vec2 best = vec(0.5f, 0.5f);
    for (int y = 0; y <= FREE_PLACE_STEPS; y++) {
        for (int x = 0; x <= FREE_PLACE_STEPS; x++) {
            const Vec2 place = vec((float)x / FREE_PLACE_STEPS, (float)y / FREE_PLACE_STEPS);
            best = elbow_room(desk->brain, place) > elbow_room(desk->brain, best) ? place : best;
        }
    }
    return best;
}

Group rule_group(const BrainFile *brain, int rule) {
    const Rule *it = &brain->table.rules[rule];
    const bool may_be_grouped = brain->rules[rule].is_quiet || brain->table.is_wild;
    const StateSet others = ~(1U << it->to);
    for (Group group = 0; may_be_grouped && (it->from & others) != 0 && group < GROUP_COUNT;
         group++) {
        if ((it->from & others) == (group_states(&brain->table, group) & others)) {
            return group;
        }
    }
    return NO_GROUP;
}

const char *say_group(const View *view, Group group) {
    // TRANSLATORS: the name of a group of states, in a small bubble (keep it short).
    static const char *const LABELS[GROUP_COUNT] = {
        TRANSLATABLE("any state"), TRANSLATABLE("calm ones"), TRANSLATABLE("wary ones")};
    return say(view->words, LABELS[group]);
}

const char *say_arrow(const Desk *desk, StateSet from, Group group, int to) {
    const View *view = desk->view;
    const char *sources = group == NO_GROUP ? NULL : say_group(view, group);
    for (int i = 0; group == NO_GROUP && i < desk->brain->table.state_count; i++) {
        if (state_in(i, from)) {
            const char *label = say_state(view, desk->brain, i);
            sources = sources ? words_join(view->words, sources, ", ", label) : label;
        }
    }
    return say_with(
        view->words, "**{from} → {to}**",
        WITH(TEXT("from", sources ? sources : "?"), TEXT("to", say_state(view, desk->brain, to))));
}

bool rows_choice(Rows *rows, UiId id, const char *text, Colour fill) {
    Ui *ui = rows->ui;
    const TextStyle style = plain(SIZE_SMALL_SENTENCE);
    const float margin = px(ui, 10);
    const float height = text_height(ui, text, box_width(rows->room) - 2 * margin, style) + margin;
    const Box box = rows_take(rows, max_float(ui_target(ui), height));
    rows->room.y0 -= px(ui, 3);
    if (!rows->draws) {
        return false;
    }
    const bool is_tapped = button(ui, id, box, (Button){.fill = fill});
    text_in_box(ui, box_inset(box, margin, 0), text, style);
    return is_tapped;
}
