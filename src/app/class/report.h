// The class table as it leaves the program.
#pragma once

#include "app/class/classroom.h"
#include "app/paper/printer.h"

// A row for each child, and a column for each page. The class is ready.
void report_as_csv(Words *words, const Classroom *room, Buffer *csv);
void report_as_text(Words *words, const Classroom *room, Buffer *text);
void report_on_paper(Printer *printer, const void *room); // a PaperWriter
