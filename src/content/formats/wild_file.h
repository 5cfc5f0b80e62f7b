// What a scene says about the shy monster and its world.
#pragma once

#include "content/formats/brain_file.h"
#include "sim/wild/wilderness.h"

// The keys `time`, `weather`, `food` and `animals`.
void read_wilderness(Reader *reader, const Node *top, World *world);
// The keys `body`, `diet` and `needs` of one monster.
Nature read_nature(Reader *reader, const Node *monster, bool is_needy);

// The words that files use, in the order of their enums.
Names body_names(void);
Names diet_names(void);
Names need_names(void);
Names animal_names(void);

// Scripts and solutions both have these verbs.
#define PROP_WORDS "bait", "rope", "basket", "cage"
#define WILD_VERBS PROP_WORDS, "lamp", "weather", "food", "body", "diet", "raise"

// `verb` counts from the first of WILD_VERBS. `rungs` are the names that can be raised.
Command read_wild_change(Reader *reader, int verb, const Node *value, const World *world,
                         Names rungs);
