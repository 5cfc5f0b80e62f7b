// What all scenes share: the world's rules, the brains, and the kinds of monster.
#pragma once

#include "content/brain_file.h"
#include "content/rig.h"

typedef struct {
    const char *name;
    const char *label;
    const char *reason; // shown when it has beaten the hero
    int brain;
    Profile profile;
    Rig rig;
} Kind;

typedef struct {
    Settings settings;
    BrainFile *brains;
    int brain_count;
    Kind *kinds;
    int kind_count;
    Rig hero;
} Bestiary;

bool bestiary_read(const FileSet *files, Phrases *phrases, Arena *arena, Bestiary *bestiary,
                   Problem *problem);

static inline Names bestiary_kinds(const Bestiary *bestiary) {
    return NAMES_IN(bestiary->kinds, bestiary->kind_count);
}
