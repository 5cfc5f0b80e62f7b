// The sheets of chapters or of an own lesson, or their key.
#pragma once

#include "app/paper/printer.h"
#include "app/paper/sheet_kind.h"

typedef struct {
    const Chapter *chapters;
    int chapter_count;
    SheetKind kind;
    bool has_answers;
    int version; // of a closing test, counted from 1
} Handout;

void print_handout(Printer *printer, const void *handout); // a PaperWriter
