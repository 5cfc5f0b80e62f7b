// "Can you predict it?": the file PAGE.predict.yaml beside a page, and one variation read from it.
// docs/predictions.md describes the format.
#pragma once

#include "content/formats/library.h"
#include "content/predict/dice.h"

enum { MOST_ANSWERS = 6, MOST_FACTS = 4, NO_PICK = -1 };

typedef struct {
    const File *file;
    const Node *top;
    const Scene *page;
    Phrases *phrases; // gets its English; NULL unless somebody sets it
} Prediction;

// For a page of the lessons.
const File *prediction_file(const Scene *page); // NULL if it has none
bool prediction_open(const Scene *page, Arena *arena, Prediction *prediction, Problem *problem);

typedef enum { ASK_CHOICE, ASK_PLACE, ASK_NUMBER } Asking;

// Which place is the right one.
typedef enum {
    SPOT_PASSES,    // the first that the monster comes by
    SPOT_STOPS,     // where it is in the end
    SPOT_LAST_SEEN, // where it has last seen the hero in the end
    SPOT_GOAL,      // the one that meets the goal, once the hero has gone there
} Spotting;

typedef struct {
    const char *label, *why; // of a choice; `why` may be NULL
    Colour colour;           // of a state, or else 0
    Conditions when;
    Vec2 at; // of a place
} Answer;

typedef struct {
    Scene scene;
    const char *text, *hint;
    const char *why; // NULL leaves it to the monster's own reasons
    const char *facts[MOST_FACTS];
    int fact_count;

    Asking asking;
    Answer answers[MOST_ANSWERS];
    int answer_count; // for a number, the marks of `range`, which may be more
    Spotting spot;
    Range range;
    Term term;
    bool counts_seconds; // in place of `term`
    bool is_tried;       // each answer has a run of its own

    Solution before, then;
    Conditions goal, stop, only;
    int32_t linger;    // ticks that are shown after the answer has been read
    unsigned revealed; // overlays that come with the answer
    bool has_aid;      // the instrument is there from the start

    int variable_count;
    uint32_t has_blur; // as in Throw
} Question;

// With choice number `pick` made, or NO_PICK.
bool question_read(const Prediction *prediction, Dice dice, int pick, Arena *arena,
                   Question *question, Problem *problem);

static inline double question_number(const Question *question, int answer) {
    return (double)question->range.low + (double)question->range.step * answer;
}

// Whether the question or one of its facts names this number.
bool question_names(const Question *question, const World *world, double number);
// So many right in a row that a blind guesser fails three tries more than nine times in ten.
int question_streak(const Question *question);
