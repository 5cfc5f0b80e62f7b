#include "matches.h"

#include "base/buffer.h"
#include "check.h"
#include "scenes.h"
#include "sim/actions.h"
#include "sim/snapshot.h"

#include <stdio.h>
#include <stdlib.h>

static const Node *arena_file(void) {
    static const Node *top;
    if (top == NULL) {
        Library *library = test_library();
        Reader reader;
        Problem problem;
        top = read_document(&reader, file_find(&library->files, "lessons/arena.yaml"),
                            &library->arena, &problem);
    }
    return top;
}

const char *rival_name(int rival) {
    const Node *rivals = node_get(arena_file(), "rivals");
    assert_int_equal(rivals->count, RIVAL_COUNT);
    const Node *node = rivals->first;
    while (rival-- > 0) {
        node = node->next;
    }
    return node->key;
}

static Brain brain_in(const File *file) {
    static BrainFile brain;
    brain = (BrainFile){0};
    Source source = {0};
    Problem problem;
    if (!brain_read(&source, file, &test_library()->arena, &brain, &problem)) {
        fail_msg("%s", problem.text);
    }
    return brain.table;
}

Brain rival_brain(int rival) {
    char name[128];
    snprintf(name, sizeof name, "lessons/brains/rivals/%s.yaml", rival_name(rival));
    return brain_in(file_find(&test_library()->files, name));
}

Brain brain_from(const char *yaml) {
    return brain_in(&(File){"brain.yaml", "brain.yaml", yaml, strlen(yaml)});
}

static const Scene *empty_match(void) {
    static const Scene *scene;
    if (scene == NULL) {
        scene = scene_from("match: {teams: [own, collector]}\nkinds: {own: {brain: own}}\n"
                           "brains: {own: {states: {a: {action: guard}}}}\n"
                           "challenge: {text: Win., goals: [{label: Won, when: match_won}]}\n"
                           "puzzle: {trials: [{}]}");
    }
    return scene;
}

const Offers *arena_offers(void) {
    return &empty_match()->puzzle->offers;
}

const World *play_match(const Brain *own, const Brain *foe, uint32_t luck, bool swaps_ends) {
    static World world;
    static Stepper *stepper;
    stepper = stepper != NULL ? stepper : stepper_new();
    snapshot_restore(&world, empty_match()->snapshot);
    world.challenge = (Challenge){0};
    world.brains[0] = *own;
    world.brains[1] = *foe;
    world.seed += luck;
    if (swaps_ends) {
        match_swap_ends(&world);
    }
    for (world_start(&world, stepper); !match_is_over(&world); world_step(&world, stepper)) {
        stepper->event_count = 0;
    }
    return &world;
}

int match_lead(const Brain *own, const Brain *foe, uint32_t luck, bool swaps_ends) {
    const MatchSide *sides = play_match(own, foe, luck, swaps_ends)->match.sides;
    return sides[0].gems - sides[1].gems;
}

static int pick_offered(Random *random, const bool offered[], int count) {
    int index = 0;
    do {
        index = random_below(random, count);
    } while (!offered[index]);
    return index;
}

static Condition random_condition(Random *random) {
    const Sense sense = (Sense)pick_offered(random, arena_offers()->senses, SENSE_COUNT);
    const bool is_yes = random_below(random, 2) == 0;
    if (!row_is_number(&SENSES[sense])) {
        return (Condition){sense_term(sense), .test = is_yes ? TEST_YES : TEST_NO};
    }
    const Range range = SENSES[sense].scale.range;
    const int steps = random_below(random, 1 + round_int((range.high - range.low) / range.step));
    return (Condition){sense_term(sense),
                       {.number = range.low + range.step * (float)steps},
                       .test = is_yes ? TEST_AT_LEAST : TEST_AT_MOST};
}

static void set_action(Brain *brain, int state, Random *random) {
    const Action action = (Action)pick_offered(random, arena_offers()->actions, ACTION_COUNT);
    brain->actions[state] = action;
    brain->hunting &= ~(1U << state);
    brain->hunting |= (StateSet)ACTIONS[action].is_hunting << state;
}

