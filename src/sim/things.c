// Every kind of thing, and what it does.
// Shown: below a thing in the workshop's palette (one or two short words).
#include "sim/things.h"

#include "sim/gates.h"

static const float UNLOCKING_DISTANCE = 1.15f; // from the middle of the door's cell

// clang-format off
const ThingRow THINGS[THING_KIND_COUNT] = {
    [THING_GEM] =         {"gem",         TRANSLATABLE("Gem"),         "things/gem", .is_loose = true},
    [THING_DOOR] =        {"door",        TRANSLATABLE("Door"),        .picture = "things/door"},
    [THING_WELL] =        {"well",        TRANSLATABLE("Well"),        .picture = "things/well"},
    [THING_DOORWAY] =     {"doorway",     TRANSLATABLE("Doorway"),     .picture = "things/gate-open"},
    [THING_KEY] =         {"key",         TRANSLATABLE("Key"),         "things/key", .is_loose = true},
    [THING_LOCKED_DOOR] = {"locked_door", TRANSLATABLE("Lock"),        .picture = "things/locked-door"},
    [THING_FLAG] =        {"flag",        TRANSLATABLE("Flag"),        "things/flag", .is_loose = true},
    [THING_PLATE] =       {"plate",       TRANSLATABLE("Plate"),       "things/plate", .knock = NEWS_KNOCK},
    [THING_RED_PLATE] =   {"red_plate",   TRANSLATABLE("Red plate"),   "things/plate-red", .knock = NEWS_KNOCK | NEWS_RED},
    [THING_BLUE_PLATE] =  {"blue_plate",  TRANSLATABLE("Blue plate"),  "things/plate-blue", .knock = NEWS_KNOCK | NEWS_BLUE},
};
// clang-format on

bool is_at_thing(const World *world, const Actor *actor, ThingKind kind) {
    for (int i = 0; i < world->thing_count; i++) {
        const Thing *thing = &world->things[i];
        if (thing->kind == kind && thing_lies(world, thing) && thing_touches(thing, actor)) {
            return true;
        }
    }
    return false;
}

bool is_on_plate(const World *world, const Actor *actor) {
    return is_at_thing(world, actor, THING_PLATE) || is_at_thing(world, actor, THING_RED_PLATE) ||
           is_at_thing(world, actor, THING_BLUE_PLATE);
}

bool carries(const World *world, const Actor *actor, ThingKind kind) {
    for (int i = 0; i < world->thing_count; i++) {
        if (world->things[i].kind == kind && thing_is_held_by(world, &world->things[i], actor)) {
            return true;
        }
    }
    return false;
}

int things_left(const World *world, ThingKind kind) {
    int count = 0;
    for (int i = 0; i < world->thing_count; i++) {
        count += world->things[i].kind == kind && !world->things[i].is_taken;
    }
    return count;
}

bool things_hold_open(const World *world, int32_t gate) {
    for (int i = 0; i < world->thing_count; i++) {
        if (world->things[i].is_opening && world->things[i].gate == gate) {
            return true;
        }
    }
    return false;
}

bool things_pick_up(World *world, const Actor *actor, ThingKind kind) {
    bool has_one = carries(world, actor, kind);
    for (int i = 0; !has_one && i < world->thing_count; i++) {
        Thing *thing = &world->things[i];
        if (thing->kind == kind && thing_lies(world, thing) && thing_is_for(thing, actor) &&
            thing_touches(thing, actor)) {
            thing->carrier = 1 + (int32_t)(actor - world->actors);
            has_one = true;
        }
    }
    return has_one;
}

static void put_down(Thing *thing, Vec2 at) {
    thing->carrier = 0;
    thing->was_dropped = true;
    thing->dropped_at = at;
}

static void use_up(const World *world, Thing *thing, Vec2 at) {
    put_down(thing, at);
    thing->is_taken = true;
    thing->taken_at = world->tick;
}

// One of the scene's own gems grows again in its place.
static void score(World *world, Actor *actor, Thing *gem) {
    MatchSide *side = &world->match.sides[match_side(world, actor)];
    actor->health = (int32_t)stat(world, actor, FIELD_HEALTH);
    side->gems++;
    side->scored_at = world->tick;
    if (gem - world->things < world->match.own_things) {
        gem->is_taken = gem->was_dropped = false;
        gem->regrows_at = world->tick + world->match.regrow_ticks;
    }
}

