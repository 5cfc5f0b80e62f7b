// What a step needs beside the world: scratch space, and a list for what happened.
#pragma once

#include "sim/crowd.h"
#include "sim/flood.h"

typedef enum {
    EVENT_STATE,
    EVENT_STRIKE, // a monster's, whether it hits or not; a shot's comes when its flight ends
    EVENT_HIT,    // a monster is hit
    EVENT_DECISION,
    EVENT_NOISE, // comes again and again while the noise lasts
} EventKind;

typedef struct {
    int32_t tick;
    union {
        int32_t damage;
        struct {
            uint8_t x, y;  // the cell that it comes from
            uint8_t kind;  // a Noise
            bool is_heard; // the hero is near enough
        } noise;
    };
    int16_t monster;
    union {
        int16_t rule;
        int16_t target; // of a strike, among the world's `actors`
    };
    int8_t kind, from, to;
    bool did_hit;
} Event;

// In one tick a monster strikes, switches, decides, makes a noise and is beaten once at most, every
// shot may end, every strike may hit, and the hero may bump into one monster. One command does
// less.
enum { MOST_EVENTS = 6 * MOST_MONSTERS + 2 * MOST_SHOTS + 1 };

struct Stepper {
    PathFinder *finder;
    Crowd crowd;
    Flooding flood;
    uint64_t swum_stamp; // of the map that `swum_map` was made from, with floor for water
    Map swum_map;
    PathFinder *swum_finder;
    int event_count; // whoever reads the events sets this back to 0
    Event events[MOST_EVENTS];
};

Stepper *stepper_new(void);
void stepper_free(Stepper *stepper);
const Map *stepper_swum_map(Stepper *stepper, const Map *map); // with floor for water
// Fills in the event's tick and monster.
void stepper_report(Stepper *stepper, const World *world, const Actor *monster, Event event);
