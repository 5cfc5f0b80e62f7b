// Shown: beside the diagram of the brain editor.
#include "views/brain/desk.h"

#include "views/instruments/diagram.h"
#include "views/instruments/graph_layout.h"

enum { WIDEST_STATE = 132, ROOM_FOR_A_STATE = 66, KNOB_RADIUS = 14, MOST_RULES_AT_A_GLANCE = 30 };

typedef struct {
    const Desk *desk;
    GraphLayout layout;
    Box groups[GROUP_COUNT];
    StateSet targets[MOST_STATES], quiet_targets[MOST_STATES], group_targets[GROUP_COUNT];
    Touch pull; // on the new arrow
    Vec2 pulled_from;
} Canvas;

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

// The state that has the knob for a new arrow, or -1.
static int open_state(const Desk *desk) {
    const BrainEditing *editing = desk->editing;
    if (editing->sheet == SHEET_RULE) {
        return desk->brain->table.rules[editing->rule].to;
    }
    return editing->sheet == SHEET_STATE || editing->sheet == SHEET_ACTIONS ? editing->state : -1;
}

// As in the diagram, a quiet arrow shows only where somebody is looking. In a large brain that goes
// for all arrows.
static void gather_arrows(Canvas *canvas) {
    const Desk *desk = canvas->desk;
    const int looked_at =
        open_state(desk) >= 0 ? open_state(desk) : lab_monster(desk->view->lab)->state;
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

// One arrow may stand for several rules, and each tap opens the next.
static void open_next_rule(const Desk *desk, Tail tail, int to) {
    const int count = desk->brain->table.rule_count;
    const int open = open_rule(desk->editing);
    const int first = open != NO_RULE && is_drawn_as(desk->brain, open, tail, to) ? open + 1 : 0;
    for (int i = 0; i < count; i++) {
        if (is_drawn_as(desk->brain, (first + i) % count, tail, to)) {
            desk_open_rule(desk, (first + i) % count);
            return;
        }
    }
}

static void show_arrow(const Canvas *canvas, Tail tail, int to, bool is_dashed) {
    const Desk *desk = canvas->desk;
    Ui *ui = desk->view->ui;
    Vec2 points[ARROW_POINTS];
    route(canvas, tail, to, points);
    const int source = tail.group == NO_GROUP ? tail.state : MOST_STATES + (int)tail.group;
    const Box handle = box_around(points[ARROW_POINTS / 2], ui_target(ui), ui_target(ui));
    const Touch touch = ui_area(ui, ID_AT("wire", source * MOST_STATES + to), handle, AREA_FOCUS);
    if (touch.tapped) {
        open_next_rule(desk, tail, to);
    }
    const Switch *last = &lab_monster(desk->view->lab)->last_switch;
    const bool is_lit = last->rule != NO_RULE && is_drawn_as(desk->brain, last->rule, tail, to) &&
                        (tail.group != NO_GROUP || last->from == tail.state);
    const int open = open_rule(desk->editing);
    const bool is_open = open != NO_RULE && is_drawn_as(desk->brain, open, tail, to);
    diagram_draw_arrow(desk->view, points, is_lit, is_dashed, touch.hovered || is_open);
}

static void show_arrows(const Canvas *canvas) {
    for (int to = 0; to < canvas->layout.count; to++) {
        for (int from = 0; from < canvas->layout.count; from++) {
            if (state_in(to, canvas->targets[from] | canvas->quiet_targets[from])) {
                show_arrow(canvas, (Tail){NO_GROUP, from}, to,
                           !state_in(to, canvas->targets[from]));
            }
        }
        for (Group group = 0; group < GROUP_COUNT; group++) {
            if (state_in(to, canvas->group_targets[group])) {
                show_arrow(canvas, (Tail){group, 0}, to, false);
            }
        }
    }
}

static void draw_unfinished_arrow(const Canvas *canvas) {
    const BrainEditing *editing = canvas->desk->editing;
    if (editing->sheet != SHEET_SENSES || editing->rule != NO_RULE) {
        return;
    }
    Tail tail = {editing->arrow_group, 0};
    while (!state_in(tail.state, editing->arrow_from)) {
        tail.state++;
    }
    Vec2 points[ARROW_POINTS];
    route(canvas, tail, editing->state, points);
    diagram_draw_arrow(canvas->desk->view, points, false, true, true);
}

static Box reach_of(const Ui *ui, Box box) {
    return box_inset(box, min_float(0, box_width(box) - ui_target(ui)) / 2,
                     min_float(0, box_height(box) - ui_target(ui)) / 2);
}

static int state_under(const Canvas *canvas, Vec2 at) {
    for (int i = canvas->layout.count - 1; i >= 0; i--) {
        if (box_holds(reach_of(canvas->desk->view->ui, canvas->layout.states[i]), at)) {
            return i;
        }
    }
    return -1;
}

static Vec2 place_at(const Desk *desk, Vec2 at) {
    const Box box = desk->centres;
    const Vec2 inside = box_nearest(box, at);
    return vec((inside.x - box.x0) / max_float(1, box_width(box)),
               (inside.y - box.y0) / max_float(1, box_height(box)));
}

// The file changes only when the state is let go.
static void handle_state(Canvas *canvas, int state, Touch touch) {
    const Desk *desk = canvas->desk;
    const Vec2 centre = box_centre(canvas->layout.states[state]);
    if (touch.tapped && desk->editing->is_aiming) {
        desk_finish_arrow(desk, state);
    } else if (touch.tapped) {
        desk_open_state(desk, state);
    } else if (touch.ended && touch.moved) {
        wire_place_state(desk->view, state, place_at(desk, centre));
    } else if (vec_length(touch.nudge) > 0) {
        const Vec2 at = vec_along(centre, touch.nudge, px(desk->view->ui, 16));
        wire_place_state(desk->view, state, place_at(desk, at));
    }
}

// The customary sign for the first state: an arrow that comes from nowhere.
static void draw_start(Ui *ui, Box state) {
    const Vec2 tip = vec(state.x0 + px(ui, 12), state.y0 - px(ui, 1));
    const Vec2 points[] = {vec_add(tip, vec(-px(ui, 15), -px(ui, 18))), tip};
    draw_disc(ui->draw, points[0], px(ui, 5), INK);
    draw_arrow(ui->draw, points, 2, (Stroke){.colour = INK, .width = ui->unit * 2});
}

static void show_state(Canvas *canvas, int state) {
    const Desk *desk = canvas->desk;
    Ui *ui = desk->view->ui;
    Box *box = &canvas->layout.states[state];
    const Touch touch = ui_area(ui, ID_AT("brain state", state), reach_of(ui, *box),
                                AREA_FOCUS | AREA_DRAG | AREA_ARROWS);
    if (touch.held && touch.moved) {
        const Vec2 at = box_nearest(desk->centres, vec_sub(touch.at, touch.grip));
        *box = box_around(at, box_width(*box), box_height(*box));
        desk->editing->dragged = (Dragged){state + 1, at};
    }
    handle_state(canvas, state, touch);
    const Colour colour = desk->brain->states[state].colour;
    const bool is_open = desk->editing->sheet != SHEET_RULE && state == open_state(desk);
    diagram_draw_state(ui, *box, say_state(desk->view, desk->brain, state), colour,
                       lab_monster(desk->view->lab)->state == state,
                       is_open         ? ACTION
                       : touch.hovered ? colour
                                       : 0);
    if (state == 0) {
        draw_start(ui, *box);
    }
}

// A drag from here draws an arrow, and so do a tap here and a tap on a state.
static bool show_arrow_source(Canvas *canvas, UiId id, Box box, StateSet from, Group group) {
    Ui *ui = canvas->desk->view->ui;
    BrainEditing *editing = canvas->desk->editing;
    const Touch touch = ui_area(ui, id, reach_of(ui, box), AREA_FOCUS | AREA_DRAG);
    const bool is_aiming =
        editing->is_aiming && editing->arrow_from == from && editing->arrow_group == group;
    if ((touch.tapped || (touch.held && touch.moved)) && from != 0) {
        if (editing->sheet == SHEET_SENSES) {
            editing->sheet = SHEET_NEW_STATES;
        }
        editing->arrow_from = from;
        editing->arrow_group = group;
        editing->is_aiming = touch.tapped && !is_aiming;
        canvas->pull = touch;
        canvas->pulled_from = box_centre(box);
    }
    return touch.hovered || touch.held || is_aiming;
}

static void show_group(Canvas *canvas, Group group) {
    const Desk *desk = canvas->desk;
    Ui *ui = desk->view->ui;
    const Box box = canvas->groups[group];
    const StateSet states = group_states(&desk->brain->table, group);
    const bool is_lively = show_arrow_source(canvas, ID_AT("group", group), box, states, group);
    draw_outlined(ui, box, px(ui, 10), is_lively ? ACTION : ACTION_TINT, ACTION);
    text_squeezed(ui, box_inset(box, px(ui, 5), 0), say_group(desk->view, group),
                  (TextStyle){SIZE_LABEL, is_lively ? WHITE : INK, true, ALIGN_CENTRE});
    for (int i = 0; is_lively && i < canvas->layout.count; i++) {
        const Box ring = box_inset(canvas->layout.states[i], -px(ui, 5), -px(ui, 5));
        if (state_in(i, states)) {
            draw_frame(ui->draw, ring, box_height(ring) / 2, px(ui, 2), ACTION);
        }
    }
}

static void show_knob(Canvas *canvas, int state) {
    const View *view = canvas->desk->view;
    Ui *ui = view->ui;
    const Box box = canvas->layout.states[state];
    const float away = ui_target(ui) * 0.42f;
    const bool is_right = box.x1 + 2 * away <= canvas->desk->window.x1;
    const Vec2 at = vec(is_right ? box.x1 + away : box.x0 - away, box_centre(box).y);
    const float radius = px(ui, KNOB_RADIUS);
    const Box knob = box_around(at, 2 * radius, 2 * radius);
    const bool is_lively = show_arrow_source(canvas, ID("new arrow"), knob, 1U << state, NO_GROUP);
    draw_disc(ui->draw, at, radius + px(ui, is_lively ? 5 : 2), is_lively ? GOLD : WHITE);
    draw_disc(ui->draw, at, radius, ACTION);
    draw_icon(ui->draw, "icons/arrow", box_inset(knob, px(ui, 4), px(ui, 4)), WHITE);
}

static void follow_pull(const Canvas *canvas) {
    Ui *ui = canvas->desk->view->ui;
    if (!canvas->pull.moved) {
        return;
    }
    const int to = state_under(canvas, canvas->pull.at);
    if (to >= 0) {
        const Box ring = box_inset(canvas->layout.states[to], -px(ui, 6), -px(ui, 6));
        draw_frame(ui->draw, ring, box_height(ring) / 2, px(ui, 6), GOLD);
    }
    const Vec2 points[] = {canvas->pulled_from, canvas->pull.at};
    draw_arrow(ui->draw, points, 2, (Stroke){.colour = ACTION, .width = px(ui, 4)});
    if (canvas->pull.ended && to >= 0) {
        desk_finish_arrow(canvas->desk, to);
    }
}

static Vec2 state_size(const Desk *desk) {
    const Ui *ui = desk->view->ui;
    float width = px(ui, 64);
    for (int i = 0; i < desk->brain->table.state_count; i++) {
        const char *label = say_state(desk->view, desk->brain, i);
        width = max_float(width, text_width(ui, label, strong(SIZE_SMALL_SENTENCE, ALIGN_LEFT)));
    }
    return vec(min_float(width + px(ui, 20), px(ui, WIDEST_STATE)), px(ui, 36));
}

// A large brain gets a taller sheet of paper, which scrolls.
static Canvas lay_out(Desk *desk, Box window) {
    Ui *ui = desk->view->ui;
    desk->window = window;
    desk->state_size = state_size(desk);
    const float columns = max_float(1, box_width(window) / (desk->state_size.x * 1.3f));
    const float rows = 1 + (float)desk->brain->table.state_count / columns;
    Box box = scroll_begin(ui, ID("brain paper"), window,
                           max_float(box_height(window), rows * px(ui, ROOM_FOR_A_STATE)));
    box = box_inset(box, px(ui, 8), px(ui, 6));
    Canvas canvas = {.desk = desk};
    const Box strip = box_cut_top(&box, px(ui, 36), px(ui, 28));
    for (int group = 0; group < GROUP_COUNT; group++) {
        canvas.groups[group] = box_rounded(box_grid_part(strip, GROUP_COUNT, 1, px(ui, 8), group));
    }
    box = box_inset(box, px(ui, 4), px(ui, 4));
    desk->centres = box_inset(box, desk->state_size.x / 2, desk->state_size.y / 2);
    canvas.layout = graph_layout(desk->brain, box, desk->state_size, ui->unit);
    const Dragged dragged = desk->editing->dragged;
    if (dragged.number > 0) {
        canvas.layout.states[dragged.number - 1] =
            box_around(dragged.at, desk->state_size.x, desk->state_size.y);
    }
    desk->editing->dragged.number = 0;
    return canvas;
}

void canvas_show(Desk *desk, Box box) {
    Ui *ui = desk->view->ui;
    draw_box(ui->draw, box, px(ui, SIZE_CORNER - 2), PAPER);
    if (ui_area(ui, ID("brain backdrop"), box, AREA_BACKDROP).tapped) {
        *desk->editing = (BrainEditing){0};
    }
    Canvas canvas = lay_out(desk, box);
    gather_arrows(&canvas);
    draw_unfinished_arrow(&canvas);
    show_arrows(&canvas);
    for (Group group = 0; group < GROUP_COUNT; group++) {
        show_group(&canvas, group);
    }
    for (int state = 0; state < canvas.layout.count; state++) {
        show_state(&canvas, state);
    }
    if (open_state(desk) >= 0) {
        show_knob(&canvas, open_state(desk));
    }
    follow_pull(&canvas);
    scroll_end(ui);
}

void canvas_take_carried(const Desk *desk) {
    const Carried *carried = &desk->carried;
    const Touch touch = carried->touch;
    if (touch.tapped) {
        desk_add_state(desk, carried->action, desk_free_place(desk));
        ui_focus(desk->view->ui, ID("new arrow"));
    } else if (touch.ended && box_holds(desk->window, touch.at)) {
        desk_add_state(desk, carried->action, place_at(desk, touch.at));
    } else if (touch.held && touch.moved) {
        const ActionNote note = action_note(desk->view, carried->action);
        diagram_draw_state(desk->view->ui,
                           box_around(touch.at, desk->state_size.x, desk->state_size.y),
                           say(desk->view->words, note.label), note.colour, false, GOLD);
    }
}
