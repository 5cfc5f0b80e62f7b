// The arrows of the brain editor's diagram, with their rules written on them.
#include "views/brain/canvas.h"

#include "base/hash.h"
#include "views/brain/label_places.h"
#include "views/instruments/diagram.h"

#include <string.h>

enum { MOST_AT_A_GLANCE = 30, MOST_ARROWS = 72, MOST_CHIPS = 4, FEW_ARROWS = 6, CHIP_GAP = 2 };
enum { DEEPEST_BOW = 22 };

// Where an arrow starts: at a group, or else at a state.
typedef struct {
    Group group;
    int state;
} Tail;

// It stands for all the rules that go its way.
typedef struct {
    Tail tail;
    int to;
    int rules[MOST_CHIPS]; // the first of them
    int chip_count;
} Arrow;

typedef struct {
    Canvas *canvas;
    Arrow each[MOST_ARROWS];
    int count;
    const ArrowLabel *labels;
} Arrows;

// Finding the labels' places takes long, so they are kept while nothing moves.
typedef struct {
    uint64_t stamp;
    ArrowLabel labels[MOST_ARROWS];
} KeptLabels;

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

static int find_arrow(const Arrows *arrows, Tail tail, int to) {
    for (int i = 0; i < arrows->count; i++) {
        const Arrow *arrow = &arrows->each[i];
        if (arrow->to == to && arrow->tail.group == tail.group && arrow->tail.state == tail.state) {
            return i;
        }
    }
    return -1;
}

static void add_arrow(Arrows *arrows, Tail tail, int to, int rule) {
    int index = find_arrow(arrows, tail, to);
    if (index < 0 && arrows->count < MOST_ARROWS) {
        index = arrows->count++;
        arrows->each[index] = (Arrow){tail, .to = to};
    }
    if (index >= 0 && arrows->each[index].chip_count < MOST_CHIPS) {
        arrows->each[index].rules[arrows->each[index].chip_count++] = rule;
    }
}

// A quiet rule gets one arrow, until somebody looks at it. A rule that may also keep the monster
// where it is gets a loop only if it does nothing else.
static StateSet drawn_sources(const Desk *desk, int index) {
    const Rule *rule = &desk->brain->table.rules[index];
    const StateSet others = rule->from & ~(1U << rule->to);
    if (others == 0 || !desk->brain->rules[index].is_quiet || index == open_rule(desk->editing)) {
        return others == 0 ? rule->from : others;
    }
    const int chosen = desk_chosen_state(desk);
    return 1U << (state_in(chosen, others) ? chosen : lowest_state(others));
}

// With `looked_at`, only the arrows out of that state, and those of the open rule.
static void gather_arrows(Arrows *arrows, int looked_at) {
    const Desk *desk = arrows->canvas->desk;
    arrows->count = 0;
    for (int i = 0; i < desk->brain->table.rule_count; i++) {
        const int to = desk->brain->table.rules[i].to;
        const Group group = rule_group(desk->brain, i);
        const bool shows = looked_at < 0 || i == open_rule(desk->editing);
        if (group != NO_GROUP && (shows || to == looked_at)) {
            add_arrow(arrows, (Tail){group, 0}, to, i);
        }
        const StateSet sources = group == NO_GROUP ? drawn_sources(desk, i) : 0;
        for (int from = 0; from < desk->brain->table.state_count; from++) {
            if (state_in(from, sources) && (shows || from == looked_at)) {
                add_arrow(arrows, (Tail){NO_GROUP, from}, to, i);
            }
        }
    }
}

// It rises from the state, or hangs below one that is at the top.
static void route_loop(const Canvas *canvas, int state, Vec2 points[ARROW_POINTS]) {
    const Box box = canvas->layout.states[state];
    const float radius = box_height(box) * 0.42f;
    const bool hangs = box.y0 - 3 * radius < canvas->paper.y0;
    const Vec2 centre = vec(box_centre(box).x, hangs ? box.y1 : box.y0);
    for (int i = 0; i < ARROW_POINTS; i++) {
        const Vec2 round = vec_from_degrees(mix_float(140, 400, (float)i / (ARROW_POINTS - 1)));
        const float up = (0.85f - round.y) * radius;
        points[i] = vec(centre.x + round.x * radius, centre.y + (hangs ? up : -up));
    }
}

