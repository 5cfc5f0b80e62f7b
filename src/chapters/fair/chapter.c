// What the chapter on what makes a monster fair adds to the program.
#include "chapters/chapters.h"

extern const ToyKind MYSTERY_TOY, RACE_TOY;
extern const Instrument ATTACK_CLOCK, CLOSE_UP, FIVE_RULES, RACE_BOARD, REPLAYS;

const ChapterCode FAIR_CHAPTER = {
    .toys = {&MYSTERY_TOY, &RACE_TOY},
    .instruments = {&ATTACK_CLOCK, &CLOSE_UP, &FIVE_RULES, &RACE_BOARD, &REPLAYS},
};
