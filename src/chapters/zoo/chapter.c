// What the chapter on kinds, species, depths and balance adds to the program.
#include "chapters/chapters.h"

extern const ToyKind JOURNEY_TOY, MIXER_TOY, PARADE_TOY, TUNING_TOY;
extern const Instrument BALANCE_GRAPHS, BALANCE_REPORT, DEPTHS, PROMOTION, KIND_GALLERY, KIND_MIXER,
    SPECIES_PARADE;

const ChapterCode ZOO_CHAPTER = {
    .toys = {&JOURNEY_TOY, &MIXER_TOY, &PARADE_TOY, &TUNING_TOY},
    .instruments = {&BALANCE_GRAPHS, &BALANCE_REPORT, &DEPTHS, &PROMOTION, &KIND_GALLERY,
                    &KIND_MIXER, &SPECIES_PARADE},
};
