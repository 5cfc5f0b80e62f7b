// A readout is an instrument written as data: rows of label, sum and verdict. It stands in a page's
// list of instruments, or has a name and a file in lessons/readouts/. See docs/scenes.md.
#pragma once

#include "content/formats/terms.h"

enum { MOST_READOUT_ROWS = 12, MOST_READOUT_NUMBERS = 16 };

typedef enum { ROW_GREY, ROW_BLUE, ROW_YELLOW, ROW_GREEN, ROW_RED } RowTint;

typedef struct {
    const char *label, *sum; // the sum may be NULL
    RowTint tint;
    Conditions when;
    Conditions verdict; // there is none if it has no conditions
} ReadoutRow;

typedef struct {
    const char *name, *formula;
} ReadoutNumber;

typedef struct {
    const char *title;
    ReadoutNumber numbers[MOST_READOUT_NUMBERS];
    ReadoutRow rows[MOST_READOUT_ROWS];
    int number_count, row_count;
    bool has_large_sums;
    struct {
        const char *label;         // NULL if there is no meter
        const char *value, *limit; // formulas
    } meter;
} Readout;

const Readout *read_readout(Source *source, const Node *node, const Scope *scope);
// For a readout that the page names in `entry`, with a scene whose toy is `toy`.
const Readout *read_readout_file(Source *page, const Node *entry, const File *file,
                                 const Scope *scope, const char *toy);
// Refuses the instrument named in `entry` if it shows a toy, and the scene has another or none.
void read_require_toy(Reader *reader, const Node *entry, const char *needed, const char *toy);
