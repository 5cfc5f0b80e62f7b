// The list of the chapters that have code, and through it of every toy and instrument.
#include "chapters/chapters.h"

extern const ChapterCode HUNT_CHAPTER, NUMBERS_CHAPTER, ZOO_CHAPTER, FAIR_CHAPTER, SHY_CHAPTER,
    BOXES_CHAPTER, MAKER_CHAPTER;
extern const Instrument BRAIN_EDITOR, PYTHON_EDITOR, BRAIN_CODE, CONTROLS, NEW_ROUND, DIAGRAM,
    LADDER, NEEDS, SENSES_CHECK, THOUGHT_BUBBLE, CHALLENGE_CARD, MAP_PALETTE, MONSTER_CARD,
    PUZZLE_CARD;

// From src/views: these serve the pages of any chapter.
static const ChapterCode COMMON = {
    .instruments = {&BRAIN_EDITOR, &PYTHON_EDITOR, &BRAIN_CODE, &CONTROLS, &NEW_ROUND, &DIAGRAM,
                    &LADDER, &NEEDS, &SENSES_CHECK, &THOUGHT_BUBBLE, &CHALLENGE_CARD, &MAP_PALETTE,
                    &MONSTER_CARD, &PUZZLE_CARD},
};

static const ChapterCode *const CHAPTERS[] = {
    &COMMON,       &HUNT_CHAPTER, &NUMBERS_CHAPTER, &ZOO_CHAPTER,
    &FAIR_CHAPTER, &SHY_CHAPTER,  &BOXES_CHAPTER,   &MAKER_CHAPTER,
};

const ToyKind *toy_kind_at(int index) {
    for (int c = 0; c < COUNT_OF(CHAPTERS); c++) {
        for (int i = 0; i < MOST_CHAPTER_TOYS && CHAPTERS[c]->toys[i] != NULL; i++) {
            if (index-- == 0) {
                return CHAPTERS[c]->toys[i];
            }
        }
    }
    return NULL;
}

const Instrument *instrument_listed(int index) {
    for (int c = 0; c < COUNT_OF(CHAPTERS); c++) {
        for (int i = 0; i < MOST_CHAPTER_INSTRUMENTS && CHAPTERS[c]->instruments[i] != NULL; i++) {
            if (index-- == 0) {
                return CHAPTERS[c]->instruments[i];
            }
        }
    }
    return NULL;
}
