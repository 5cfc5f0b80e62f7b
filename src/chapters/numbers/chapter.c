// What the chapter on the numbers behind a monster adds to the program.
#include "chapters/chapters.h"

extern const ToyKind GROWTH_TOY;
extern const Instrument GROWTH_CURVES, GROWTH_SUMS, HITS, LEVEL_BARS, LEVEL_RIDDLE;

const ChapterCode NUMBERS_CHAPTER = {
    .toys = {&GROWTH_TOY},
    .instruments = {&GROWTH_CURVES, &GROWTH_SUMS, &HITS, &LEVEL_BARS, &LEVEL_RIDDLE},
};
