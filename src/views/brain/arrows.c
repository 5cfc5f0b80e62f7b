// The arrows of the brain editor's diagram.
#include "views/brain/canvas.h"

#include "views/instruments/diagram.h"

enum { MOST_RULES_AT_A_GLANCE = 30, TAIL_COUNT = MOST_STATES + GROUP_COUNT };

// Where an arrow starts: at a group, or else at a state.
typedef struct {
    Group group;
    int state;
} Tail;

static bool is_drawn_as(const BrainFile *brain, int index, Tail tail, int to) {
    const Rule *rule = &brain->table.rules[index];
    return rule->to == to && rule_group(brain, index) == tail.group &&
           (tail.group != NO_GROUP || state_in(tail.state, rule->from));
}

static int open_rule(const BrainEditing *editing) {
    const Sheet sheet = editing->sheet;
    return sheet == SHEET_RULE || sheet == SHEET_SENSES || sheet == SHEET_SOURCES ? editing->rule
                                                                                  : NO_RULE;
}

// As in the diagram, a quiet arrow shows only where somebody is looking. In a large brain that goes
// for all arrows.
static void gather_arrows(Canvas *canvas) {
    const Desk *desk = canvas->desk;
    const int chosen = desk_chosen_state(desk);
    const int looked_at = chosen >= 0 ? chosen : lab_monster(desk->view->lab)->state;
    const bool is_crowded = desk->brain->table.rule_count > MOST_RULES_AT_A_GLANCE;
    for (int i = 0; i < desk->brain->table.rule_count; i++) {
        const Rule *rule = &desk->brain->table.rules[i];
        const Group group = rule_group(desk->brain, i);
        const bool is_open = i == open_rule(desk->editing);
        const bool shows = !is_crowded || is_open || rule->to == looked_at;
        if (group != NO_GROUP && shows) {
            canvas->group_targets[group] |= 1U << rule->to;
        }
        for (int from = 0; group == NO_GROUP && from < canvas->layout.count; from++) {
            const StateSet target = (StateSet)state_in(from, rule->from) << rule->to;
            if (from == rule->to) {
                continue; // a rule that keeps it in its state
            }
            if (!desk->brain->rules[i].is_quiet) {
                canvas->targets[from] |= shows || from == looked_at ? target : 0;
            } else if (from == looked_at || is_open) {
                canvas->quiet_targets[from] |= target;
            }
        }
    }
}

static void route(const Canvas *canvas, Tail tail, int to, Vec2 points[ARROW_POINTS]) {
    if (tail.group == NO_GROUP) {
        const StateSet back = canvas->targets[to] | canvas->quiet_targets[to];
        graph_arrow(&canvas->layout, tail.state, to, state_in(tail.state, back) ? 11 : 0, points);
        return;
    }
    // The group stands in for a state: a spare one, if there is one.
    GraphLayout layout = canvas->layout;
    const int slot = layout.count < MOST_STATES ? layout.count++ : (to + 1) % MOST_STATES;
    layout.states[slot] = canvas->groups[tail.group];
    graph_arrow(&layout, slot, to, 0, points);
}

static void draw_unfinished_arrow(const Canvas *canvas) {
    const BrainEditing *editing = canvas->desk->editing;
    if (editing->sheet != SHEET_SENSES || editing->rule != NO_RULE) {
        return;
    }
    const Tail tail = {editing->arrow_group, lowest_state(editing->arrow_from)};
    Vec2 points[ARROW_POINTS];
    route(canvas, tail, editing->state, points);
    diagram_draw_arrow(canvas->desk->view, points, false, true, true);
}

// The states come first, and then the groups.
static Tail tail_at(int number) {
    return number < MOST_STATES ? (Tail){NO_GROUP, number}
                                : (Tail){(Group)(number - MOST_STATES), 0};
}

static StateSet targets_of(const Canvas *canvas, Tail tail) {
    return tail.group == NO_GROUP ? canvas->targets[tail.state] | canvas->quiet_targets[tail.state]
                                  : canvas->group_targets[tail.group];
}

static bool is_open_as(const Desk *desk, Tail tail, int to) {
    const int open = open_rule(desk->editing);
    return open != NO_RULE && is_drawn_as(desk->brain, open, tail, to);
}

// One arrow may stand for several rules, and each tap opens the next.
static int next_rule(const Desk *desk, Tail tail, int to) {
    const int count = desk->brain->table.rule_count;
    int rule = is_open_as(desk, tail, to) ? (open_rule(desk->editing) + 1) % count : 0;
    while (!is_drawn_as(desk->brain, rule, tail, to)) {
        rule = (rule + 1) % count;
    }
    return rule;
}

