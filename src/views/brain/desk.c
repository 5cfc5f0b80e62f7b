// What the parts of the brain editor share in one frame.
// Shown: in the brain editor.
#include "views/brain/desk.h"

#include <float.h>
#include <string.h>

enum { FREE_PLACE_ROWS = 50, MOST_LISTED_SOURCES = 3 };

static const float PLENTY_OF_ROOM = 2;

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

void desk_add_state(const Desk *desk, Action action, Vec2 place) {
    const int count = desk->brain->table.state_count;
    if (count == MOST_STATES) {
        edit_advise_limit(
            desk->view,
            TRANSLATABLE("What a big brain! It has room for {most} states. Remove one to "
                         "add another."),
            MOST_STATES);
        return;
    }
    wire_add_state(desk_subject(desk), action, place);
    if (edit_commit(desk->view)) {
        desk_open_state(desk, count);
    }
}

void desk_finish_arrow(const Desk *desk, int to) {
    BrainEditing *editing = desk->editing;
    editing->is_aiming = false;
    if (desk->brain->table.rule_count == MOST_RULES) {
        edit_advise_limit(
            desk->view,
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

// To the nearest state, counted in widths or heights of a state. An arrow needs more of the latter.
static float elbow_room(const Desk *desk, Vec2 place) {
    const Vec2 scale = vec(box_width(desk->centres) / desk->state_size.x,
                           box_height(desk->centres) / desk->state_size.y * 0.7f);
    float room = FLT_MAX;
    for (int i = 0; i < desk->brain->table.state_count; i++) {
        const Vec2 way = vec_sub(desk->brain->states[i].place, place);
        room = min_float(room, max_float(fabsf(way.x) * scale.x, fabsf(way.y) * scale.y));
    }
    return room;
}

// The topmost place with plenty of room, or else the one with the most.
Vec2 desk_free_place(const Desk *desk) {
    Vec2 best = vec(0, 0);
    float most = 0;
    for (int y = 0; y <= FREE_PLACE_ROWS; y++) {
        for (int x = 0; x < STATES_IN_A_ROW; x++) {
            const Vec2 place = vec((float)x / (STATES_IN_A_ROW - 1), (float)y / FREE_PLACE_ROWS);
            const float room = min_float(elbow_room(desk, place), PLENTY_OF_ROOM);
            best = room > most ? place : best;
            most = max_float(most, room);
        }
    }
    return best;
}

bool has_own_rule(const BrainFile *brain) {
    for (int i = 0; i < brain->table.rule_count; i++) {
        if (strcmp(brain->rules[i].why, OWN_RULE) == 0) {
            return true;
        }
    }
    return false;
}

static Group group_of_sources(const Brain *table, const Rule *rule) {
    const StateSet others = ~(1U << rule->to);
    for (Group group = 0; (rule->from & others) != 0 && group < GROUP_COUNT; group++) {
        if ((rule->from & others) == (group_states(table, group) & others)) {
            return group;
        }
    }
    return NO_GROUP;
}

Group rule_group(const BrainFile *brain, int rule) {
    const bool may_be_grouped =
        brain->rules[rule].is_quiet || brain_requires(&brain->table, REQUIRES_NEEDS);
    return may_be_grouped ? group_of_sources(&brain->table, &brain->table.rules[rule]) : NO_GROUP;
}

const char *say_group(const View *view, Group group) {
    // TRANSLATORS: the name of a group of states, in a small bubble (keep it short).
    static const char *const LABELS[GROUP_COUNT] = {
        TRANSLATABLE("any state"), TRANSLATABLE("calm ones"), TRANSLATABLE("wary ones")};
    return say(view->words, LABELS[group]);
}

// Many states read better as their group, even where each has an arrow of its own.
const char *say_arrow(const Desk *desk, int index) {
    const View *view = desk->view;
    const Brain *table = &desk->brain->table;
    const Rule *rule = &table->rules[index];
    const char *sources = "?";
    int count = 0;
    for (int i = 0; i < table->state_count; i++) {
        if (state_in(i, rule->from)) {
            const char *label = say_state(view, desk->brain, i);
            sources = count++ > 0 ? words_join(view->words, sources, ", ", label) : label;
        }
    }
    const Group group = count > MOST_LISTED_SOURCES ? group_of_sources(table, rule)
                                                    : rule_group(desk->brain, index);
    return say_with(view->words, "**{from} → {to}**",
                    WITH(TEXT("from", group == NO_GROUP ? sources : say_group(view, group)),
                         TEXT("to", say_state(view, desk->brain, rule->to))));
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
