// Seen from the side, a figure jumps on a cactus that has a soft zone and a prickly one.
// Places are in pixels.
#pragma once

#include "chapters/boxes/rules/figure_boxes.h"
#include "sim/toy.h"

enum { STOMP_WIDTH = 168, STOMP_HEIGHT = 100, STOMP_GROUND = 88, CACTUS_X = STOMP_WIDTH / 2 };

typedef enum { ZONE_SOFT, ZONE_PRICKLY, ZONE_COUNT } Zone;
typedef enum { CACTUS_CALM, CACTUS_WINDING_UP, CACTUS_ATTACKING, CACTUS_PHASE_COUNT } CactusPhase;

typedef enum {
    STOMP_TARGET, // the x to run to
    STOMP_JUMP,   // wished for; it happens once the target is within a leap
    STOMP_X,
    STOMP_LIFT, // of the feet, above the ground
    STOMP_RISE, // pixels a tick
    STOMP_WALKED,
    STOMP_PHASE,
    STOMP_PHASE_TICKS,
    STOMP_AIMS_UP, // the coming attack goes up; every other one goes sideways
    STOMP_FROZEN,  // ticks for which a touch still holds the picture, so that it can be read
    STOMP_DIZZY,   // ticks for which the figure is still thrown back, and cannot be hurt
    STOMP_BOUNCES, // in a row
    STOMP_IS_CALM,
    STOMP_VALUE_COUNT
} StompValue;

Vec2 stomp_feet(const Toy *toy);
Box stomp_hit_box(const Toy *toy); // in whole pixels
Box stomp_zone(const Toy *toy, Zone zone);
Box stomp_attack_box(const Toy *toy); // the prickly zone during the coming attack
// The one that the hit box is nearer to. If it touches the prickly one, that counts.
Zone stomp_nearest_zone(const Toy *toy);
float stomp_phase_share(const Toy *toy); // 0 to 1
