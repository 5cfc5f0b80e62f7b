// Seen from the side, a figure jumps on a cactus that has a soft zone and a prickly one.
// Places are in pixels.
#pragma once

#include "chapters/boxes/rules/figure_boxes.h"
#include "sim/toy.h"

enum { STOMP_WIDTH = 168, STOMP_HEIGHT = 100, STOMP_GROUND = 88, CACTUS_X = STOMP_WIDTH / 2 };

typedef enum { ZONE_SOFT, ZONE_PRICKLY, ZONE_COUNT } Zone;
typedef enum { CACTUS_CALM, CACTUS_WINDING_UP, CACTUS_ATTACKING, CACTUS_PHASE_COUNT } CactusPhase;

typedef struct {
    float x, target; // where the feet are, and where they run to
    float lift;      // of the feet, above the ground
    float rise;      // pixels a tick
    float walked;
    CactusPhase phase;
    int phase_ticks;
    int frozen;      // ticks for which a touch still holds the picture, so that it can be read
    int dizzy;       // ticks for which the figure is still thrown back, and cannot be hurt
    int bounces;     // in a row
    int close_ticks; // of this attack, spent standing just outside it
    int close_calls; // attacks that were stood out like that
    bool wants_jump; // it happens once the target is within a leap
    bool aims_up;    // the coming attack goes up; every other one goes sideways
    bool is_calm;
} Stomp;

Vec2 stomp_feet(const Stomp *toy);
Box stomp_hit_box(const Stomp *toy); // in whole pixels
Box stomp_zone(const Stomp *toy, Zone zone);
Box stomp_attack_box(const Stomp *toy); // the prickly zone during the coming attack
// The one that the hit box is nearer to. If it touches the prickly one, that counts.
Zone stomp_nearest_zone(const Stomp *toy);
bool stomp_is_within_leap(const Stomp *toy);   // of the cactus
bool stomp_has_time_to_jump(const Stomp *toy); // before the next attack
float stomp_phase_share(const Stomp *toy);     // 0 to 1
