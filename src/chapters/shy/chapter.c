// What the chapter on the shy monster adds to the program.
#include "chapters/chapters.h"

extern const Instrument BESIDE, WILD_CHOICES, DARKNESS, REMEMBERED, SUSPICION;

const ChapterCode SHY_CHAPTER = {
    .instruments = {&BESIDE, &WILD_CHOICES, &DARKNESS, &REMEMBERED, &SUSPICION},
};
