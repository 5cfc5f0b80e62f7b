// Maps as rows of letters, and places on them.
#pragma once

#include "content/yaml/reader.h"
#include "sim/map.h"

void read_tiles(Reader *reader, const Node *node, Map *map);

Vec2 read_place(Reader *reader, const Node *node, const Map *map); // anywhere on the map
// Where someone can stand. `who` is for the message, such as "the hero".
Vec2 read_floor_place(Reader *reader, const Node *node, const Map *map, const char *who);
// The same, but water will do for one who can swim.
Vec2 read_swimming_place(Reader *reader, const Node *node, const Map *map, const char *who,
                         bool can_swim);
