#include "sim/shots.h"

#include "sim/combat.h"

static void end_flight(World *world, Stepper *stepper, const Projectile *shot, bool does_hit) {
    combat_strike(world, stepper, &world->monsters[shot->monster],
                  (Blow){does_hit, shot->damage, shot->attack.effect});
    const Actor *foe = foe_of(world, &world->monsters[shot->monster]);
    world->tally.led_dodges += !does_hit && shot->is_leading && is_played(world, foe) && is_up(foe);
}

void shots_launch(World *world, Stepper *stepper, Projectile shot) {
    if (world->shot_count < MOST_SHOTS) {
        world->shots[world->shot_count++] = shot;
    } else {
        end_flight(world, stepper, &shot, false);
    }
}

// Returns whether it is still in the air.
static bool fly(World *world, Stepper *stepper, Projectile *shot) {
    const float radius = shot->lane.spread / 2;
    const float tail = shot->flown - radius;
    shot->flown = min_float(shot->flown + shot->attack.speed * TICK_SECONDS, shot->lane.length);
    const Actor *shooter = &world->monsters[shot->monster];
    const Actor *foe = foe_of(world, shooter);
    const float along = zone_along(&shot->lane, foe->at);
    const bool does_hit = is_foe(shooter, foe) && along >= tail && along <= shot->flown + radius &&
                          zone_holds(&world->map, &shot->lane, foe->at);
    if (!does_hit && shot->flown < shot->lane.length) {
        return true;
    }
    end_flight(world, stepper, shot, does_hit);
    return false;
}

void shots_tick(World *world, Stepper *stepper) {
    int kept = 0;
    for (int i = 0; i < world->shot_count; i++) {
        Projectile shot = world->shots[i];
        // A slider may have taken its shooter out of the pack.
        if (shot.monster < world->monster_count && fly(world, stepper, &shot)) {
            world->shots[kept++] = shot;
        }
    }
    world->shot_count = kept;
}
