#include "sim/wild/ladder.h"

#include "sim/world.h"

Ladder ladder_of(const Brain *brain) {
    Ladder ladder = {0};
    bool is_listed[MOST_RUNGS + 1] = {[NO_RUNG] = true};
    for (int i = 0; i < brain->rule_count; i++) {
        const int rung = brain->rules[rule_in_place(brain, i)].rung;
        if (!is_listed[rung]) {
            is_listed[rung] = true;
            ladder.rungs[ladder.count++] = rung;
        }
    }
    return ladder;
}

void ladder_raise(World *world, int brain, int rung) {
    Brain *table = &world->brains[brain];
    Ladder ladder = ladder_of(table);
    for (int i = 1; i < ladder.count; i++) {
        if (ladder.rungs[i] == rung) {
            ladder.rungs[i] = ladder.rungs[i - 1];
            ladder.rungs[i - 1] = rung;
        }
    }
    // Rules on no rung come first. Within a rung, the rules keep their order.
    int place = 0;
    for (int i = -1; i < ladder.count; i++) {
        for (int rule = 0; rule < table->rule_count; rule++) {
            if (table->rules[rule].rung == (i < 0 ? NO_RUNG : ladder.rungs[i])) {
                table->shifts[place] = (int8_t)(rule - place);
                place++;
            }
        }
    }
}

void ladder_switch_off(World *world, int brain, int rung) {
    Brain *table = &world->brains[brain];
    for (int rule = 0; rule < table->rule_count; rule++) {
        table->rules[rule].is_off |= table->rules[rule].rung == rung;
    }
}
