// lessons/looks.yaml: the colours and decorations of the stage. A scene picks one with `look`.
#pragma once

#include "content/formats/source.h"

enum { MOST_DECORATIONS = 6 };

typedef struct {
    const char *name;
    const char *label;
    Colour floor, floor_dark, wall_top, wall_side, wall_shine, water, water_bank;
    const char *decorations[MOST_DECORATIONS];
    int decoration_count;
} Look;

// The first is the usual one.
typedef struct {
    Look *all;
    int count;
} Looks;

bool looks_read(const FileSet *files, Phrases *phrases, Arena *arena, Looks *looks,
                Problem *problem);
const Look *read_look_name(Reader *reader, const Node *node, Looks looks);
