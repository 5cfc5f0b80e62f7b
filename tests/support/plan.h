// What a player does on a page: its `plan`, its `solution`, or the `steps` of a wrong way. All are
// in the language of solutions, with some more verbs for widgets and keys; see docs/scenes.md.
#pragma once

#include "content/formats/scene.h"
#include "ui/ui.h"

typedef enum {
    MOVE_STEP, // of a solution
    MOVE_TAP,
    MOVE_TAP_CELL,
    MOVE_DRAG,   // from one spot to another
    MOVE_ADJUST, // drags, or presses arrows, until values are right
    MOVE_FOCUS,
    MOVE_PRESS,
    MOVE_HOLD, // `key`, until `when`
    MOVE_IF,
    MOVE_REPEAT, // until `when`
    MOVE_POINTER_ONLY,
    MOVE_KEYS_ONLY,
} MoveKind;

typedef struct {
    UiId widget;
    Vec2 share; // of its box, from the top left
} Spot;

// A value to be reached by moving a widget along one axis.
typedef struct {
    float way; // 1 if it grows to the right or downwards, -1 if the other way, 0 if there is none
    Term term;
    float value, within;
} Setpoint;

typedef struct {
    const struct Move *moves;
    int count;
} Plan;

typedef struct Move {
    MoveKind kind;
    const char *verb;
    int line;
    Step step;
    Spot spot, onto;
    Vec2 cell;
    Setpoint x, y;
    int32_t key; // an SDL_Keycode
    int times;
    Conditions when;
    Plan inner;
} Move;

// These fail the test with `file:line: cause`. A plan lasts as long as the test library.
Plan plan_of_page(const Scene *scene);
Plan plan_of_wrong_way(const Scene *scene, int index);
