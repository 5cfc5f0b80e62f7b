#include "sim/match.h"

#include "sim/actions.h"
#include "sim/combat.h"
#include "sim/errands.h"
#include "sim/movement.h"
#include "sim/things.h"

static const float RAID_DISTANCE = 1; // cells from the middle of the nest

int32_t match_ticks_left(const World *world) {
    return max_int(0, world->round_began_at + world->match.ticks - world->tick);
}

bool match_is_over(const World *world) {
    return is_match(world) && match_ticks_left(world) == 0;
}

int match_leader(const World *world) {
    const int32_t lead = world->match.sides[0].gems - world->match.sides[1].gems;
    return lead == 0 ? NO_SIDE : lead < 0;
}

int match_winner(const World *world) {
    return match_is_over(world) ? match_leader(world) : NO_SIDE;
}

int match_side(const World *world, const Actor *monster) {
    return monster->team != world->match.sides[0].team;
}

int shirt_of(const World *world, const Actor *monster) {
    int shirt = 1;
    for (const Actor *other = world->monsters; other < monster; other++) {
        shirt += other->team == monster->team;
    }
    return shirt;
}

bool is_in_nest(const World *world, const Actor *monster, int side) {
    return vec_distance(monster->at, world->match.sides[side].nest) <= NEST_RADIUS;
}

float match_speed_share(const World *world, const Actor *actor) {
    for (int i = 0; i < world->thing_count; i++) {
        if (thing_is_held_by(world, &world->things[i], actor) &&
            world->things[i].kind == THING_GEM) {
            return i < world->match.own_things ? world->match.carry_share : world->match.loot_share;
        }
    }
    return 1;
}

bool match_allows_bump(const World *world, const Actor *attacker, const Actor *victim) {
    const Switch *last = &attacker->last_switch;
    const bool had_run_up = player_of(world, attacker) != NOBODY ||
                            (last->rule != NO_RULE && last->evidence.action == ACTION_CHASE);
    return had_run_up && attacker->health > 1 && carries(world, victim, THING_GEM) &&
           !match_is_over(world);
}

const Actor *player_figure(const World *world, int player) {
    if (!is_match(world)) {
        return player == 0 ? &world->hero : NULL;
    }
    const int32_t monster = world->match.players[player];
    return monster == NOBODY || monster >= world->monster_count ? NULL : &world->monsters[monster];
}

int player_of(const World *world, const Actor *monster) {
    for (int player = 0; is_match(world) && player < MOST_PLAYERS; player++) {
        if (world->match.players[player] == monster - world->monsters) {
            return player;
        }
    }
    return NOBODY;
}

// Its brain starts afresh, whether it now has a say or not.
static void change_hands(World *world, Stepper *stepper, int number) {
    if (number != NOBODY && number < world->monster_count) {
        Actor *monster = &world->monsters[number];
        monster->steering = STEER_NONE;
        if (!is_beaten(monster)) {
            brain_start(world, stepper, monster);
        }
    }
}

void match_hand_over(World *world, Stepper *stepper, int player, int monster) {
    const bool is_free = monster == NOBODY || (monster < world->monster_count &&
                                               player_of(world, &world->monsters[monster]) < 0);
    if (is_match(world) && is_free) {
        change_hands(world, stepper, world->match.players[player]);
        world->match.players[player] = monster;
        change_hands(world, stepper, monster);
    }
}

static void find_nests(World *world) {
    for (int side = 0; side < MATCH_SIDES; side++) {
        Vec2 sum = {0, 0};
        float count = 0;
        for (int i = 0; i < world->monster_count; i++) {
            if (match_side(world, &world->monsters[i]) == side) {
                sum = vec_add(sum, world->monsters[i].home);
                count++;
            }
        }
        world->match.sides[side].nest = count > 0 ? vec(sum.x / count, sum.y / count) : sum;
    }
}

bool match_install(World *world) {
    MatchSide *sides = world->match.sides;
    sides[0].team = sides[1].team = world->monsters[0].team;
    for (int i = 0; i < world->monster_count; i++) {
        const Team team = world->monsters[i].team;
        if (team != sides[0].team && team != sides[1].team && sides[0].team != sides[1].team) {
            return false;
        }
        sides[1].team = team != sides[0].team ? team : sides[1].team;
    }
    world->match.own_things = world->thing_count;
    find_nests(world);
    return sides[0].team != sides[1].team;
}

// Half a turn round the middle of the map.
static Vec2 opposite(const World *world, Vec2 at) {
    return vec((float)world->map.width - at.x, (float)world->map.height - at.y);
}

void match_swap_ends(World *world) {
    for (int i = 0; i < world->monster_count; i++) {
        Actor *monster = &world->monsters[i];
        monster->home = opposite(world, monster->home);
        monster->home_facing = degrees_wrap(monster->home_facing + 180);
    }
    for (int i = 0; i < world->corner_count; i++) {
        world->corners[i] = opposite(world, world->corners[i]);
    }
    find_nests(world);
}

