// Our pictures as costumes for Scratch: each is one SVG file, named after its checksum.
#pragma once

#include "base/buffer.h"
#include "content/formats/bestiary.h"

enum { MOST_COSTUMES = 24, STAGE_WIDTH = 480, STAGE_HEIGHT = 360, STAGE_CELL = 40 };

typedef struct {
    const FileSet *sprites;
    Arena *arena;
    File files[MOST_COSTUMES]; // no two are the same
    int count;
} Wardrobe;

// Each adds a costume to a list of JSON.
void costume_of_figure(Wardrobe *wardrobe, Buffer *json, const char *name, const Rig *rig,
                       unsigned cues);
void costume_of_picture(Wardrobe *wardrobe, Buffer *json, const char *name, const char *picture);
void costume_of_floor(Wardrobe *wardrobe, Buffer *json, const char *name, const Look *look);
