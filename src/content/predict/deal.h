// Finds a variation of a prediction that is worth asking, and lets the simulation answer it.
#pragma once

#include "content/predict/playout.h"

typedef struct {
    Dice dice;
    int answer;
    int order[MOST_ANSWERS]; // the answer on each button; places are lettered anew each time
    uint64_t fingerprint;    // of its case and its variables
    int runs;                // how many it took to find
} Deal;

// The answer that the simulation gives, with this seed for the world's own chance. It is NO_ANSWER
// where none or several hold, and after a problem.
int answer_of(const Prediction *prediction, Dice dice, uint32_t world_seed, Problem *problem);

// The variation has one answer, which stays if its variables are off by their `blur`. Over seeds
// in a row, each button is right equally often. It is none of the `recent` fingerprints if that
// can be helped.
bool deal_question(const Prediction *prediction, uint32_t seed, const uint64_t *recent,
                   int recent_count, Deal *deal, Problem *problem);

// Reads every prediction of the lessons in each of its cases, notes their English, and deals one
// question.
void predictions_check(Library *library, Problems *problems);
