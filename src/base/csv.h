// Text in a CSV file (RFC 4180), for spreadsheets.
#pragma once

#include "base/buffer.h"

// One cell, in quotes and with no comma after it. A spreadsheet would run a cell that begins like a
// formula, so that one gets a leading apostrophe.
void csv_add_text(Buffer *csv, const char *text);
