// lessons/examples/: the scenes that the workshop's gallery offers as a start.
#pragma once

#include "content/formats/library.h"

Matches example_files(const Library *library, Arena *arena);
// Adds their English to the library's phrases, and reports the broken ones.
void examples_check(Library *library, Problems *problems);
