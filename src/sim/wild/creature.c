#include "sim/wild/creature.h"

#include "sim/wild/land.h"
#include "sim/wild/pen.h"
#include "sim/wild/places.h"

enum { NOISE_TICKS = 42, FOUND_SCREECH_TICKS = 45 };

static const Map *map_for_swimmers(Stepper *stepper, const Map *map) {
    if (stepper->swum_stamp != map->stamp) {
        stepper->swum_stamp = map->stamp;
        map_clear(&stepper->swum_map, map->width, map->height);
        for (Cell cell = {0, 0}; cell.y < map->height; cell.y++) {
            for (cell.x = 0; cell.x < map->width; cell.x++) {
                map_set(&stepper->swum_map, cell,
                        map_stops_eyes(map, cell) ? TILE_WALL : TILE_FLOOR);
            }
        }
    }
    return &stepper->swum_map;
}

Creature creature_of(World *world, Stepper *stepper, Actor *monster) {
    const Body body = nature_of(world, monster)->body;
    const bool swims = body == BODY_SWIMMER;
    return (Creature){world,
                      stepper,
                      monster,
                      &world->wildlings[monster - world->monsters],
                      body,
                      swims ? map_for_swimmers(stepper, &world->map) : &world->map,
                      swims ? stepper->swum_finder : stepper->finder};
}

bool creature_is_hidden(const World *world, const Actor *monster) {
    return fabsf(wildling_of(world, monster)->height) >= 1 ||
           land_hides_anyone(&world->map, cell_at(monster->at));
}

bool creature_is_sheltered(const World *world, const Actor *monster) {
    return wildling_of(world, monster)->height <= -1 ||
           map_tile(&world->map, cell_at(monster->at)) == TILE_CAVE;
}

bool hero_is_in_earshot(const World *world, Vec2 at) {
    return world->hero.is_present &&
           vec_distance(world->hero.at, at) <= setting(world, SETTING_EARSHOT);
}

void creature_start(const Creature *creature) {
    Wildling *self = creature->self;
    *self = (Wildling){.suspicion = FULL_NEED,
                       .pursued = PLACE_COUNT,
                       .noise_at = TICK_LONG_AGO,
                       .alarmed_at = TICK_LONG_AGO,
                       .found_at = TICK_LONG_AGO,
                       .escaped_at = TICK_LONG_AGO,
                       .left = NOWHERE};
    for (int need = 0; need < NEED_COUNT; need++) {
        self->needs[need] = nature_of(creature->world, creature->monster)->needs[need];
    }
    places_forget(creature);
    places_survey(creature);
}

void creature_alarm(const Creature *creature, Vec2 threat) {
    creature->self->threat = threat;
    creature->self->alarmed_at = creature->world->tick;
    creature->self->suspicion = creature->self->hold == HOLD_NONE ? FULL_NEED : 0;
}

void creature_make_noise(const Creature *creature, Noise noise) {
    const World *world = creature->world;
    Wildling *self = creature->self;
    const int32_t since = world->tick - self->noise_at;
    const bool breaks_in = noise == NOISE_SCREECH && self->noise != noise && since > 0;
    if (since >= NOISE_TICKS || breaks_in) {
        const SmallCell cell = small_cell(cell_at(creature->monster->at));
        const bool is_heard = hero_is_in_earshot(world, creature->monster->at);
        self->noise = noise;
        self->noise_at = world->tick;
        stepper_report(
            creature->stepper, world, creature->monster,
            (Event){.kind = EVENT_NOISE, .noise = {cell.x, cell.y, (uint8_t)noise, is_heard}});
    }
}

