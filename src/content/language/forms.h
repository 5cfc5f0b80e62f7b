// The places where a translation offers several forms, parted by |, because its grammar depends on
// something that the English ignores. docs/translating.md explains them to translators.
#pragma once

#include "base/memory.h"

#include <stdbool.h>

#define BY_GENDER "[]" // "[Es|Sie] sieht dich."
#define BY_ROBOT "<>"  // "<Örümceğin|Robotun> evi"

// Keeps form number `index` of each choice in these brackets, or its first if it has too few.
const char *forms_pick(const char *text, const char brackets[static 2], int index, Arena *arena);

// "Змія[2]" names something that takes the second form. Gives 1 for that, and -1 without a mark.
int forms_gender(const char *name);
const char *forms_without_gender(const char *name, Arena *arena);

// What lies between the braces of "{stay:# секунда|# секунди|# секунд}".
typedef struct {
    const char *name;  // "stay"
    const char *forms; // after the colon; NULL for a plain placeholder
    int count;
} NumberForms;

NumberForms forms_of_number(const char *inside, Arena *arena);
// Form number `index`, or else the last, with `value` in place of each #.
const char *forms_fill(NumberForms forms, int index, const char *value, Arena *arena);
