// A brain on paper.
// Shown: in and below the diagrams of the printed worksheets.
#include "app/paper/diagrams.h"

#include "app/paper/pictures.h"
#include "views/brain/sentences.h"
#include "views/instruments/graph_layout.h"

#include <stdlib.h>

enum { LANE = 13, MOST_TAG_WIDTH = 215, FINE_STEPS = 4 };

static const TextStyle TAG = {SIZE_SENTENCE, INK, false, ALIGN_CENTRE};

typedef struct {
    int from, to;
    Vec2 points[ARROW_POINTS];
    const char *text;
    Box tag;
} Arrow;

typedef struct {
    const View *view;
    const BrainFile *brain;
    GraphLayout layout;
    Arrow arrows[MOST_STATES * MOST_STATES];
    int count;
} Diagram;

static const BrainFile *brain_shown(const View *view) {
    return brain_file_of(view->lab->scene, lab_monster(view->lab));
}

// A rule that stays is drawn as a loop only if it does nothing else.
static bool leads(const Rule *rule, int from, int to) {
    return !rule->is_off && rule->to == to &&
           (from == to ? rule->from == 1U << to : state_in(from, rule->from));
}

static StateSet exits_among(const BrainFile *brain, int from, bool with_quiet) {
    StateSet exits = 0;
    for (int i = 0; i < brain->table.rule_count; i++) {
        const Rule *rule = &brain->table.rules[i];
        const bool is_drawn =
            leads(rule, from, rule->to) && (with_quiet || !brain->rules[i].is_quiet);
        exits |= (StateSet)is_drawn << rule->to;
    }
    return exits;
}

StateSet exits_of(const BrainFile *brain, int from) {
    return exits_among(brain, from, true) & ~(1U << from);
}

const char *say_sources(const View *view, const Rule *rule) {
    const BrainFile *brain = brain_shown(view);
    const char *list = "";
    int others = 0;
    for (int state = 0; state < brain->table.state_count; state++) {
        if (state_in(state, rule->from)) {
            list = listed(view->words, list, say_state(view, brain, state));
            others += state != rule->to;
        }
    }
    return others > 1 && others == brain->table.state_count - 1 ? say(view->words, "any state")
                                                                : list;
}

static void loop_over(Box state, Vec2 points[ARROW_POINTS]) {
    for (int i = 0; i < ARROW_POINTS; i++) {
        const Vec2 round = vec_from_degrees(mix_float(150, 400, (float)i / (ARROW_POINTS - 1)));
        points[i] = vec_along(vec(box_centre(state).x, state.y0 - 16), round, 22);
    }
}

static void lay_arrows(Diagram *diagram) {
    const GraphLayout *layout = &diagram->layout;
    for (int pair = 0; pair < layout->count * layout->count; pair++) {
        Arrow arrow = {.from = pair / layout->count, .to = pair % layout->count};
        if (!state_in(arrow.to, exits_among(diagram->brain, arrow.from, true))) {
            continue;
        }
        if (arrow.from == arrow.to) {
            loop_over(layout->states[arrow.to], arrow.points);
        } else {
            const bool has_return = state_in(arrow.from, exits_of(diagram->brain, arrow.to));
            graph_arrow(layout, arrow.from, arrow.to, has_return ? LANE : 0, arrow.points);
        }
        diagram->arrows[diagram->count++] = arrow;
    }
}

static const char *say_rule_briefly(const View *view, const Rule *rule, int index) {
    return words_fill(
        view->words, "**{number}** {condition}",
        WITH(NUMBER("number", index + 1), TEXT("condition", say_all_briefly(view, &rule->when))));
}

static const char *say_tag(const Diagram *diagram, const Arrow *arrow, bool has_words) {
    const View *view = diagram->view;
    const Brain *table = &diagram->brain->table;
    const char *text = "";
    for (int i = 0; i < table->rule_count; i++) {
        if (leads(&table->rules[i], arrow->from, arrow->to)) {
            text = has_words ? words_join(view->words, text, text[0] ? "\n" : "",
                                          say_rule_briefly(view, &table->rules[i], i))
                             : listed(view->words, text, say_whole(view, i + 1));
        }
    }
    return has_words ? text : words_join(view->words, "**", text, "**");
}