void things_deliver(World *world, Actor *actor) {
    for (int i = 0; i < world->thing_count; i++) {
        if (thing_is_held_by(world, &world->things[i], actor)) {
            use_up(world, &world->things[i], actor->at);
            actor->brought++;
            if (is_match(world) && world->things[i].kind == THING_GEM) {
                score(world, actor, &world->things[i]);
            }
        }
    }
}

void things_drop(World *world, const Actor *actor) {
    for (int i = 0; i < world->thing_count; i++) {
        if (thing_is_held_by(world, &world->things[i], actor)) {
            put_down(&world->things[i], actor->at);
        }
    }
}

void things_knock(World *world, ThingKind plate) {
    world->tally.knocks++;
    for (int i = 0; i < world->monster_count; i++) {
        brain_tell(world, &world->monsters[i], THINGS[plate].knock);
    }
}

bool things_install(World *world) {
    for (int i = 0; i < world->thing_count; i++) {
        Thing *thing = &world->things[i];
        const Cell cell = cell_at(thing->at);
        thing->gate = thing->kind == THING_PLATE ? gate_nearest(world, thing->at) : NO_GATE;
        if (thing->kind == THING_LOCKED_DOOR) {
            if (world->gate_count == MOST_GATES) {
                return false;
            }
            thing->at = cell_centre(cell);
            thing->gate = world->gate_count++;
            world->gates[thing->gate] = (Gate){.box = cell_box(cell), .is_door = true};
            map_set(&world->map, cell, TILE_GATE);
        }
    }
    return true;
}

static void set_opening(World *world, Thing *thing, bool is_opening) {
    if (thing->is_opening != is_opening) {
        thing->is_opening = is_opening;
        gate_update(world, thing->gate);
    }
}

void things_new_round(World *world) {
    world->has_devices = false;
    for (int i = 0; i < world->thing_count; i++) {
        Thing *thing = &world->things[i];
        thing->is_taken = thing->was_dropped = thing->is_pressed = false;
        thing->carrier = thing->regrows_at = 0;
        set_opening(world, thing, false);
        world->has_devices |= thing->kind >= THING_KEY;
    }
}

static void feel_feet(World *world, Thing *plate) {
    bool is_pressed = false;
    for (int i = 0; i <= world->monster_count; i++) {
        is_pressed |= thing_touches(plate, &world->actors[i]);
    }
    if (is_pressed && !plate->is_pressed) {
        plate->taken_at = world->tick;
        things_knock(world, plate->kind);
    }
    plate->is_pressed = is_pressed;
    if (plate->gate != NO_GATE) {
        set_opening(world, plate, is_pressed || (plate->is_opening && !plate->must_be_held));
    }
}

static void try_keys(World *world, Thing *door) {
    for (int i = 0; i < world->thing_count && !door->is_taken; i++) {
        Thing *key = &world->things[i];
        if (key->kind == THING_KEY && key->carrier != 0 &&
            vec_distance(world->actors[key->carrier - 1].at, door->at) <= UNLOCKING_DISTANCE) {
            use_up(world, key, door->at);
            use_up(world, door, door->at);
            set_opening(world, door, true);
        }
    }
}

// The hero keeps a key at home, where it is of no use, for the door that it fits.
static void let_hero_carry(World *world) {
    Actor *hero = &world->hero;
    things_pick_up(world, hero, THING_KEY);
    things_pick_up(world, hero, THING_FLAG);
    for (int i = 0; i < world->thing_count; i++) {
        Thing *thing = &world->things[i];
        if (thing->kind == THING_FLAG && thing_is_held_by(world, thing, hero) &&
            vec_distance(hero->at, hero->home) <= TOUCHING_DISTANCE) {
            use_up(world, thing, hero->at);
            hero->brought++;
        }
    }
}

void things_tick(World *world) {
    if (!world->has_devices) {
        return;
    }
    let_hero_carry(world);
    for (int i = 0; i < world->thing_count; i++) {
        Thing *thing = &world->things[i];
        if (THINGS[thing->kind].knock != 0 && thing_lies(world, thing)) {
            feel_feet(world, thing);
        } else if (thing->kind == THING_LOCKED_DOOR) {
            try_keys(world, thing);
        }
    }
}
