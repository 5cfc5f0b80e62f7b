// Files as the children of a class hand them in.
#pragma once

#include "content/formats/library.h"
#include "content/formats/portfolio.h"

Portfolio pupil_named(const char *nickname, uint64_t id);
// The puzzle's solution. With each `variety` it reads differently, though it does the same.
const char *solution_text(const Scene *puzzle, int variety, Arena *arena);
// Every star of the lessons, with a brain of its own for each puzzle.
void pupil_does_everything(Portfolio *work, const Library *library);
void pupil_makes(Portfolio *work, const char *text);    // up to eight creations or lessons
bool pupil_hands_in(Portfolio *work, const char *path); // and frees it
