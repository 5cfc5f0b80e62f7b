// A creation travels to computers that lack the teacher's lessons folder, so it takes along what it
// uses from there.
#pragma once

#include "content/yaml/tree.h"

// Copies into the scene `top` each kind, brain, attack and look that it names, and that is in
// `lessons` but not built in. Returns whether there was one.
bool carry_additions(Arena *arena, Node *top, const FileSet *lessons);
// How `lessons` define `name` in a table such as "brains", or NULL.
Node *definition_in(Arena *arena, const FileSet *lessons, const char *table, const char *name);
