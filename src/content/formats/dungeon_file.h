// lessons/depths.yaml, experience.yaml, gear.yaml and balance.yaml. docs/balance.md describes them.
#pragma once

#include "content/formats/bestiary.h"
#include "sim/balance.h"

typedef struct DungeonFile {
    Dungeon dungeon;
    Breed *breeds;
    int breed_count;
    int brains[MOST_BRAINS]; // in the bestiary; the breeds name these places
    int brain_count;
} DungeonFile;

bool dungeon_read(const FileSet *files, const Bestiary *bestiary, Arena *arena, DungeonFile *file,
                  Problem *problem);

// Hands the tables to a world whose toy plays them, and leaves any other as it is.
void dungeon_stock(const DungeonFile *file, const Bestiary *bestiary, World *world);

static inline Tables dungeon_tables(const DungeonFile *file, const Bestiary *bestiary) {
    return (Tables){&file->dungeon, file->breeds, &bestiary->settings};
}
