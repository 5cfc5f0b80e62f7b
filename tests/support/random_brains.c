#include "random_brains.h"

#include "base/buffer.h"
#include "sim/actions.h"
#include "sim/vocabulary.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static char yaml[64 * 1024];

PRINTF_LIKE(1, 2) static void put(const char *format, ...) {
    const size_t used = strlen(yaml);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(yaml + used, sizeof yaml - used, format, arguments);
    va_end(arguments);
}

static const char *one_of(Random *random, Names names) {
    return names_at(names, random_below(random, names.count));
}

static const char *coin(Random *random) {
    return one_of(random, NAMES("true", "false"));
}

static const char *extras(Random *random) {
    return one_of(random, NAMES("", "", "", " say: Hello!,", " count: add,", " count: reset,"));
}

static void put_condition(Random *random, bool is_needy) {
    const SenseRow *row = NULL;
    while (row == NULL || (!is_needy && (row->requirements & REQUIRES_NEEDS) != 0)) {
        row = &SENSES[random_below(random, SENSE_COUNT)];
    }
    const char *sense = row->key;
    if (random_below(random, 2) == 0) {
        put("%s%s, ", one_of(random, NAMES("", "not ")), sense);
    } else {
        put("%s %s %s, ", random_below(random, 8) == 0 ? "aggro" : sense,
            one_of(random, NAMES("<", "<=", "==", ">=", ">")),
            one_of(random, NAMES("0", "0.3", "2", "50", "-1", "memory", "distance", "peace")));
    }
}

// Places lie on a coarse grid, so that states also come to lie on top of each other.
static void put_brain(Random *random, int states, int rules) {
    Names actions = action_names();
    actions.count = random_below(random, 2) == 0 ? ACTION_LIE_LOW : ACTION_COUNT;
    put("brains:\n  own:\n    states:\n");
    bool is_needy = false;
    for (int i = 0; i < states; i++) {
        const ActionRow *action = &ACTIONS[random_below(random, actions.count)];
        is_needy |= (action->requirements & REQUIRES_NEEDS) != 0;
        put("      s%d: {action: %s, hunting: %s, label: s%d, job: x, colour: '#808080',", i,
            action->key, coin(random), i);
        put("%s", extras(random));
        put(" place: [%g, %g]}\n", random_below(random, 5) / 4.0, random_below(random, 5) / 4.0);
    }
    put("    rules: [\n");
    for (int i = 0; i < rules; i++) {
        put("      {from: [s%d, s%d], to: s%d, why: x, every_tick: %s, calls: %s, quiet: %s,",
            random_below(random, states), random_below(random, states),
            random_below(random, states), coin(random), coin(random), coin(random));
        put("%s when: [", extras(random));
        for (int count = random_below(random, 3); count > 0; count--) {
            put_condition(random, is_needy);
        }
        put("]},\n");
    }
    put("      ]\n");
}

const char *random_brain_scene(Random *random, const char *body, bool is_largest) {
    yaml[0] = '\0';
    put("map: |\n  .b..*....T\n  ...#..~w..\n  c..#..~w..\n  ......=..L\n  ss..T...b.\n");
    put("%s", random_below(random, 6) > 0 ? "hero: {at: [4.5, 3.5]}\n" : "");
    const Names teams = NAMES("monsters", "monsters", "monsters", "hero", "blue");
    put("monsters:\n- {kind: own, at: [2.5, 3.5], team: %s}\n", one_of(random, teams));
    put("- {kind: own, at: [7.5, 0.5], team: %s,", one_of(random, teams));
    put(" route: [[8.5, 0.5], [8.5, 3.5], [4.5, 1.5]]}\n");
    put("things: [{kind: gem, at: [8.5, 1.5]}, {kind: key, at: [5.5, 0.5]},\n"
        "  {kind: flag, at: [4.5, 2.5]}, {kind: locked_door, at: [3.5, 0.5]},\n"
        "  {kind: plate, at: [8.5, 2.5]}, {kind: red_plate, at: [5.5, 3.5]},\n"
        "  {kind: blue_plate, at: [8.5, 0.5]}]\n");
    put("kinds: {own: {based_on: %s, label: x, brain: own}}\n", body);
    put("page: {instruments: [%s]}\n", one_of(random, NAMES("diagram", "brain_editor")));
    const int states = is_largest ? MOST_STATES : 1 + random_below(random, 8);
    put_brain(random, states, is_largest ? MOST_RULES : random_below(random, 3 * states));
    return yaml;
}