// An arrow from a group is asked about from the monster's own state, if that is in the group.
static int asked_from(const Desk *desk, Tail tail, int to) {
    if (tail.group == NO_GROUP) {
        return tail.state;
    }
    const StateSet from = desk->brain->table.rules[next_rule(desk, tail, to)].from & ~(1U << to);
    const int now = lab_monster(desk->view->lab)->state;
    return state_in(now, from) ? now : lowest_state(from);
}

static void open_arrow(const Desk *desk, Tail tail, int to) {
    if (desk->editing->sheet == SHEET_WHY) {
        desk->view->lab->inspection = (Inspection){true, asked_from(desk, tail, to), to};
    } else {
        desk_open_rule(desk, next_rule(desk, tail, to));
        ui_focus(desk->view->ui, ID("rule sources"));
    }
}

static bool is_asked_about(const Desk *desk, Tail tail, int to) {
    const Inspection asked = desk->view->lab->inspection;
    return asked.is_open && asked.to == to && asked.from == asked_from(desk, tail, to);
}

static void show_arrow(Canvas *canvas, int tail_number, int to) {
    const Desk *desk = canvas->desk;
    Ui *ui = desk->view->ui;
    const Tail tail = tail_at(tail_number);
    Vec2 points[ARROW_POINTS];
    route(canvas, tail, to, points);
    const Box handle = box_around(points[ARROW_POINTS / 2], ui_target(ui), ui_target(ui));
    const Touch touch =
        ui_area(ui, ID_AT("wire", tail_number * MOST_STATES + to), handle, AREA_FOCUS);
    const bool is_open = is_open_as(desk, tail, to) || is_asked_about(desk, tail, to);
    canvas->tap = touch.tapped ? touch : canvas->tap;
    if (touch.focused && !is_open) {
        const Rule *rule = &desk->brain->table.rules[next_rule(desk, tail, to)];
        ui_hint(ui, handle, say_conditions(desk->view, &rule->when));
    }
    const Switch *last = &lab_monster(desk->view->lab)->last_switch;
    const bool is_lit = last->rule != NO_RULE && is_drawn_as(desk->brain, last->rule, tail, to) &&
                        (tail.group != NO_GROUP || last->from == tail.state);
    const bool is_dashed = tail.group == NO_GROUP && !state_in(to, canvas->targets[tail.state]);
    diagram_draw_arrow(desk->view, points, is_lit, is_dashed, touch.hovered || is_open);
}

static float distance_to_arrow(const Canvas *canvas, Tail tail, int to, Vec2 at) {
    enum { STEPS = 4 }; // from one point to the next
    Vec2 points[ARROW_POINTS];
    route(canvas, tail, to, points);
    float distance = vec_distance(at, points[ARROW_POINTS - 1]);
    for (int i = 0; i < ARROW_POINTS - 1; i++) {
        for (int step = 0; step < STEPS; step++) {
            const Vec2 point = vec_mix(points[i], points[i + 1], (float)step / STEPS);
            distance = min_float(distance, vec_distance(at, point));
        }
    }
    return distance;
}

// Arrows lie closer together than a finger is wide, so the nearest one gets the tap.
static void follow_tap(const Canvas *canvas) {
    const Desk *desk = canvas->desk;
    float least = ui_target(desk->view->ui) * 0.6f;
    int nearest = -1;
    for (int i = 0; i < TAIL_COUNT * MOST_STATES; i++) {
        const Tail tail = tail_at(i / MOST_STATES);
        if (state_in(i % MOST_STATES, targets_of(canvas, tail))) {
            const float distance = distance_to_arrow(canvas, tail, i % MOST_STATES, canvas->tap.at);
            nearest = distance < least ? i : nearest;
            least = min_float(least, distance);
        }
    }
    if (nearest >= 0) {
        open_arrow(desk, tail_at(nearest / MOST_STATES), nearest % MOST_STATES);
    } else {
        desk_open_sheet(desk, desk->editing->sheet == SHEET_WHY ? SHEET_WHY : SHEET_NEW_STATES);
    }
}

void arrows_show(Canvas *canvas) {
    gather_arrows(canvas);
    draw_unfinished_arrow(canvas);
    for (int i = 0; i < TAIL_COUNT * MOST_STATES; i++) {
        if (state_in(i % MOST_STATES, targets_of(canvas, tail_at(i / MOST_STATES)))) {
            show_arrow(canvas, i / MOST_STATES, i % MOST_STATES);
        }
    }
    if (canvas->tap.tapped) {
        follow_tap(canvas);
    }
}