// A way there and a way back bow apart, so that each has its words to itself.
static void bow(Vec2 points[ARROW_POINTS], float unit) {
    const Vec2 way = vec_sub(points[ARROW_POINTS - 1], points[0]);
    const float depth = min_float(DEEPEST_BOW * unit, 0.14f * vec_length(way));
    for (int i = 0; i < ARROW_POINTS; i++) {
        const float share = (float)i / (ARROW_POINTS - 1);
        points[i] =
            vec_along(points[i], vec_unit(vec_across(way)), -depth * 4 * share * (1 - share));
    }
}

// An arrow from below stops short of the tag that hangs on a state.
static void clear_tag(const Canvas *canvas, GraphLayout *layout, int state, int other) {
    const Box outline = desk_state_outline(canvas->desk, state, canvas->layout.states[state]);
    if (layout->states[other].y0 > outline.y1) {
        layout->states[state].y1 = outline.y1;
    }
}

static void route(const Arrows *arrows, Tail tail, int to, Vec2 points[ARROW_POINTS]) {
    const Canvas *canvas = arrows->canvas;
    GraphLayout layout = canvas->layout;
    for (int i = 0; i < layout.count; i++) {
        layout.states[i].x1 = desk_knob(canvas->desk, layout.states[i]).x1;
    }
    if (tail.group != NO_GROUP) {
        // The group stands in for a state: a spare one, if there is one.
        const int slot = layout.count < MOST_STATES ? layout.count++ : (to + 1) % MOST_STATES;
        layout.states[slot] = canvas->groups[tail.group];
        graph_arrow(&layout, slot, to, 0, points);
        return;
    }
    if (tail.state == to) {
        route_loop(canvas, to, points);
        return;
    }
    const bool has_way_back = find_arrow(arrows, (Tail){NO_GROUP, to}, tail.state) >= 0;
    const float lane = 0.27f * canvas->desk->state_size.y / layout.unit;
    clear_tag(canvas, &layout, tail.state, to);
    clear_tag(canvas, &layout, to, tail.state);
    graph_arrow(&layout, tail.state, to, has_way_back ? lane : 0, points);
    if (has_way_back) {
        bow(points, layout.unit);
    }
}

// An arrow from a group has a number only if that is the same in all its states.
static int shown_rank(const Brain *table, Tail tail, int rule) {
    const StateSet from = tail.group == NO_GROUP ? 1U << tail.state : table->rules[rule].from;
    const int rank = rule_rank(table, 1U << lowest_state(from), rule);
    for (int state = 0; state < table->state_count; state++) {
        if (state_in(state, from) && rule_rank(table, 1U << state, rule) != rank) {
            return 0;
        }
    }
    return rule_rank(table, from, table->rule_count) > 2 ? rank : 0;
}

static Chip chip_of(const Arrows *arrows, const Arrow *arrow, int index, bool is_brief) {
    const int rule = arrow->rules[index];
    return (Chip){rule, shown_rank(&arrows->canvas->desk->brain->table, arrow->tail, rule),
                  arrows->count <= FEW_ARROWS ? SIZE_SMALL_SENTENCE : SIZE_LABEL - 1,
                  .is_brief = is_brief};
}

// Chips with words lie one below the other, and icons side by side.
static Vec2 label_size(const Arrows *arrows, const Arrow *arrow, bool is_brief, int chip_count) {
    const View *view = arrows->canvas->desk->view;
    Vec2 size = vec(0, 0);
    for (int i = 0; i < chip_count; i++) {
        const Vec2 chip = chip_size(view, chip_of(arrows, arrow, i, is_brief));
        const float gap = i > 0 ? px(view->ui, CHIP_GAP) : 0;
        size = is_brief ? vec(size.x + chip.x, chip.y)
                        : vec(max_float(size.x, chip.x), size.y + gap + chip.y);
    }
    return size;
}

