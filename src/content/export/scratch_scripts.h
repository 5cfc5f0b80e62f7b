// The monster's scripts in Scratch: its brain, its senses and its jobs.
#pragma once

#include "content/export/body.h"
#include "content/export/scratch_blocks.h"

// The sprites and costumes must have their keys already. Afterwards the project has the variables
// `state` and `bites`, and the list `load` of what the monster carries.
void scratch_monster_scripts(const Exported *monster, Words *words, ScratchSheet *sheet);
