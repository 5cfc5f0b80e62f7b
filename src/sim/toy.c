// Reads and sets the members of any toy through its table.
#include "sim/toy.h"

#include "sim/stepper.h"
#include "sim/world.h"

#include <assert.h>

const ToyKind *toy_kind(const Toy *toy) {
    static const ToyKind NONE = {.name = "none"};
    return toy->kind > 0 ? toy_kind_at(toy->kind - 1) : &NONE;
}

void *toy_state(World *world) {
    return world->toy.state;
}

const void *toy_of(const World *world) {
    return world->toy.state;
}

static const ToyValue *row_at(const Toy *toy, int index) {
    const ToyKind *kind = toy_kind(toy);
    assert(index >= 0 && index < kind->value_count);
    return &kind->values[index];
}

double toy_get(const Toy *toy, int index) {
    const ToyValue *row = row_at(toy, index);
    const void *member = toy->state + row->offset;
    switch (row->type) {
    case TOY_FLOAT:
        return *(const float *)member;
    case TOY_INT:
        return *(const int *)member;
    case TOY_BOOL:
        return *(const bool *)member;
    case TOY_CALL:
        break;
    }
    return 0;
}

void toy_set(World *world, int index, double value) {
    const ToyValue *row = row_at(&world->toy, index);
    void *member = world->toy.state + row->offset;
    if (row->type == TOY_FLOAT) {
        *(float *)member = (float)value;
    } else if (row->type == TOY_INT) {
        *(int *)member = (int)value;
    } else if (row->type == TOY_BOOL) {
        *(bool *)member = value != 0;
    } else if (value >= 1) {
        row->command(world, (int)value - 1);
    }
}

static Term term_for(const Toy *toy, size_t offset, ToyCommand *command) {
    int index = 0;
    while (row_at(toy, index)->offset != offset || row_at(toy, index)->command != command) {
        index++;
    }
    return toy_term(index);
}

Term toy_member_term(const Toy *toy, const void *member) {
    return term_for(toy, (size_t)((const unsigned char *)member - toy->state), NULL);
}

Term toy_command_term(const Toy *toy, ToyCommand *command) {
    return term_for(toy, 0, command);
}

// A toy reports no events, so the next step begins the round again, and tells the timeline.
void toy_restage(World *world, Stepper *stepper) {
    const int event_count = stepper->event_count;
    world_new_round(world, stepper);
    stepper->event_count = event_count;
    world->wants_new_round = true;
}