static Box chip_box(const Arrows *arrows, int number, int index) {
    const Arrow *arrow = &arrows->each[number];
    const ArrowLabel *label = &arrows->labels[number];
    const Vec2 size =
        chip_size(arrows->canvas->desk->view, chip_of(arrows, arrow, index, !label->is_full));
    const Vec2 end = label_size(arrows, arrow, !label->is_full, index + 1);
    return label->is_full ? (Box){label->box.x0, label->box.y0 + end.y - size.y, label->box.x1,
                                  label->box.y0 + end.y}
                          : box_at(label->box.x0 + end.x - size.x, label->box.y0, size.x, size.y);
}

static void lay_out_arrows(Arrows *arrows) {
    static const ScratchKind KEPT_LABELS = {.size = sizeof(KeptLabels)};
    const Canvas *canvas = arrows->canvas;
    KeptLabels *kept = lab_scratch(canvas->desk->view->lab, &KEPT_LABELS);
    Box obstacles[MOST_STATES + GROUP_COUNT + 2] = {canvas->paper, start_sign(canvas)};
    Vec2 sizes[MOST_ARROWS];
    int count = 2;
    for (int i = 0; i < canvas->layout.count; i++) {
        obstacles[count++] = desk_state_outline(canvas->desk, i, canvas->layout.states[i]);
    }
    for (int i = 0; i < GROUP_COUNT; i++) {
        obstacles[count++] = canvas->groups[i];
    }
    for (int i = 0; i < arrows->count; i++) {
        sizes[i] = label_size(arrows, &arrows->each[i], false, arrows->each[i].chip_count);
    }
    uint64_t stamp = hash_bytes(0, obstacles, sizeof obstacles);
    stamp = hash_bytes(stamp, arrows->each, (size_t)arrows->count * sizeof(Arrow));
    stamp = hash_bytes(stamp, sizes, (size_t)arrows->count * sizeof(Vec2));
    arrows->labels = kept->labels;
    if (stamp == kept->stamp) {
        return;
    }
    kept->stamp = stamp;
    for (int i = 0; i < arrows->count; i++) {
        const Arrow *arrow = &arrows->each[i];
        kept->labels[i] = (ArrowLabel){
            .full_size = sizes[i],
            .brief_size = label_size(arrows, arrow, true, arrow->chip_count),
            .family = arrows->count <= FEW_ARROWS ? i : arrow->rules[arrow->chip_count - 1]};
        route(arrows, arrow->tail, arrow->to, kept->labels[i].points);
        if (arrow->tail.group == NO_GROUP && arrow->tail.state == arrow->to) {
            const Vec2 *points = kept->labels[i].points;
            const float side = fabsf(points[ARROW_POINTS / 2].y - points[0].y);
            const Vec2 foot = vec_mix(points[0], points[ARROW_POINTS - 1], 0.5f);
            kept->labels[i].keep_clear =
                box_around(vec_mix(foot, points[ARROW_POINTS / 2], 0.45f), side, side);
        }
    }
    place_labels(&(LabelRoom){kept->labels, arrows->count, obstacles + 1, count - 1, canvas->paper,
                              canvas->layout.unit});
}

static void draw_unfinished_arrow(const Arrows *arrows) {
    const Desk *desk = arrows->canvas->desk;
    const BrainEditing *editing = desk->editing;
    if (editing->sheet == SHEET_SENSES && editing->rule == NO_RULE) {
        Vec2 points[ARROW_POINTS];
        route(arrows, (Tail){editing->arrow_group, lowest_state(editing->arrow_from)},
              editing->state, points);
        diagram_draw_arrow(desk->view, points, false, true, true);
    }
}

static bool is_open(const Desk *desk, const Arrow *arrow) {
    const int open = open_rule(desk->editing);
    return open != NO_RULE && is_drawn_as(desk->brain, open, arrow->tail, arrow->to);
}

