// What a shy monster does when it is left in peace.
#include "sim/actions.h"
#include "sim/legs.h"
#include "sim/wild/behaviours.h"
#include "sim/wild/land.h"
#include "sim/wild/places.h"
#include "sim/wild/trail.h"

static const float YAWN_SECONDS = 1;
static const float SURFACING_SECONDS = 0.5f;
static const float TUNNEL_PACE = 0.7f;
static const float TURN_TO_WATER = 240; // degrees a second

void begin_lying_low(const Creature *creature) {
    action_time_rest(creature->world, creature->monster);
}

// The rest only begins once it is in its lair.
bool lie_low(const Creature *creature) {
    const bool is_settled =
        behaviour_go(creature, PLACE_LAIR, FIELD_WANDER_SPEED) && trail_settle(creature);
    creature->monster->action_ends_at += !is_settled;
    return creature->world->tick >= creature->monster->action_ends_at;
}

static bool can_tunnel(const Creature *creature) {
    const Trail *trail = &creature->self->trail;
    const Map *map = &creature->world->map;
    bool is_soft = creature->body == BODY_DIGGER && land_can_be_dug(map, trail->goal);
    for (int i = 0; is_soft && i < trail->count; i++) {
        const Tile tile = map_tile(map, whole_cell(trail->cells[i]));
        is_soft = tile != TILE_BRIDGE && tile != TILE_SHALLOWS;
    }
    return is_soft;
}

void begin_roaming(const Creature *creature) {
    const float range = stat(creature->world, creature->monster, FIELD_STROLL);
    trail_plan(creature, places_for_roaming(creature, range));
    creature->self->goes_underground =
        can_tunnel(creature) && random_below(&creature->monster->random, 2) == 0;
}

bool roam(const Creature *creature) {
    World *world = creature->world;
    Wildling *self = creature->self;
    const float speed = stat(world, creature->monster, FIELD_WANDER_SPEED);
    if (!self->goes_underground) {
        return trail_go(creature, self->trail.goal, speed) &&
               trail_rise(creature, 0, SURFACING_SECONDS);
    }
    creature_make_noise(creature, NOISE_DIG);
    const bool is_down = trail_rise(creature, -1, setting(world, SETTING_DIG_TIME));
    self->deed = is_down ? DEED_TUNNEL : DEED_DIG;
    if (is_down && trail_go(creature, self->trail.goal, speed * TUNNEL_PACE)) {
        self->goes_underground = false;
    }
    return false;
}

bool go_to_bed(const Creature *creature) {
    if (!behaviour_go(creature, PLACE_BED, FIELD_WANDER_SPEED) || !trail_settle(creature)) {
        return false;
    }
    return ++creature->self->busy_ticks >= ticks_of(YAWN_SECONDS);
}

bool slumber(const Creature *creature) {
    creature->self->deed = DEED_SLEEP;
    return behaviour_relieve(creature, NEED_SLEEP, setting(creature->world, SETTING_SLEEP_TIME));
}

bool drink(const Creature *creature) {
    const World *world = creature->world;
    if (!behaviour_go(creature, PLACE_WATER, FIELD_WANDER_SPEED) ||
        !trail_rise(creature, 0, SURFACING_SECONDS)) {
        return false;
    }
    const Cell water = land_water_beside(&world->map, cell_at(creature->monster->at));
    if (is_somewhere(water)) {
        legs_face(creature->monster, cell_centre(water), TURN_TO_WATER);
    }
    creature->self->deed = DEED_SIP;
    return behaviour_relieve(creature, NEED_THIRST, setting(world, SETTING_DRINK_TIME));
}

bool climb(const Creature *creature) {
    const World *world = creature->world;
    const bool can_climb = creature->body == BODY_CLIMBER &&
                           map_tile(&world->map, cell_at(creature->monster->at)) == TILE_TREE;
    return !can_climb || trail_rise(creature, 1, setting(world, SETTING_CLIMB_TIME));
}

bool take_shelter(const Creature *creature) {
    return behaviour_go(creature, PLACE_SHELTER, FIELD_CHASE_SPEED) && trail_settle(creature);
}
