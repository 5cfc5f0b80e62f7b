#include "content/predict/dice.h"

#include "base/random.h"
#include "content/formats/formula.h"
#include "content/yaml/tree.h"

#include <string.h>

enum { MOST_VALUES = 1000, REDRAWN_STREAM = 1000 };

typedef struct {
    Reader *reader;
    Throw *throw;
    Node *drawn; // a map of every variable so far
} Filling;

int case_count(const Node *top) {
    const Node *cases = node_get(top, "cases");
    return cases ? max_int(1, cases->count) : 1;
}

int case_thrown(const Node *top, Dice dice) {
    Random random = random_seeded(dice.seed, 0);
    return random_below(&random, case_count(top));
}

// Alone, with its children shared.
static Node *twin_of(Arena *arena, const Node *node) {
    Node *twin = tree_empty(arena, node->kind);
    *twin = *node;
    twin->next = NULL;
    return twin;
}

// Maps are merged key by key. Anything else in `over` takes the place of what is `under` it.
// NOLINTNEXTLINE(misc-no-recursion): a file's nesting is limited
static Node *merged(Arena *arena, const Node *under, const Node *over) {
    Node *both = twin_of(arena, over ? over : under);
    if (under == NULL || over == NULL || under->kind != NODE_MAP || over->kind != NODE_MAP) {
        return both;
    }
    both->first = NULL;
    both->count = 0;
    FOR_EACH_NODE (child, under) {
        tree_append(both, merged(arena, child, node_find(over, child->key)));
    }
    FOR_EACH_NODE (child, over) {
        if (node_find(under, child->key) == NULL) {
            tree_append(both, twin_of(arena, child));
        }
    }
    return both;
}

// `value`, under the key and on the line of `node`.
static Node *in_place_of(const Node *node, Node *value) {
    value->key = node->key;
    value->key_line = node->key_line;
    value->line = value->line > 0 ? value->line : node->line;
    return value;
}

static bool number_named(const void *data, const char *name, double *value) {
    const Throw *throw = data;
    const int index = names_find(NAMES_IN(throw->numbers, throw->number_count), name);
    *value = index >= 0 ? throw->numbers[index].value : 0;
    return index >= 0;
}

static Node *worked_out(const Filling *filling, const Node *node) {
    Arena *arena = filling->reader->arena;
    const char *formula = node->text + 1;
    const Node *variable = node_find(filling->drawn, formula);
    if (variable != NULL) {
        return in_place_of(node, twin_of(arena, variable));
    }
    double value = 0;
    if (!formula_value(formula, number_named, filling->throw, &value) || !(fabs(value) <= 1e6)) {
        read_fail(filling->reader, node->line,
                  "'{formula}' cannot be worked out; write a sum like '=2 * (x + 1)' of variables "
                  "from further up",
                  WITH(EXCERPT("formula", formula)));
        value = 0;
    }
    return in_place_of(node, tree_number(arena, round(value * 1e4) / 1e4));
}

// NOLINTNEXTLINE(misc-no-recursion): a file's nesting is limited
static Node *filled(const Filling *filling, const Node *node) {
    if (node->text[0] == '=' && strchr(node->text, '\n') == NULL) {
        return worked_out(filling, node);
    }
    Node *copy = twin_of(filling->reader->arena, node);
    Node **link = &copy->first;
    FOR_EACH_NODE (child, node) {
        *link = filled(filling, child);
        link = &(*link)->next;
    }
    return copy;
}

static Node *drawn_from_range(const Filling *filling, const Node *range, Random *random,
                              Dice dice) {
    Reader *reader = filling->reader;
    const int number = filling->throw->variable_count;
    read_map(reader, range, NAMES("from", "to", "step", "blur"));
    const double step = read_number(reader, node_find(range, "step"), 0.001, 1e6, 1);
    const double from = read_number(reader, read_required(reader, range, "from"), -1e6, 1e6, 0);
    const double to = read_number(reader, read_required(reader, range, "to"), from,
                                  from + step * MOST_VALUES, from);
    const double blur = read_number(reader, node_find(range, "blur"), 0, 1e6, 0);
    const int sign = (dice.blurred == number) - (dice.blurred == -number);
    const int marks = 1 + (int)((to - from) / step + 1e-6);
    filling->throw->has_blur |= (uint32_t)(blur > 0) << number;
    return tree_number(reader->arena, from + step * random_below(random, marks) + sign * blur);
}

static void draw_variable(const Filling *filling, const Node *variable, Dice dice) {
    Throw *throw = filling->throw;
    const int number = ++throw->variable_count;
    Random random =
        random_seeded(dice.seed, (uint32_t)(number + (dice.redrawn == number) * REDRAWN_STREAM));
    const bool is_list = variable->kind == NODE_LIST && variable->count > 0;
    Node *value = filled(
        filling, is_list ? tree_at(variable, random_below(&random, variable->count)) : variable);
    if (variable->kind == NODE_MAP) {
        value = drawn_from_range(filling, value, &random, dice);
    }
    tree_append(filling->drawn, in_place_of(variable, value));
    double amount = 0;
    if (parse_number(value->text, &amount)) {
        throw->numbers[throw->number_count++] = (Constant){variable->key, amount};
    }
}

Throw dice_throw(Reader *reader, const Node *top, Dice dice, int pick) {
    Arena *arena = reader->arena;
    const Node *cases = read_list(reader, node_get(top, "cases"), MOST_CASES);
    const Node *own = read_any_map(reader, tree_at(cases, case_thrown(top, dice)), MOST_VARIABLES);
    const Node *whole = merged(arena, top, own);
    const Node *with = node_get(tree_at(node_get(whole, "choices"), pick), "with");
    const Node *variables = node_get(whole, "vary");
    if (read_any_map(reader, with, MOST_VARIABLES) != NULL) {
        variables = merged(arena, variables, with);
    }

    Throw throw = {.top = tree_empty(arena, NODE_MAP)};
    const Filling filling = {reader, &throw, tree_empty(arena, NODE_MAP)};
    FOR_EACH_NODE (variable, read_any_map(reader, variables, MOST_VARIABLES)) {
        draw_variable(&filling, variable, dice);
    }
    throw.top->line = whole->line;
    FOR_EACH_NODE (child, whole) {
        if (!same_name(child->key, "vary") && !same_name(child->key, "cases")) {
            tree_append(throw.top, filled(&filling, child));
        }
    }
    tree_set(arena, throw.top, "vary", filling.drawn);
    return throw;
}
