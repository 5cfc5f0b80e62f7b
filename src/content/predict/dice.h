// Makes one variation of a prediction's tree: picks a case, draws the variables, and works out
// every value that begins with `=`.
#pragma once

#include "content/formats/terms.h"

enum { MOST_VARIABLES = 30, MOST_CASES = 32 };

// The same dice give the same variation. Variables are counted from 1, and 0 is none.
typedef struct {
    uint32_t seed;
    int blurred; // is moved by its `blur`: up, or down if this is negative
    int redrawn; // gets the value that another seed would give it
} Dice;

typedef struct {
    Node *top; // without `cases`; its `vary` holds the values that were drawn
    Constant numbers[MOST_VARIABLES];
    int number_count;
    int variable_count;
    uint32_t has_blur; // a bit for each variable, from bit 1
} Throw;

int case_count(const Node *top);
int case_thrown(const Node *top, Dice dice);
// The values under `with` of choice number `pick` take the place of those drawn; -1 is no choice.
Throw dice_throw(Reader *reader, const Node *top, Dice dice, int pick);
