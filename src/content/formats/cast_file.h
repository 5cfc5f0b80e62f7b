// Who and what is in a scene: its `hero`, `monsters` and `things`.
#pragma once

#include "content/formats/bestiary.h"
#include "sim/world.h"

// The world's map must have been read.
void read_cast(Reader *reader, const Node *top, const Bestiary *bestiary, World *world);
Names thing_names(void); // in the order of ThingKind, and then the props