static Rule random_rule(Random *random, int state_count) {
    return (Rule){.from = 1 + (StateSet)random_below(random, (1 << max_int(state_count, 1)) - 1),
                  .to = random_below(random, state_count),
                  .when = {{random_condition(random)}, 1}};
}

Brain random_arena_brain(Random *random, int rule_count) {
    Brain brain = {.state_count = clamp_int(rule_count + 1, 1, 6), .rule_count = rule_count};
    for (int i = 0; i < brain.state_count; i++) {
        set_action(&brain, i, random);
    }
    for (int i = 0; i < rule_count; i++) {
        brain.rules[i] = random_rule(random, brain.state_count);
    }
    return brain;
}

// A rule that also starts from where it leads keeps the monster there, as with `stay`.
static void change(Brain *brain, Random *random) {
    Rule *rule = &brain->rules[random_below(random, brain->rule_count)];
    Conditions *when = &rule->when;
    const int state = random_below(random, brain->state_count);
    switch (random_below(random, 9)) {
    case 0:
        set_action(brain, state, random);
        break;
    case 1:
        *rule = random_rule(random, brain->state_count);
        break;
    case 2:
        rule->from ^= 1U << state;
        break;
    case 3:
        rule->to = state;
        break;
    case 4:
        when->count = min_int(when->count + 1, MOST_CONDITIONS);
        when->each[when->count - 1] = random_condition(random);
        break;
    case 5:
        when->count = max_int(when->count - 1, 0);
        break;
    case 6:
        when->each[random_below(random, max_int(when->count, 1))] = random_condition(random);
        break;
    case 7:
        rule->every_tick = !rule->every_tick;
        break;
    default: {
        const Rule first = brain->rules[0];
        brain->rules[0] = *rule;
        *rule = first;
    }
    }
}

// The return match is saved where the first is too bad already.
static int worse_lead(const Brain *own, const Brain *foe, int least) {
    const int lead = match_lead(own, foe, 0, false);
    return lead < least ? lead : min_int(lead, match_lead(own, foe, 0, true));
}

Brain climb_against(const Brain *foe, const Brain *start, Random *random, int tries, int *lead) {
    Brain best = *start;
    *lead = worse_lead(&best, foe, INT32_MIN);
    for (int i = 0; i < tries; i++) {
        Brain tried = best;
        for (int changes = 1 + random_below(random, 3); changes > 0; changes--) {
            change(&tried, random);
        }
        const int tried_lead = worse_lead(&tried, foe, *lead);
        if (tried_lead >= *lead) {
            best = tried;
            *lead = tried_lead;
        }
    }
    return best;
}

static void print_rule(const Rule *rule, int state_count) {
    printf("  - {from: [");
    for (int state = 0; state < state_count; state++) {
        if (state_in(state, rule->from)) {
            printf("s%d, ", state);
        }
    }
    printf("], to: s%d, every_tick: %s, when: [", rule->to, rule->every_tick ? "yes" : "no");
    for (const Condition *each = rule->when.each; each < rule->when.each + rule->when.count;
         each++) {
        printf("%s%s", each->test == TEST_NO ? "not " : "", sense_row(each->left)->key);
        if (condition_compares(each)) {
            printf(" %s %g",
                   names_at(NAMES("<", "<=", "==", ">=", ">"), (int)each->test - TEST_LESS),
                   each->right.number);
        }
        printf(", ");
    }
    puts("]}");
}

void print_arena_brain(const Brain *brain) {
    printf("stay: true\nstates: {");
    for (int i = 0; i < brain->state_count; i++) {
        printf("s%d: {action: %s%s}, ", i, ACTIONS[brain->actions[i]].key,
               state_in(i, brain->hunting) ? ", hunting: yes" : "");
    }
    puts("}\nrules:");
    for (int i = 0; i < brain->rule_count; i++) {
        print_rule(&brain->rules[i], brain->state_count);
    }
}
