// The class table as it leaves the program.
#pragma once

#include "app/class/classroom.h"
#include "app/paper/printer.h"

// A script wants commas and page ids. A spreadsheet wants titles, a byte-order mark, and semicolons
// in a language whose numbers have a comma.
typedef enum { CSV_FOR_SCRIPT, CSV_FOR_SPREADSHEET } CsvReader;

// A row for each child, and a column for each page. The class is ready.
void report_as_csv(Words *words, const Classroom *room, CsvReader reader, Buffer *csv);
void report_as_text(Words *words, const Classroom *room, Buffer *text);
void report_on_paper(Printer *printer, const void *room); // a PaperWriter
