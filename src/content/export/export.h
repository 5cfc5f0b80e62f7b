// A monster to take home: a Python program, or a Scratch project.
#pragma once

#include "content/formats/scene.h"
#include "content/language/words.h"

typedef enum { EXPORT_PYTHON, EXPORT_SCRATCH } ExportKind;

typedef struct {
    const Bestiary *bestiary;
    const BrainFile *brain;
    const Kind *kind; // its name and its looks
    Profile profile;
    const Settings *settings;
} Exported;

Exported exported_monster(const Scene *scene, const World *world, const Actor *monster);

typedef struct {
    const char *bytes;
    size_t size;
} ExportBytes;

const char *export_ending(ExportKind kind); // ".py" or ".sb3"
// The same monster in the same language always gives the same bytes.
ExportBytes export_bytes(const Exported *monster, ExportKind kind, Words *words, Arena *arena);

enum { MOST_GAPS = 8 };

typedef struct {
    const char *sentences[MOST_GAPS];
    int count;
} ExportGaps;

// What this monster cannot do there. To be shown before the export; there is always something.
ExportGaps export_gaps(const Exported *monster, ExportKind kind, Words *words);