static void feel_needs(const Creature *creature) {
    static const struct {
        Setting rate;
        Deed relief;
    } NEEDS[NEED_COUNT] = {[NEED_HUNGER] = {SETTING_HUNGER_RATE, DEED_MUNCH},
                           [NEED_THIRST] = {SETTING_THIRST_RATE, DEED_SIP},
                           [NEED_SLEEP] = {SETTING_SLEEP_RATE, DEED_SLEEP}};
    const World *world = creature->world;
    Wildling *self = creature->self;
    for (int need = 0; need < NEED_COUNT; need++) {
        if (need == NEED_THIRST && creature->body == BODY_SWIMMER) {
            self->needs[need] = 0;
            self->wants[need] = false;
        } else if (self->deed != NEEDS[need].relief) {
            const float more = setting(world, NEEDS[need].rate) * TICK_SECONDS;
            self->needs[need] = min_float(self->needs[need] + more, FULL_NEED);
            self->wants[need] |= self->needs[need] >= setting(world, SETTING_NEED_FELT);
        }
    }
    self->is_starving |= self->needs[NEED_HUNGER] >= setting(world, SETTING_STARVING_AT);
}

static void notice_animals(const Creature *creature) {
    const World *world = creature->world;
    const Eyes eyes = senses_eyes(world, creature->monster);
    for (int i = 0; i < world->wild.animal_count; i++) {
        if (sight_test(&world->map, &eyes, world->wild.animals[i].at) == SIGHT_SEEN) {
            creature_alarm(creature, world->wild.animals[i].at);
        }
    }
}

static bool is_found(const Creature *creature) {
    const World *world = creature->world;
    const Vec2 at = creature->monster->at;
    return is_up(&world->hero) && creature->self->deed != DEED_TUNNEL &&
           creature_is_hidden(world, creature->monster) &&
           vec_distance(at, world->hero.at) <= setting(world, SETTING_FOUND_RANGE) &&
           sight_is_clear(&world->map, at, world->hero.at);
}

// Having got away, it gives up what it left as soon as it senses the hero near there.
static void forget_guarded_spot(const Creature *creature) {
    const World *world = creature->world;
    Wildling *self = creature->self;
    if (is_somewhere(self->left) && !creature_is_wary(world, creature->monster) &&
        vec_distance(world->hero.at, cell_centre(self->left)) <= setting(world, SETTING_BACK_OFF)) {
        self->left = NOWHERE;
        self->forgotten++;
    }
}

static void notice_watchers(const Creature *creature, bool is_deciding) {
    const World *world = creature->world;
    Actor *monster = creature->monster;
    const Deed deed = creature->self->deed;
    const bool feels_safe = creature_is_blind(world, monster) ||
                            (deed == DEED_MUNCH && creature_is_hidden(world, monster));
    const bool was_found = is_deciding && !creature->self->is_starving && is_found(creature);
    if (is_deciding && !feels_safe && setting(world, SETTING_ANIMALS_SCARE) != 0) {
        notice_animals(creature);
    }
    if (was_found) {
        senses_remember(world, monster, world->hero.at);
        creature->self->found_at = world->tick;
    }
    const bool notices = !feels_safe && monster->has_seen && monster->seen_at == world->tick;
    if (was_found || notices || monster->was_hit) {
        forget_guarded_spot(creature);
        creature_alarm(creature, monster->last_seen);
    }
}

static void feel_distress(const Creature *creature) {
    const World *world = creature->world;
    const Actor *monster = creature->monster;
    Wildling *self = creature->self;
    const bool is_pressed =
        is_doing(world, monster, ACTION_BOLT) && monster->seen_at == world->tick &&
        vec_distance(monster->at, world->hero.at) <= setting(world, SETTING_CLOSE_RANGE);
    self->followed_ticks = is_pressed ? self->followed_ticks + 1 : 0;
    if (creature_is_wary(world, monster)) {
        self->escaped_at = world->tick;
    }
    const bool is_trapped = self->hold != HOLD_NONE && self->deed != DEED_DIG;
    if (is_pressed || is_trapped || is_doing(world, monster, ACTION_FIGHT) ||
        world->tick - self->found_at < FOUND_SCREECH_TICKS) {
        creature_make_noise(creature, NOISE_SCREECH);
    }
}

void creature_feel(const Creature *creature, bool is_deciding) {
    feel_needs(creature);
    notice_watchers(creature, is_deciding);
    if (creature->self->map_stamp != (uint32_t)creature->world->map.stamp) {
        places_forget(creature);
        places_survey(creature);
    } else if (is_deciding) {
        places_survey(creature);
    }
    if (is_deciding) {
        pen_check(creature);
    }
    feel_distress(creature);
}