static bool lies_on(Box tag, const Arrow *arrow) {
    bool does = false;
    for (int i = 0; i < (ARROW_POINTS - 1) * FINE_STEPS; i++) {
        const Vec2 *points = &arrow->points[i / FINE_STEPS];
        does |= box_holds(tag, vec_mix(points[0], points[1], (float)(i % FINE_STEPS) / FINE_STEPS));
    }
    return does;
}

// It may lie on its own arrow, but not on its ends. The tags of the arrows before it are in place.
static bool is_clear(const Diagram *diagram, const Arrow *arrow, Box tag, bool may_cross) {
    bool clear = tag.x0 > 0 && tag.y0 > 0 &&
                 !box_overlaps(tag, box_around(arrow->points[ARROW_POINTS - 1], 20, 20));
    for (int i = 0; i < diagram->layout.count; i++) {
        clear &= !box_overlaps(box_inset(tag, -3, -3), diagram->layout.states[i]);
    }
    for (const Arrow *other = diagram->arrows; other < diagram->arrows + diagram->count; other++) {
        clear &= other == arrow || may_cross || !lies_on(box_inset(tag, -4, -4), other);
        clear &= other >= arrow || !box_overlaps(tag, other->tag);
    }
    return clear;
}

// From the middle of the arrow outwards: on it, or else touching it from either side.
static bool place_tag(const Diagram *diagram, Arrow *arrow, bool may_cross) {
    const Ui *ui = diagram->view->ui;
    const float width = min_float(text_width(ui, arrow->text, TAG) + 2, MOST_TAG_WIDTH);
    const Vec2 size = vec(width + 12, text_height(ui, arrow->text, width, TAG) + 2);
    arrow->tag = box_around(arrow->points[ARROW_POINTS / 2], size.x, size.y);
    for (int try = 0; try < 3 * (ARROW_POINTS - 4); try++) {
        const int away = (try / 3 + 1) / 2;
        const int i = ARROW_POINTS / 2 + (try / 3 % 2 == 0 ? away : -away);
        const Vec2 across =
            vec_across(vec_unit(vec_sub(arrow->points[i + 1], arrow->points[i - 1])));
        const Vec2 shift = vec(across.x * (size.x / 2 - 6), across.y * (size.y / 2 - 3));
        const float side = try % 3 == 2 ? -1 : (float)(try % 3);
        const Box tag = box_around(vec_along(arrow->points[i], shift, side), size.x, size.y);
        if (is_clear(diagram, arrow, tag, may_cross)) {
            arrow->tag = tag;
            return true;
        }
    }
    return false;
}

static bool place_tags(Diagram *diagram, bool has_words) {
    bool are_clear = true;
    for (int i = 0; i < diagram->count && (are_clear || !has_words); i++) {
        diagram->arrows[i].text = say_tag(diagram, &diagram->arrows[i], has_words);
        are_clear &= place_tag(diagram, &diagram->arrows[i], false) ||
                     (!has_words && place_tag(diagram, &diagram->arrows[i], true));
    }
    return are_clear;
}

static void draw_state(const Diagram *diagram, int state, int blank, bool has_answers) {
    const View *view = diagram->view;
    Ui *ui = view->ui;
    const Box box = diagram->layout.states[state];
    const float radius = box_height(box) / 2;
    const Colour tint = colour_mix(state_colour(view, lab_monster(view->lab), state), WHITE, 0.7f);
    draw_box(ui->draw, box, radius, blank < 0 ? tint : WHITE);
    draw_frame(ui->draw, box, radius, 2, SOFT_INK);
    if (blank < 0 || has_answers) {
        text_in_box(ui, box_inset(box, 8, 0), say_state(view, diagram->brain, state),
                    (TextStyle){SIZE_SUBHEADING, blank < 0 ? INK : ACTION, true, ALIGN_CENTRE});
    }
    if (blank >= 0) {
        draw_lettered_spot(ui, vec(box.x1 - 22, box.y0 - 3), blank);
    }
}

