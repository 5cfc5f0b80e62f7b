// A scene's key `match`, and lessons/arena.yaml, which fills in a match that names only its
// `teams`.
#pragma once

#include "content/formats/scene.h"

// The scene with the arena's map, monsters, gems and numbers written out, and with the kind and
// brain of a rival. A scene whose match names no `teams` comes back as it is.
const Node *match_unfolded(Source *source, const Node *top, const Bestiary *bestiary);
// The rivals of lessons/arena.yaml, from the first: a map of kinds. NULL after a problem.
const Node *read_rivals(Reader *reader, const FileSet *files);
const char *rival_brain_path(const Node *rival, Arena *arena);   // among the lessons' files
void read_match(Reader *reader, const Node *node, World *world); // after the cast
