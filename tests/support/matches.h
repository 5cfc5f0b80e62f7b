// Matches between bare brains, and a search for small brains that win them.
#pragma once

#include "content/formats/puzzle.h"

enum { RIVAL_COUNT = 5 };

const char *rival_name(int rival); // from 0, in the order of lessons/arena.yaml
Brain rival_brain(int rival);
Brain brain_from(const char *yaml);
const Offers *arena_offers(void);

// The world at the end of the match, until the next call. `luck` is added to the arena's seed.
const World *play_match(const Brain *own, const Brain *foe, uint32_t luck, bool swaps_ends);
int match_lead(const Brain *own, const Brain *foe, uint32_t luck, bool swaps_ends); // in gems

// From what the arena offers.
Brain random_arena_brain(Random *random, int rule_count);
// The brain with the most lead over `foe` from its worse end, among `tries` that climb from `start`
// by small changes. They keep its number of rules.
Brain climb_against(const Brain *foe, const Brain *start, Random *random, int tries, int *lead);
void print_arena_brain(const Brain *brain); // as a file
