// What the chapter on how a game knows that two things touch adds to the program.
#include "chapters/chapters.h"

extern const ToyKind ARROWS_TOY, DOOR_TOY, HULL_TOY, STOMP_TOY, TWO_BOXES_TOY;
extern const Instrument DOOR_VIEW, DOOR_TESTS, HIT_BOX_VIEW, HIT_BOX_TESTS, HULL_VIEW, HULL_TESTS,
    BOX_OVERLAP, BOX_TESTS, BOX_SHADOWS, SHADOW_TESTS, STOMP_VIEW, STOMP_TESTS;

const ChapterCode BOXES_CHAPTER = {
    .toys = {&ARROWS_TOY, &DOOR_TOY, &HULL_TOY, &STOMP_TOY, &TWO_BOXES_TOY},
    .instruments = {&DOOR_VIEW, &DOOR_TESTS, &HIT_BOX_VIEW, &HIT_BOX_TESTS, &HULL_VIEW, &HULL_TESTS,
                    &BOX_OVERLAP, &BOX_TESTS, &BOX_SHADOWS, &SHADOW_TESTS, &STOMP_VIEW,
                    &STOMP_TESTS},
};
