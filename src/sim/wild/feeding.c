// How a shy monster gets its food, and how it deals with bait.
#include "sim/legs.h"
#include "sim/walk.h"
#include "sim/wild/behaviours.h"
#include "sim/wild/land.h"
#include "sim/wild/places.h"
#include "sim/wild/props.h"
#include "sim/wild/trail.h"

static const float PICK_SECONDS = 0.7f;
static const float BITE_SECONDS = 0.6f;
static const float SEARCH_SECONDS = 1.2f; // for something that is no longer there

static const float WIDEST_CIRCLE = 1.6f, TIGHTEST_CIRCLE = 0.9f, NIBBLING_DISTANCE = 0.5f;
static const float TURN_TO_BAIT = 540; // degrees a second

enum { NIBBLE_EVERY_TICKS = 200, NIBBLE_TICKS = 60 };

static void pick_food(const Creature *creature, PlaceKind place, ProfileField speed) {
    World *world = creature->world;
    Wildling *self = creature->self;
    if (!behaviour_go(creature, place, speed)) {
        self->busy_ticks = 0;
        return;
    }
    const Cell cell = cell_at(creature->monster->at);
    const Food food = land_food(world, cell);
    const bool has_it_in_reach =
        food == FOOD_FRUIT ? trail_settle(creature) : trail_come_out(creature);
    if (food != FOOD_NONE && has_it_in_reach &&
        behaviour_take_time(creature, DEED_PICK, PICK_SECONDS)) {
        self->carried = food;
        prop_add(world, PROP_PICKED, cell, food);
    }
}

// A swimmer takes one bite. Returns true once all is eaten.
static bool munch(const Creature *creature) {
    Wildling *self = creature->self;
    const float seconds =
        creature->body == BODY_SWIMMER ? BITE_SECONDS : setting(creature->world, SETTING_MEAL_TIME);
    self->deed = DEED_MUNCH;
    creature_make_noise(creature, NOISE_MUNCH);
    const bool is_full = behaviour_relieve(creature, NEED_HUNGER, seconds);
    if (++self->busy_ticks < ticks_of(BITE_SECONDS) || !is_full) {
        return false;
    }
    self->busy_ticks = 0;
    self->carried = FOOD_NONE;
    self->is_starving = false;
    self->meals++;
    return true;
}

static bool is_sated(const Wildling *self) {
    return self->carried == FOOD_NONE && !self->wants[NEED_HUNGER] && !self->is_starving;
}

bool eat(const Creature *creature) {
    if (creature->self->carried == FOOD_NONE) {
        if (!is_sated(creature->self)) {
            pick_food(creature, PLACE_FOOD, FIELD_WANDER_SPEED);
        }
    } else if (creature->body == BODY_SWIMMER ||
               (behaviour_go(creature, PLACE_LAIR, FIELD_WANDER_SPEED) && trail_settle(creature))) {
        munch(creature);
    }
    return is_sated(creature->self);
}

// With no food anywhere, it keeps on looking.
static void search_about(const Creature *creature) {
    const World *world = creature->world;
    const Trail *trail = &creature->self->trail;
    const float speed = stat(world, creature->monster, FIELD_WANDER_SPEED);
    if (trail->count == 0 || (trail_go(creature, trail->goal, speed) &&
                              behaviour_take_time(creature, DEED_NONE, SEARCH_SECONDS))) {
        const float range = stat(world, creature->monster, FIELD_STROLL);
        trail_plan(creature, places_for_roaming(creature, range));
    }
}

bool hunt_for_food(const Creature *creature) {
    const Wildling *self = creature->self;
    if (self->carried != FOOD_NONE) {
        munch(creature);
    } else if (is_sated(self)) {
        return true;
    } else if (is_somewhere(self->places[PLACE_OPEN_FOOD])) {
        pick_food(creature, PLACE_OPEN_FOOD, FIELD_CHASE_SPEED);
    } else {
        search_about(creature);
    }
    return false;
}

