// A game of tag in Scratch's own blocks, with gaps to fill in before it is built by hand.
// Shown: on blocks on the printed worksheet. Use the very words that Scratch has in your language.
#include "app/paper/printer.h"
#include "views/code/block_shapes.h"

enum { WIDTH = 1200, BRAIN_WIDTH = 620, MARGIN = 6 };

static const char GAP[] = "\xc2\xa0_______\xc2\xa0";

static Block *made(Printer *printer, BlockShape shape, Colour fill, const char *words,
                   Block *slot) {
    return block_write(&printer->arena, block_new(&printer->arena, shape, fill, NULL), words, slot);
}

static Block *step(Printer *printer, Colour fill, const char *english, Block *slot) {
    return made(printer, SHAPE_STEP, fill, say(printer->view.words, english), slot);
}

static Block *value(Printer *printer, Colour fill, const char *english) {
    return made(printer, SHAPE_ROUND, fill, say(printer->view.words, english), NULL);
}

// The key has the answer in its place.
static Block *gap(Printer *printer, const char *answer) {
    return printer->has_answers ? value(printer, NOTE_TINT, answer)
                                : made(printer, SHAPE_ROUND, WHITE, GAP, NULL);
}

static Block *joined(Printer *printer, Block *left, const char *sign, Block *right) {
    Block *both = made(printer, SHAPE_POINTED, BLOCK_OPERATOR, "", left);
    return block_write(&printer->arena, both, sign, right);
}

static Block *above(Block *top, Block *below) {
    block_append(&top, below);
    return top;
}

static Block *claw(Printer *printer, const char *english, Block *test, Block *held) {
    Block *block =
        made(printer, SHAPE_CLAW, BLOCK_CONTROL, say(printer->view.words, english), test);
    block->held = held;
    return block;
}

static Block *if_then(Printer *printer, Block *test, Block *held) {
    return claw(printer, TRANSLATABLE("if {condition} then"), test, held);
}

static Block *state_is(Printer *printer, Block *name) {
    return joined(printer, value(printer, BLOCK_VARIABLE, TRANSLATABLE("state")), "=", name);
}

static Block *set_state(Printer *printer, Block *name) {
    return step(printer, BLOCK_VARIABLE, TRANSLATABLE("set state to {name}"), name);
}

static Block *rule(Printer *printer, Block *from, Block *test, Block *to) {
    return if_then(printer,
                   joined(printer, state_is(printer, from), say(printer->view.words, "and"), test),
                   set_state(printer, to));
}

static Block *script(Printer *printer, Block *first, Block *repeated) {
    Block *hat =
        made(printer, SHAPE_HAT, BLOCK_EVENT, say(printer->view.words, "when {flag} clicked"),
             block_new(&printer->arena, SHAPE_ICON, GOOD, "icons/flag"));
    return above(above(hat, first), claw(printer, TRANSLATABLE("forever"), NULL, repeated));
}

static const char WAIT[] = TRANSLATABLE("wait"), FOLLOW[] = TRANSLATABLE("follow"),
                  HOME[] = TRANSLATABLE("home"), HOUSE[] = TRANSLATABLE("House"),
                  MOUSE[] = TRANSLATABLE("mouse-pointer");

static Block *distance(Printer *printer) {
    return made(printer, SHAPE_ROUND, BLOCK_SENSING,
                say(printer->view.words, "distance to {thing}"), value(printer, WHITE, MOUSE));
}

static Block *brain_script(Printer *printer) {
    Block *is_home =
        made(printer, SHAPE_POINTED, BLOCK_SENSING, say(printer->view.words, "touching {thing} ?"),
             value(printer, WHITE, HOUSE));
    Block *rules = rule(printer, value(printer, WHITE, WAIT),
                        joined(printer, distance(printer), "<", value(printer, WHITE, "100")),
                        value(printer, WHITE, FOLLOW));
    above(rules,
          rule(printer, value(printer, WHITE, FOLLOW),
               joined(printer, distance(printer), ">", gap(printer, "150")), gap(printer, HOME)));
    above(rules, rule(printer, gap(printer, HOME), is_home, gap(printer, WAIT)));
    return script(printer, set_state(printer, value(printer, WHITE, WAIT)), rules);
}

static Block *walk(Printer *printer, const char *state, Block *goal) {
    return if_then(printer, state_is(printer, value(printer, WHITE, state)),
                   above(step(printer, BLOCK_MOTION, TRANSLATABLE("point towards {thing}"), goal),
                         step(printer, BLOCK_MOTION, TRANSLATABLE("move {number} steps"),
                              value(printer, WHITE, "3"))));
}

static Block *body_script(Printer *printer) {
    return script(printer, NULL,
                  above(walk(printer, FOLLOW, value(printer, WHITE, MOUSE)),
                        walk(printer, HOME, gap(printer, HOUSE))));
}

void print_scratch(Printer *printer, const Exercise *exercise) {
    (void)exercise;
    buffer_add_text(&printer->body, "<div class=scripts>");
    Ui *ui = picture_begin(printer);
    Block *brain = brain_script(printer);
    Block *body = body_script(printer);
    const Vec2 left = stack_lay_out(ui, brain, BRAIN_WIDTH);
    const Vec2 right = stack_lay_out(ui, body, WIDTH - BRAIN_WIDTH);
    stack_draw(ui, brain, vec(MARGIN, MARGIN), 0);
    stack_draw(ui, body, vec(left.x + 4 * MARGIN, MARGIN), 0);
    picture_end(printer, box_at(0, 0, left.x + right.x + 5 * MARGIN,
                                max_float(left.y, right.y) + 3 * MARGIN));
    buffer_add_text(&printer->body, "</div>");
}
