// The diagram of the brain editor, as it lies in this frame.
// Shown: beside the diagram of the brain editor.
#include "views/brain/canvas.h"

#include "views/instruments/diagram.h"

enum { WIDEST_STATE = 132, ROOM_FOR_A_STATE = 76, KNOB_RADIUS = 14, GROUP_KNOB_RADIUS = 10 };

static Box reach_of(const Ui *ui, Box box) {
    return box_inset(box, min_float(0, box_width(box) - ui_target(ui)) / 2,
                     min_float(0, box_height(box) - ui_target(ui)) / 2);
}

// Marks the state that an arrow is about to end at.
static void draw_aim(const Canvas *canvas, int state) {
    Ui *ui = canvas->desk->view->ui;
    const Box ring = box_inset(canvas->layout.states[state], -px(ui, 6), -px(ui, 6));
    draw_frame(ui->draw, ring, box_height(ring) / 2, px(ui, 6), GOLD);
}

// Or -1. It looks through `except`.
static int state_under(const Canvas *canvas, Vec2 at, int except) {
    for (int i = canvas->layout.count - 1; i >= 0; i--) {
        if (i != except &&
            box_holds(reach_of(canvas->desk->view->ui, canvas->layout.states[i]), at)) {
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

// The file changes only when the state is let go. Whoever drags it onto another wants an arrow.
static void handle_state(Canvas *canvas, int state, Touch touch) {
    const Desk *desk = canvas->desk;
    const Vec2 centre = box_centre(canvas->layout.states[state]);
    const int onto = touch.held && touch.moved ? state_under(canvas, touch.at, state) : -1;
    if (onto >= 0) {
        draw_aim(canvas, onto);
    }
    if (touch.tapped && desk->editing->is_aiming) {
        desk_finish_arrow(desk, state);
    } else if (touch.tapped && desk->editing->sheet == SHEET_WHY) {
        desk->view->lab->inspection = (Inspection){true, state, state};
    } else if (touch.ended && onto >= 0) {
        desk->editing->arrow_from = 1U << state;
        desk->editing->arrow_group = NO_GROUP;
        desk_finish_arrow(desk, onto);
    } else if (touch.tapped) {
        desk_open_state(desk, state);
    } else if (touch.ended && touch.moved) {
        wire_place_state(desk_subject(desk), state, place_at(desk, centre));
        edit_commit(desk->view);
    } else if (vec_length(touch.nudge) > 0) {
        const Vec2 at = vec_along(centre, touch.nudge, px(desk->view->ui, 16));
        wire_place_state(desk_subject(desk), state, place_at(desk, at));
        edit_commit(desk->view);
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
    const Inspection asked = desk->view->lab->inspection;
    const bool is_open =
        asked.is_open ? asked.from == state && asked.to == state
                      : desk->editing->sheet != SHEET_RULE && state == desk_chosen_state(desk);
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
        if (editing->is_aiming) {
            ui_focus(ui, ID_AT("brain state", max_int(0, desk_chosen_state(canvas->desk))));
        }
    }
    return touch.hovered || touch.focused || touch.held || is_aiming;
}

static void draw_knob(Ui *ui, Vec2 at, float radius, const char *icon, bool is_lively) {
    draw_disc(ui->draw, at, radius + px(ui, is_lively ? 5 : 2), is_lively ? GOLD : WHITE);
    draw_disc(ui->draw, at, radius, ACTION);
    draw_icon(ui->draw, icon, box_around(at, 1.4f * radius, 1.4f * radius), WHITE);
}

static void show_group(Canvas *canvas, Group group) {
    const Desk *desk = canvas->desk;
    Ui *ui = desk->view->ui;
    const Box box = canvas->groups[group];
    const StateSet states = group_states(&desk->brain->table, group);
    const Vec2 knob = vec(box_centre(box).x, box.y1 + px(ui, 3));
    const Box with_knob = {box.x0, box.y0, box.x1, knob.y + px(ui, GROUP_KNOB_RADIUS)};
    const bool is_lively =
        show_arrow_source(canvas, ID_AT("group", group), with_knob, states, group);
    draw_outlined(ui, box, px(ui, 10), is_lively ? ACTION : ACTION_TINT, ACTION);
    draw_knob(ui, knob, px(ui, GROUP_KNOB_RADIUS), "icons/down", is_lively);
    text_squeezed(ui, box_moved(box_inset(box, px(ui, 5), 0), vec(0, -px(ui, 2))),
                  say_group(desk->view, group),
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
    draw_knob(ui, at, radius, "icons/arrow", is_lively);
}

static void follow_pull(const Canvas *canvas) {
    Ui *ui = canvas->desk->view->ui;
    if (!canvas->pull.moved) {
        return;
    }
    const int to = state_under(canvas, canvas->pull.at, -1);
    if (to >= 0) {
        draw_aim(canvas, to);
    }
    const Vec2 points[] = {canvas->pulled_from, canvas->pull.at};
    draw_arrow(ui->draw, points, 2, (Stroke){.colour = ACTION, .width = px(ui, 4)});
    if (canvas->pull.ended && to >= 0) {
        desk_finish_arrow(canvas->desk, to);
    } else if (canvas->pull.ended) {
        canvas->desk->editing->arrow_from = 0;
    }
}

static Vec2 state_size(const Desk *desk) {
    const Ui *ui = desk->view->ui;
    float width = px(ui, 64);
    for (int i = 0; i < desk->brain->table.state_count; i++) {
        const char *label = say_state(desk->view, desk->brain, i);
        width = max_float(width, text_width(ui, label, strong(SIZE_SMALL_SENTENCE, ALIGN_LEFT)));
    }
    const float share = floorf((box_width(desk->window) - px(ui, 32)) / STATES_IN_A_ROW);
    const float most = clamp_float(share, px(ui, 64), px(ui, WIDEST_STATE));
    return vec(min_float(width + px(ui, 20), most), px(ui, 36));
}

// A large brain gets a taller sheet of paper, which scrolls.
static Canvas lay_out(Desk *desk, Box window) {
    Ui *ui = desk->view->ui;
    desk->window = window;
    desk->state_size = state_size(desk);
    const float rows = 1 + (float)desk->brain->table.state_count / STATES_IN_A_ROW;
    Box box = scroll_begin(ui, ID("brain paper"), window,
                           max_float(box_height(window), rows * px(ui, ROOM_FOR_A_STATE)));
    box = box_inset(box, px(ui, 8), px(ui, 6));
    Canvas canvas = {.desk = desk};
    const Box strip = box_cut_top(&box, px(ui, 36), px(ui, 34));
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
    const Touch tap = ui_area(ui, ID("brain backdrop"), box, AREA_BACKDROP);
    Canvas canvas = lay_out(desk, box);
    canvas.tap = tap;
    arrows_show(&canvas);
    for (Group group = 0; group < GROUP_COUNT; group++) {
        show_group(&canvas, group);
    }
    for (int state = 0; state < canvas.layout.count; state++) {
        show_state(&canvas, state);
    }
    if (desk_chosen_state(desk) >= 0) {
        show_knob(&canvas, desk_chosen_state(desk));
    }
    follow_pull(&canvas);
    scroll_end(ui);
}

void canvas_take_carried(const Desk *desk) {
    const Carried *carried = &desk->carried;
    const Touch touch = carried->touch;
    if (touch.tapped) {
        desk_add_state(desk, carried->action, desk_free_place(desk));
        ui_focus(desk->view->ui, ID_AT("group", GROUP_ANY));
    } else if (touch.ended && box_holds(desk->window, touch.at)) {
        desk_add_state(desk, carried->action, place_at(desk, touch.at));
    } else if (touch.held && touch.moved) {
        const ActionRow note = ACTIONS[carried->action];
        diagram_draw_state(desk->view->ui,
                           box_around(touch.at, desk->state_size.x, desk->state_size.y),
                           say(desk->view->words, note.label), note.colour, false, GOLD);
    }
}
