// Compares two brains, with all their notes.
#pragma once

#include "content/formats/brain_file.h"

// The first thing in which they differ, or NULL.
const char *table_difference(const BrainFile *a, const BrainFile *b); // in how they decide and act
const char *brain_difference(const BrainFile *a, const BrainFile *b); // in anything