// It cannot know whether its food is still there, until it has gone and looked.
bool go_back(const Creature *creature) {
    World *world = creature->world;
    Wildling *self = creature->self;
    if (!is_somewhere(self->left)) {
        return true;
    }
    if (!trail_go(creature, self->left, stat(world, creature->monster, FIELD_WANDER_SPEED))) {
        return false;
    }
    const Prop *food = prop_at(world, cell_at(creature->monster->at), PROP_DROPPED_FOOD);
    if (behaviour_take_time(creature, DEED_PICK, food ? PICK_SECONDS : SEARCH_SECONDS)) {
        self->carried = food ? (Food)food->food : self->carried;
        self->fetched += food != NULL;
        self->left = NOWHERE;
        prop_remove(world, food);
    }
    return !is_somewhere(self->left);
}

// The circle tightens as its suspicion falls, and now and then it darts in for a nibble.
static void circle_bait(const Creature *creature, Vec2 bait) {
    Actor *monster = creature->monster;
    Wildling *self = creature->self;
    const bool nibbles =
        ++self->busy_ticks % NIBBLE_EVERY_TICKS > NIBBLE_EVERY_TICKS - NIBBLE_TICKS;
    const float radius =
        nibbles ? NIBBLING_DISTANCE
                : mix_float(TIGHTEST_CIRCLE, WIDEST_CIRCLE, self->suspicion / FULL_NEED);
    const float stride = stat(creature->world, monster, FIELD_WANDER_SPEED) * TICK_SECONDS;
    const float distance = vec_distance(monster->at, bait);
    const Vec2 outward = distance > 0 ? vec_unit(vec_sub(monster->at, bait)) : vec(1, 0);
    const Vec2 in_or_out = vec_scale(outward, clamp_float(radius - distance, -stride, stride));
    const Vec2 step =
        vec_along(in_or_out, vec_across(outward), nibbles ? 0 : stride * monster->circling);
    const Vec2 to = walk_slide(creature->map, monster->at, step);
    if (!nibbles && vec_distance(to, monster->at) < stride / 3) {
        monster->circling = -monster->circling;
    }
    monster->walked += vec_distance(to, monster->at);
    monster->at = to;
    legs_face(monster, bait, TURN_TO_BAIT);
    if (nibbles && distance < NIBBLING_DISTANCE + 0.1f) {
        self->deed = DEED_NIBBLE;
        creature_make_noise(creature, NOISE_MUNCH);
    }
}

static void take_bait(const Creature *creature, Cell cell) {
    World *world = creature->world;
    const Prop *trap = prop_trap_at(world, cell);
    if (trap != NULL) {
        creature->self->hold = (Hold)(HOLD_ROPE + trap->kind - PROP_ROPE);
        prop_remove(world, trap);
    } else if (munch(creature)) {
        creature->self->suspicion = FULL_NEED;
    } else {
        return;
    }
    prop_remove(world, prop_at(world, cell, PROP_BAIT));
}

bool inspect_bait(const Creature *creature) {
    const World *world = creature->world;
    Wildling *self = creature->self;
    const Cell cell = self->places[PLACE_BAIT];
    if (!is_somewhere(cell) || prop_at(world, cell, PROP_BAIT) == NULL) {
        return true;
    }
    const Vec2 at = creature->monster->at;
    const bool is_near =
        vec_distance(at, cell_centre(cell)) <= WIDEST_CIRCLE + 0.3f &&
        (self->busy_ticks > 0 || walk_is_clear(creature->map, at, cell_centre(cell)));
    if (self->suspicion > 0 && is_near && trail_come_out(creature)) {
        const bool has_rope = prop_at(world, cell, PROP_ROPE) != NULL;
        const float rate = setting(world, has_rope ? SETTING_ROPE_TRUST_RATE : SETTING_TRUST_RATE);
        self->suspicion = max_float(0, self->suspicion - rate * TICK_SECONDS);
        self->trail = (Trail){0};
        circle_bait(creature, cell_centre(cell));
    } else if (behaviour_go(creature, PLACE_BAIT, FIELD_WANDER_SPEED) && self->suspicion <= 0) {
        take_bait(creature, cell);
    } else {
        self->busy_ticks = 0;
    }
    return false;
}