// As in the editor, a dot points at the first state. Returns the room that it takes.
static Box draw_start_mark(Ui *ui, Box state) {
    const Vec2 points[] = {{state.x0, state.y0 - 18}, {state.x0 + 13, state.y0 + 1}};
    draw_arrow(ui->draw, points, COUNT_OF(points), (Stroke){.colour = INK, .width = 2});
    draw_disc(ui->draw, points[0], 5, INK);
    return box_around(points[0], 12, 12);
}

static Box box_round_both(Box a, Box b) {
    return (Box){min_float(a.x0, b.x0), min_float(a.y0, b.y0), max_float(a.x1, b.x1),
                 max_float(a.y1, b.y1)};
}

// Returns `used`, grown by all that sticks out of it.
static Box draw_arrows(const Diagram *diagram, Box used) {
    Ui *ui = diagram->view->ui;
    for (const Arrow *arrow = diagram->arrows; arrow < diagram->arrows + diagram->count; arrow++) {
        const bool is_plain = state_in(arrow->to, exits_among(diagram->brain, arrow->from, false));
        draw_arrow(ui->draw, arrow->points, ARROW_POINTS,
                   is_plain ? (Stroke){.colour = SOFT_INK, .width = 2.5f}
                            : (Stroke){SOFT_INK, 2, 6, 6, false});
        used = box_round_both(used, box_around(arrow->points[ARROW_POINTS / 2], 4, 4));
    }
    for (const Arrow *arrow = diagram->arrows; arrow < diagram->arrows + diagram->count; arrow++) {
        draw_outlined(ui, arrow->tag, 12, WHITE, colour_mix(SOFT_INK, WHITE, 0.5f));
        text_in_box(ui, box_inset(arrow->tag, 6, 0), arrow->text, TAG);
        used = box_round_both(used, arrow->tag);
    }
    return used;
}

static int letter_of(const Exercise *blanks, int state) {
    int letter = blanks ? blanks->item_count - 1 : -1;
    while (letter >= 0 && blanks->items[letter].state != state) {
        letter--;
    }
    return letter;
}

bool print_arrows(Printer *printer, const Exercise *blanks, DiagramWidth width) {
    Ui *ui = picture_begin(printer);
    Diagram *diagram = memory_zeroed(sizeof *diagram);
    diagram->view = &printer->view;
    diagram->brain = brain_shown(&printer->view);
    const int states = diagram->brain->table.state_count;
    const float height = states > 4 ? 340.0f : states > 2 ? 270.0f : 150.0f;
    const Box box = box_at(140, 140, width == DIAGRAM_WIDE ? 960 : 580,
                           width == DIAGRAM_SMALL && states > 2 ? height - 80 : height);
    diagram->layout = graph_layout(diagram->brain, box, vec(150, 50), 1);
    lay_arrows(diagram);
    const bool has_words = place_tags(diagram, true);
    if (!has_words) {
        place_tags(diagram, false);
    }
    const Box used =
        draw_arrows(diagram, box_round_both(box_inset(box, 0, -12),
                                            draw_start_mark(ui, diagram->layout.states[0])));
    for (int state = 0; state < states; state++) {
        draw_state(diagram, state, letter_of(blanks, state), printer->has_answers);
    }
    picture_end(printer, box_inset(used, -8, -8));
    free(diagram);
    return has_words;
}

void print_diagram(Printer *printer, const Exercise *blanks, DiagramWidth width) {
    const View *view = &printer->view;
    const Brain *table = &brain_shown(view)->table;
    buffer_add_text(&printer->body, "<div class=diagram>");
    if (!print_arrows(printer, blanks, width)) {
        buffer_add_text(&printer->body, "<p class=legend>");
        for (int i = 0; i < table->rule_count; i++) {
            if (!table->rules[i].is_off) {
                html_element(&printer->body, "span", say_rule_briefly(view, &table->rules[i], i));
            }
        }
        buffer_add_text(&printer->body, "</p>");
    }
    buffer_add_text(&printer->body, "</div>");
}
