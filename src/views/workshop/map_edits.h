// What can be done to a creation's map and to those on it. These change the tree, and leave the
// commit to the caller.
#pragma once

#include "views/workshop/workshop.h"

enum { LEAST_MAP_SIDE = 3 };

// A kind of thing or animal. The things come first, in the order of ThingKind.
typedef struct {
    PieceKind kind;
    const char *list, *name; // as in a file
} Item;

int item_count(void);
Item item_at(int number);
bool item_is_trap(const char *kind);

// As the file has it: in the running world an open gate is floor.
void map_as_written(const View *view, Map *map);
void write_map(const View *view, const Map *map);
// The outermost row and column move along, so that a room keeps its walls.
void resize_map(const View *view, Cell size);

Piece piece_starting_in(const View *view, Cell cell);  // going by the tree
Node *piece_node(const View *view, Piece piece);       // or NULL
const char *piece_kind(const View *view, Piece piece); // as in a file, or ""
int things_starting_in(const View *view, Cell cell);
void move_piece(const View *view, Piece piece, Cell cell);
void remove_piece(const View *view, Piece piece);
// At a limit these two give NULL, and a notice says so.
Node *add_monster(const View *view, int kind, Cell cell);
Node *add_item(const View *view, int number, Cell cell);
// Gives its body and diet to all monsters of its kind.
void share_nature(const View *view, const Node *monster);
void set_guardian(const View *view, Node *monster, Guardian guardian);

// The floor cell that is farthest from everyone and everything.
Cell roomiest_cell(const View *view);
