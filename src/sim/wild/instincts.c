#include "sim/wild/instincts.h"

#include "sim/wild/creature.h"
#include "sim/wild/props.h"
#include "sim/wild/sky.h"

static bool knows(const Wildling *self, PlaceKind place) {
    return is_somewhere(self->places[place]);
}

static bool feels(const World *world, const Actor *monster, Sense sense) {
    const Wildling *self = wildling_of(world, monster);
    switch (sense) {
    case SENSE_HUNGRY:
    case SENSE_THIRSTY:
    case SENSE_SLEEPY:
        return self->wants[sense - SENSE_HUNGRY];
    case SENSE_STARVING:
        return self->is_starving;
    case SENSE_TRAPPED:
        return self->hold != HOLD_NONE;
    case SENSE_WAS_HURT:
        return monster->hurt_at >= monster->decided_at;
    case SENSE_CORNERED:
        return self->is_cornered;
    case SENSE_WATCHED:
        return creature_is_wary(world, monster);
    case SENSE_FOUND_OUT:
        return self->found_at > monster->decided_at;
    case SENSE_IN_HIDING:
        return creature_is_hidden(world, monster);
    case SENSE_AT_TREE:
        return self->wants_up;
    case SENSE_HAS_FOOD:
        return self->carried != FOOD_NONE;
    case SENSE_KNOWS_COVER:
        return knows(self, PLACE_COVER);
    case SENSE_KNOWS_BED:
        return knows(self, PLACE_BED);
    case SENSE_KNOWS_SHELTER:
        return knows(self, PLACE_SHELTER);
    case SENSE_KNOWS_WATER:
        return knows(self, PLACE_WATER);
    case SENSE_KNOWS_FOOD:
        return knows(self, PLACE_FOOD);
    case SENSE_KNOWS_BAIT:
        return knows(self, PLACE_BAIT);
    case SENSE_LEFT_SOMETHING:
        return is_somewhere(self->left);
    case SENSE_NIGHT:
        return sky_is_night(world);
    case SENSE_BAD_WEATHER:
        return world->wild.weather != WEATHER_CLEAR;
    default:
        return true;
    }
}

static int shows(const World *world, const Actor *monster, Sense sense) {
    const Wildling *self = wildling_of(world, monster);
    const Cell cell = cell_at(monster->at);
    switch (sense) {
    case SENSE_MUNCHING:
        return self->deed == DEED_MUNCH;
    case SENSE_SIPPING:
        return self->deed == DEED_SIP;
    case SENSE_IN_EARSHOT:
        return hero_is_in_earshot(world, monster->at);
    case SENSE_SHELTERED:
        return creature_is_sheltered(world, monster);
    case SENSE_DROPPED_FOOD:
        return is_somewhere(self->left) && prop_at(world, self->left, PROP_DROPPED_FOOD) != NULL;
    case SENSE_MEALS:
        return self->meals;
    case SENSE_FETCHED:
        return self->fetched;
    case SENSE_FORGOTTEN:
        return self->forgotten;
    case SENSE_BREAK_OUTS:
        return self->break_outs;
    default:
        return map_tile(&world->map, cell) == TILE_BRIDGE ? cell.y : -1;
    }
}

float instinct_value(const World *world, const Actor *monster, Sense sense) {
    const Wildling *self = wildling_of(world, monster);
    if (!has_needs(world, monster)) {
        return 0;
    }
    switch (sense) {
    case SENSE_HUNGER:
    case SENSE_THIRST:
    case SENSE_SLEEP:
        return self->needs[sense - SENSE_HUNGER];
    case SENSE_SUSPICION:
        return self->suspicion;
    case SENSE_FOLLOWED_TIME:
        return seconds_of(self->followed_ticks);
    case SENSE_ESCAPE_TIME:
        return seconds_of(world->tick - self->escaped_at);
    default:
        return (float)(sense < SENSE_MUNCHING ? feels(world, monster, sense)
                                              : shows(world, monster, sense));
    }
}
