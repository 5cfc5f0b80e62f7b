// Plays a question's run, tick by tick, and reads the answer from the world.
#pragma once

#include "content/predict/question.h"

enum { PLAYOUT_MOST_SECONDS = 40, NO_ANSWER = -1 };

typedef struct {
    SolutionPlayer player;
    int32_t began_at, ends_at;
    bool is_judged;
    bool is_fit;     // it ended in time, and as `only` asks
    bool meets_goal; // where each answer has a run of its own
    int answer;      // elsewhere: the only one that holds, or NO_ANSWER
} Playout;

// Brings a fresh run to the moment of the question. False if it never gets there.
bool playout_lead_in(const Question *question, History *history);
Playout playout_begin(const Question *question, History *history, int pick);
// False, with no tick played, once it is over.
bool playout_step(Playout *playout, const Question *question, History *history);