// Each tap on an arrow's line opens the next of its rules.
static int next_rule(const Desk *desk, const Arrow *arrow) {
    const int count = desk->brain->table.rule_count;
    int rule = is_open(desk, arrow) ? (open_rule(desk->editing) + 1) % count : 0;
    while (!is_drawn_as(desk->brain, rule, arrow->tail, arrow->to)) {
        rule = (rule + 1) % count;
    }
    return rule;
}

// An arrow from a group is asked about from the monster's own state, if that is in the group.
static int asked_from(const Desk *desk, const Arrow *arrow) {
    if (arrow->tail.group == NO_GROUP) {
        return arrow->tail.state;
    }
    const StateSet from = desk->brain->table.rules[arrow->rules[0]].from & ~(1U << arrow->to);
    const int now = lab_monster(desk->view->lab)->state;
    return state_in(now, from) ? now : lowest_state(from);
}

static void open_arrow(const Desk *desk, const Arrow *arrow, int rule) {
    if (desk->editing->sheet == SHEET_WHY) {
        desk->view->lab->inspection = (Inspection){true, asked_from(desk, arrow), arrow->to};
    } else {
        desk_open_rule(desk, rule);
        ui_focus(desk->view->ui, ID("close sheet"));
    }
}

static bool is_asked_about(const Desk *desk, const Arrow *arrow) {
    const Inspection asked = desk->view->lab->inspection;
    return asked.is_open && asked.to == arrow->to && asked.from == asked_from(desk, arrow);
}

// The rule by which the monster came into its state, if it went along this arrow; or NO_RULE.
static int taken_rule(const Desk *desk, const Arrow *arrow) {
    const Switch *last = &lab_monster(desk->view->lab)->last_switch;
    return last->rule != NO_RULE && is_drawn_as(desk->brain, last->rule, arrow->tail, arrow->to) &&
                   (arrow->tail.group != NO_GROUP || last->from == arrow->tail.state)
               ? last->rule
               : NO_RULE;
}

// Or -1.
static int chip_under(const Arrows *arrows, int number, Vec2 at) {
    for (int i = 0; i < arrows->each[number].chip_count; i++) {
        if (box_holds(chip_box(arrows, number, i), at)) {
            return i;
        }
    }
    return -1;
}

static Touch show_line(const Arrows *arrows, int number) {
    const Desk *desk = arrows->canvas->desk;
    Ui *ui = desk->view->ui;
    const Arrow *arrow = &arrows->each[number];
    const ArrowLabel *label = &arrows->labels[number];
    const Tail tail = arrow->tail;
    const int start = tail.group == NO_GROUP ? tail.state : MOST_STATES + (int)tail.group;
    const Touch touch =
        ui_area(ui, ID_AT("wire", start * MOST_STATES + arrow->to), reach_of(ui, label->box),
                desk->editing->is_aiming ? 0 : AREA_FOCUS | AREA_IN_PLACE);
    MEAN(ui, ID_AT("wire", start * MOST_STATES + arrow->to),
         .name = say_arrow(desk, arrow->rules[0]),
         .value = say_conditions(desk->view, &desk->brain->table.rules[arrow->rules[0]].when));
    if ((touch.focused || touch.hovered) && !is_open(desk, arrow)) {
        const int chip = touch.hovered ? max_int(0, chip_under(arrows, number, touch.at)) : 0;
        ui_hint(ui, label->box,
                say_conditions(desk->view, &desk->brain->table.rules[arrow->rules[chip]].when));
    }
    const int first = arrow->rules[0];
    const bool is_one_of_many = tail.group == NO_GROUP && desk->brain->rules[first].is_quiet;
    const float unit = ui_zoom(ui, arrows->count <= FEW_ARROWS ? 1.4f : 1.1f);
    diagram_draw_arrow(desk->view, label->points, taken_rule(desk, arrow) != NO_RULE,
                       is_one_of_many && arrow->chip_count == 1,
                       touch.hovered || is_open(desk, arrow) || is_asked_about(desk, arrow));
    ui->unit = unit;
    const Vec2 edge = box_nearest(label->box, label->anchor);
    if (vec_distance(edge, label->anchor) > 0) {
        draw_line(ui->draw, box_centre(label->box), label->anchor,
                  (Stroke){.colour = SOFT_INK, .width = ui->unit, .gap = px(ui, 4)});
        draw_disc(ui->draw, label->anchor, px(ui, 3), SOFT_INK);
    }
    return touch;
}

