// A rule as it is written on its arrow, and a state as the editor draws it.
#pragma once

#include "views/brain/sentences.h"

typedef struct {
    int rule;
    int rank;   // among the ways out of its state, counted from 1; 0 where it does not matter
    float size; // of its words
    bool is_brief;
    Colour line, fill;
} Chip;

Vec2 chip_size(const View *view, Chip chip);
void chip_draw(const View *view, Chip chip, Box box);
void draw_rank(const View *view, Vec2 centre, float radius, int rank);
// Its sense's icon, which is struck through for a "not".
void draw_condition_icon(Ui *ui, const Condition *condition, Box box);

typedef struct {
    const char *label;
    Action action;
    Colour colour;
    bool is_now;
    Colour halo; // or 0
} StateLook;

StateLook new_state_look(const View *view, Action action);
float state_width(const Ui *ui, const char *label, float height);
void state_draw(Ui *ui, Box box, StateLook look);