void match_new_round(World *world) {
    if (!is_match(world)) {
        return;
    }
    world->thing_count = world->match.own_things;
    for (MatchSide *side = world->match.sides; side < world->match.sides + MATCH_SIDES; side++) {
        *side = (MatchSide){side->team, .scored_at = TICK_LONG_AGO, .robbed_at = TICK_LONG_AGO};
    }
    find_nests(world);
}

// Room for a gem from a nest. If too many lie about, one of those goes back where it came from.
static Thing *room_for_loot(World *world) {
    Thing *lying = NULL;
    for (int i = world->match.own_things; i < world->thing_count; i++) {
        if (world->things[i].is_taken) {
            return &world->things[i];
        }
        lying = world->things[i].carrier == 0 ? &world->things[i] : lying;
    }
    if (world->thing_count < MOST_THINGS) {
        return &world->things[world->thing_count++];
    }
    if (lying != NULL) {
        world->match.sides[lying->team].gems++;
    }
    return lying;
}

// It takes a while, for which it must stay at the nest.
static void rummage(World *world, Actor *raider) {
    const int other = 1 - match_side(world, raider);
    MatchSide *robbed = &world->match.sides[other];
    const bool is_at_it = robbed->gems > 0 && !carries(world, raider, THING_GEM) &&
                          vec_distance(raider->at, robbed->nest) <= RAID_DISTANCE;
    raider->rummaged = is_at_it ? raider->rummaged + 1 : 0;
    Thing *loot = raider->rummaged > world->match.raid_ticks ? room_for_loot(world) : NULL;
    if (loot != NULL) {
        *loot = (Thing){.kind = THING_GEM,
                        .at = robbed->nest,
                        .carrier = 1 + (int32_t)(raider - world->actors),
                        .team = other,
                        .gate = NO_GATE};
        raider->rummaged = 0;
        robbed->gems--;
        robbed->robbed_at = world->tick;
        world->match.sides[1 - other].stolen++;
    }
}

void plan_raid(const Turn *turn) {
    if (is_match(turn->world)) {
        head_for(turn, turn->world->match.sides[1 - match_side(turn->world, turn->actor)].nest);
    }
}

bool raid(const Turn *turn) {
    if (is_match(turn->world) && !carries(turn->world, turn->actor, THING_GEM)) {
        if (turn->actor->rummaged == 0) {
            move_along_route(turn, own(turn, FIELD_CHASE_SPEED));
        }
        rummage(turn->world, turn->actor);
    }
    return carries(turn->world, turn->actor, THING_GEM);
}

// What a brain needs states for, a player's figure does by touch.
static void play(const Turn *turn) {
    World *world = turn->world;
    Actor *me = turn->actor;
    move_as_steered(turn, own(turn, FIELD_CHASE_SPEED));
    things_pick_up(world, me, THING_GEM);
    rummage(world, me);
    if (is_at_home(world, me)) {
        things_deliver(world, me);
    }
    for (int i = 0; i < world->monster_count; i++) {
        Actor *foe = &world->monsters[i];
        if (is_foe(me, foe) && match_allows_bump(world, me, foe) &&
            combat_touches(world, me, foe)) {
            me->target = 1 + i;
            combat_strike(world, turn->stepper, me, (Blow){true, foe->health, EFFECT_NONE});
        }
    }
}

// It also gets up where it can get no nearer to its home.
static void stagger_home(const Turn *turn) {
    World *world = turn->world;
    Actor *me = turn->actor;
    if (route_is_finished(&me->route) || vec_distance(me->route.goal, me->home) > 0) {
        move_plan(turn, me->home);
    }
    const Vec2 to = route_follow(&me->route, turn->finder, turn->map, me->at,
                                 own(turn, FIELD_WANDER_SPEED) * TICK_SECONDS);
    move_face(me, to, DANCE_TURN);
    move_to(me, to);
    if (route_is_finished(&me->route) && world->tick - me->hurt_at >= world->match.dizzy_ticks) {
        me->health = (int32_t)own(turn, FIELD_HEALTH);
        me->pushed = vec(0, 0);
        me->needs_route = true;
        me->was_hit = false;
        me->got_up_at = world->tick;
        brain_start(world, turn->stepper, me);
    }
}

bool match_takes_turn(const Turn *turn) {
    const World *world = turn->world;
    Actor *me = turn->actor;
    if (is_beaten(me)) {
        stagger_home(turn);
    } else if (match_is_over(world)) {
        me->aim.strikes_at = min_int(me->aim.strikes_at, world->tick); // no red zone stays behind
        if (match_winner(world) == match_side(world, me)) {
            dance(turn);
        }
    } else if (player_of(world, me) != NOBODY) {
        play(turn);
    } else {
        return false;
    }
    return true;
}
