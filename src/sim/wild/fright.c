// What a shy monster does when it is seen, pressed or caught.
#include "sim/attack.h"
#include "sim/combat.h"
#include "sim/escape.h"
#include "sim/legs.h"
#include "sim/walk.h"
#include "sim/wild/behaviours.h"
#include "sim/wild/land.h"
#include "sim/wild/props.h"
#include "sim/wild/sky.h"
#include "sim/wild/trail.h"

static const float QUICK_TURN = 540; // degrees a second
static const float COVER_APPEAL = 4; // as good as so many more cells of distance
static const float DARKNESS_APPEAL = 2;
static const float JUMP_SECONDS = 0.3f; // out of a tree or a hole
static const float WORK_SECONDS = 3;    // the end of being caught, when it sets to work

enum { SHOVE_TICKS = 10 };

void drop_everything(const Creature *creature) {
    Wildling *self = creature->self;
    const Cell here = cell_at(creature->monster->at);
    if (self->carried != FOOD_NONE) {
        prop_add(creature->world, PROP_DROPPED_FOOD, here, self->carried);
        self->carried = FOOD_NONE;
        self->left = here;
    } else if (self->pursued == PLACE_FOOD && !is_somewhere(self->left)) {
        self->left = self->places[PLACE_FOOD];
    }
}

bool hide(const Creature *creature) {
    if (!behaviour_go(creature, PLACE_COVER, FIELD_CHASE_SPEED)) {
        return false;
    }
    legs_face(creature->monster, creature->self->threat, QUICK_TURN);
    return trail_settle(creature);
}

static float appeal_of(const void *context, Cell cell) {
    const Creature *creature = context;
    return (land_hides(creature->world, creature->body, cell) ? COVER_APPEAL : 0) +
           DARKNESS_APPEAL * (1 - sky_light(creature->world, cell));
}

static void pick_way_out(const Creature *creature) {
    Wildling *self = creature->self;
    const Escape escape = {creature->map, creature->monster->at, self->threat, appeal_of, creature};
    Vec2 place = escape.from;
    self->is_cornered = !escape_find(&escape, &place);
    trail_plan(creature, cell_at(place));
}

void begin_bolting(const Creature *creature) {
    drop_everything(creature);
    pick_way_out(creature);
}

static float room_from_threat(const Creature *creature) {
    return vec_distance(creature->monster->at, creature->self->threat);
}

static bool has_stopped(const Trail *trail) {
    return trail->next == trail->count;
}

void rethink_bolting(const Creature *creature) {
    const Wildling *self = creature->self;
    const Vec2 goal = cell_centre(self->trail.goal);
    const bool is_cut_off =
        vec_distance(self->threat, goal) < vec_distance(creature->monster->at, goal);
    if (is_cut_off ||
        (has_stopped(&self->trail) &&
         room_from_threat(creature) < stat(creature->world, creature->monster, FIELD_GIVE_UP))) {
        pick_way_out(creature);
    }
}

bool bolt(const Creature *creature) {
    const World *world = creature->world;
    Actor *monster = creature->monster;
    if (!trail_go(creature, creature->self->trail.goal, stat(world, monster, FIELD_CHASE_SPEED))) {
        return false;
    }
    legs_face(monster, creature->self->threat, QUICK_TURN);
    return room_from_threat(creature) >= setting(world, SETTING_BACK_OFF);
}

static void shove_hero(const Creature *creature) {
    World *world = creature->world;
    const Vec2 push = vec_scale(vec_from_degrees(creature->monster->aim.facing),
                                setting(world, SETTING_KNOCKBACK) / SHOVE_TICKS);
    world->hero.at = walk_slide(&world->map, world->hero.at, push);
}

// It stands its ground and huffs, and shoves whoever comes too near. It is done between shoves.
bool fight(const Creature *creature) {
    World *world = creature->world;
    Actor *monster = creature->monster;
    if (world->tick <= monster->aim.strikes_at) {
        attack_tick(world, creature->stepper, monster);
        return false;
    }
    if (monster->did_strike_hit && world->tick - monster->struck_at <= SHOVE_TICKS) {
        shove_hero(creature);
    }
    legs_face(monster, creature->self->threat, QUICK_TURN);
    const bool shoves = trail_rise(creature, 0, JUMP_SECONDS) && world->tick >= monster->ready_at &&
                        !combat_is_peace(world) && combat_reaches_hero(world, monster);
    if (shoves) {
        attack_begin(world, monster);
    }
    return !shoves;
}

static bool digs_out(const Creature *creature) {
    const Hold hold = creature->self->hold;
    return hold == HOLD_BASKET || (hold == HOLD_CAGE && creature->body == BODY_DIGGER);
}

static void get_free(const Creature *creature) {
    static const PropKind TRACES[] = {[HOLD_ROPE] = PROP_CUT_ROPE,
                                      [HOLD_BASKET] = PROP_BROKEN_BASKET,
                                      [HOLD_CAGE] = PROP_BENT_CAGE,
                                      [HOLD_WALLS] = PROP_RUBBLE};
    World *world = creature->world;
    Wildling *self = creature->self;
    const Vec2 at = creature->monster->at;
    const Cell spot = self->hold == HOLD_WALLS ? self->weak_wall : cell_at(at);
    if (self->hold == HOLD_WALLS) {
        map_set(&world->map, spot, TILE_FLOOR);
        world->hero.needs_route = true;
    } else if (digs_out(creature)) {
        prop_add(world, PROP_HOLE, spot, FOOD_NONE);
    }
    prop_add(world, TRACES[self->hold], spot, FOOD_NONE);
    self->hold = HOLD_NONE;
    self->break_outs++;
    creature_alarm(creature, at);
}

bool break_out(const Creature *creature) {
    const World *world = creature->world;
    Actor *monster = creature->monster;
    Wildling *self = creature->self;
    if (self->hold == HOLD_NONE) {
        return true;
    }
    const int32_t left = ticks_of(setting(world, SETTING_BREAK_OUT_TIME)) - ++self->busy_ticks;
    const bool works = left < ticks_of(WORK_SECONDS);
    self->deed = works && digs_out(creature) ? DEED_DIG : DEED_STRUGGLE;
    if (self->deed == DEED_DIG) {
        creature_make_noise(creature, NOISE_DIG);
    }
    if (self->hold == HOLD_WALLS &&
        trail_go(creature, self->weak_wall, stat(world, monster, FIELD_WANDER_SPEED))) {
        legs_face(monster, cell_centre(self->weak_wall), QUICK_TURN);
    }
    if (left <= 0) {
        get_free(creature);
    }
    return left <= 0;
}
