// Blocks as Scratch draws them, and the words and slots on them. They know nothing of brains.
#pragma once

#include "base/memory.h"
#include "ui/widgets.h"

// Those of Scratch's high contrast mode, which take dark type.
#define BLOCK_EVENT OPAQUE(0xffd966)
#define BLOCK_CONTROL OPAQUE(0xffbe4c)
#define BLOCK_SENSING OPAQUE(0x85c4e0)
#define BLOCK_OPERATOR OPAQUE(0x7ece7e)
#define BLOCK_VARIABLE OPAQUE(0xffa54c)
#define BLOCK_LOOKS OPAQUE(0xccb3ff)
#define BLOCK_MOTION OPAQUE(0x80b5ff)
#define BLOCK_OWN OPAQUE(0xff99aa)

typedef enum {
    SHAPE_WORDS,
    SHAPE_ICON,
    SHAPE_ROUND,   // a value
    SHAPE_POINTED, // a condition
    SHAPE_HAT,     // begins a script
    SHAPE_STEP,
    SHAPE_CAP,  // ends a script
    SHAPE_CLAW, // holds other blocks
} BlockShape;

typedef struct Block {
    BlockShape shape;
    Colour fill;
    const char *text;    // or an icon's name
    struct Block *first; // what is written on it
    struct Block *held;  // by a claw
    struct Block *next;  // after it on a block, or below it in a stack
    Box box;             // from the top left of what it lies on
    float head;          // the height of a claw's upper part
} Block;

Block *block_new(Arena *arena, BlockShape shape, Colour fill, const char *text);
void block_append(Block **list, Block *block);
// Writes `words` on it, with `slot` (and those after it) in the place of a {placeholder}.
Block *block_write(Arena *arena, Block *block, const char *words, Block *slot);

// These two take a block and all that hang below it.
Vec2 stack_lay_out(const Ui *ui, Block *stack, float width);
void stack_draw(Ui *ui, const Block *stack, Vec2 at, Colour glow); // 0 for none
