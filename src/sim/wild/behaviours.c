#include "sim/wild/behaviours.h"

#include "sim/wild/trail.h"

static const struct {
    void (*begin)(const Creature *creature);
    bool (*tick)(const Creature *creature);
    void (*rethink)(const Creature *creature);
} BEHAVIOURS[ACTION_COUNT] = {
    [ACTION_LIE_LOW] = {begin_lying_low, lie_low, NULL},
    [ACTION_ROAM] = {begin_roaming, roam, NULL},
    [ACTION_GO_TO_BED] = {NULL, go_to_bed, NULL},
    [ACTION_SLEEP] = {NULL, slumber, NULL},
    [ACTION_EAT] = {NULL, eat, NULL},
    [ACTION_DRINK] = {NULL, drink, NULL},
    [ACTION_CLIMB] = {NULL, climb, NULL},
    [ACTION_HIDE] = {drop_everything, hide, NULL},
    [ACTION_BOLT] = {begin_bolting, bolt, rethink_bolting},
    [ACTION_FIGHT] = {drop_everything, fight, NULL},
    [ACTION_INSPECT] = {NULL, inspect_bait, NULL},
    [ACTION_HUNT] = {NULL, hunt_for_food, NULL},
    [ACTION_GO_BACK] = {NULL, go_back, NULL},
    [ACTION_SHELTER] = {NULL, take_shelter, NULL},
    [ACTION_BREAK_OUT] = {drop_everything, break_out, NULL},
};

void behaviour_begin(World *world, Stepper *stepper, Actor *monster) {
    const Creature creature = creature_of(world, stepper, monster);
    Wildling *self = creature.self;
    self->trail = (Trail){0};
    self->busy_ticks = 0;
    self->wants_up = false;
    self->is_cornered = false;
    self->goes_underground = false;
    if (BEHAVIOURS[action_now(world, monster)].begin != NULL) {
        BEHAVIOURS[action_now(world, monster)].begin(&creature);
    }
    self->pursued = PLACE_COUNT;
    self->deed = DEED_NONE;
}

// After a fright it makes sure that the coast is clear, before it goes on with anything.
static bool is_peeking(const Creature *creature) {
    const World *world = creature->world;
    const Actor *monster = creature->monster;
    return !creature_is_wary(world, monster) && !creature->self->is_starving &&
           creature->self->hold == HOLD_NONE && !is_hunting(world, monster) &&
           seconds_of(world->tick - creature->self->escaped_at) <
               stat(world, monster, FIELD_ALERT_TIME);
}

void behaviour_tick(World *world, Stepper *stepper, Actor *monster) {
    const Creature creature = creature_of(world, stepper, monster);
    creature.self->deed = DEED_NONE;
    creature.self->wants_up = false;
    if (!is_peeking(&creature)) {
        monster->is_done = BEHAVIOURS[action_now(world, monster)].tick(&creature);
    }
}

void behaviour_rethink(World *world, Stepper *stepper, Actor *monster) {
    if (BEHAVIOURS[action_now(world, monster)].rethink != NULL) {
        const Creature creature = creature_of(world, stepper, monster);
        BEHAVIOURS[action_now(world, monster)].rethink(&creature);
    }
}

bool behaviour_go(const Creature *creature, PlaceKind place, ProfileField speed) {
    const Cell goal = creature->self->places[place];
    creature->self->pursued = place;
    return is_somewhere(goal) &&
           trail_go(creature, goal, stat(creature->world, creature->monster, speed));
}

bool behaviour_take_time(const Creature *creature, Deed deed, float seconds) {
    Wildling *self = creature->self;
    self->deed = deed;
    self->busy_ticks = self->busy_ticks + 1 < ticks_of(seconds) ? self->busy_ticks + 1 : 0;
    return self->busy_ticks == 0;
}

bool behaviour_relieve(const Creature *creature, Need need, float seconds) {
    Wildling *self = creature->self;
    const float enough = min_float(self->needs[need], setting(creature->world, SETTING_NEED_MET));
    const float less = FULL_NEED * TICK_SECONDS / max_float(seconds, TICK_SECONDS);
    self->needs[need] = max_float(enough, self->needs[need] - less);
    self->wants[need] = self->wants[need] && self->needs[need] > enough;
    return self->needs[need] <= enough;
}
