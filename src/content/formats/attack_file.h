// lessons/attacks.yaml: every attack that a species can have.
#pragma once

#include "content/formats/source.h"
#include "sim/breed.h"

typedef struct {
    const char *name;
    const char *label;
    const char *picture; // of a projectile; NULL for a beam
    Colour beam;
    float height; // cells above the floor at which a beam begins, at size 1
    bool spins;   // the monster, or the projectile
    Attack attack;
} AttackNote;

typedef struct {
    AttackNote *all;
    int count;
} AttackNotes;

bool attacks_read(const FileSet *files, Phrases *phrases, Arena *arena, AttackNotes *notes,
                  Problem *problem);
// The name of one of them.
Attack read_attack_name(Reader *reader, const Node *node, AttackNotes notes);