static void draw_label(const Arrows *arrows, int number) {
    const Desk *desk = arrows->canvas->desk;
    const Arrow *arrow = &arrows->each[number];
    for (int i = 0; i < arrow->chip_count; i++) {
        Chip chip = chip_of(arrows, arrow, i, !arrows->labels[number].is_full);
        const bool was_taken = taken_rule(desk, arrow) == chip.rule;
        const bool is_chosen = open_rule(desk->editing) == chip.rule;
        const Box box = chip_box(arrows, number, i);
        chip.fill = is_chosen ? GOLD : was_taken ? ACTION_TINT : WHITE;
        chip.line = was_taken ? ACTION : is_chosen ? INK : colour_mix(SOFT_INK, WHITE, 0.5f);
        chip_draw(desk->view, chip, box);
        if (is_pointed_at(desk, (BrainPart){true, chip.rule})) {
            draw_hint_mark(desk->view->ui, vec(box.x1, box.y0));
        }
    }
}

static float distance_to_arrow(const ArrowLabel *label, Vec2 at) {
    enum { STEPS = 4 }; // from one point to the next
    float distance = vec_distance(at, box_nearest(label->box, at));
    for (int i = 0; i < (ARROW_POINTS - 1) * STEPS; i++) {
        const Vec2 *pair = &label->points[i / STEPS];
        const Vec2 point = vec_mix(pair[0], pair[1], (float)(i % STEPS) / STEPS);
        distance = min_float(distance, vec_distance(at, point));
    }
    return distance;
}

// Arrows lie closer together than a finger is wide, so the nearest one gets the tap.
static void follow_tap(const Arrows *arrows, Vec2 at) {
    const Desk *desk = arrows->canvas->desk;
    float least = ui_target(desk->view->ui) * 0.6f;
    int nearest = -1;
    for (int i = 0; i < arrows->count; i++) {
        const float distance = distance_to_arrow(&arrows->labels[i], at);
        nearest = distance < least ? i : nearest;
        least = min_float(least, distance);
    }
    if (nearest < 0) {
        desk_open_sheet(desk, desk->editing->sheet == SHEET_WHY ? SHEET_WHY : SHEET_NONE);
        return;
    }
    const Arrow *arrow = &arrows->each[nearest];
    const int chip = chip_under(arrows, nearest, at);
    open_arrow(desk, arrow, chip >= 0 ? arrow->rules[chip] : next_rule(desk, arrow));
}

void arrows_show(Canvas *canvas) {
    const Desk *desk = canvas->desk;
    Arrows arrows = {.canvas = canvas};
    gather_arrows(&arrows, -1);
    if (arrows.count > MOST_AT_A_GLANCE) {
        const int chosen = desk_chosen_state(desk);
        gather_arrows(&arrows,
                      chosen >= 0 ? chosen : max_int(0, lab_monster(desk->view->lab)->state));
    }
    lay_out_arrows(&arrows);
    draw_unfinished_arrow(&arrows);
    const Arrow *entered = NULL;
    for (int i = 0; i < arrows.count; i++) {
        const Touch touch = show_line(&arrows, i);
        entered = touch.tapped && !touch.held ? &arrows.each[i] : entered;
        canvas->tap = touch.tapped ? touch : canvas->tap;
    }
    for (int i = 0; i < arrows.count; i++) {
        draw_label(&arrows, i);
    }
    if (entered != NULL) {
        open_arrow(desk, entered, next_rule(desk, entered));
    } else if (canvas->tap.tapped) {
        follow_tap(&arrows, canvas->tap.at);
    }
}
