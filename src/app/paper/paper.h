// Paper: one HTML document with its fonts and pictures in it, which a browser prints.
#pragma once

#include "app/paper/printer.h"

typedef struct {
    const Library *library;
    TextMeasure measure;
    int language;
    bool has_robot;
    bool opens_printing;       // as soon as a browser shows it
    const Catalogue *fallback; // for what the language lacks; NULL for English
} Press;

// Adds to `printer->body`. Each <section> begins a new sheet; html.c has the style.
typedef void (*PaperWriter)(Printer *printer, const void *data);

// The caller frees its bytes.
Buffer paper_make(Press press, const char *title, PaperWriter write, const void *data);
