// The kinds of sheet that there are for a chapter or a lesson.
#pragma once

typedef enum { SHEETS_USUAL, SHEETS_EASIER, SHEETS_TEST, SHEET_KIND_COUNT } SheetKind;

enum { MOST_TEST_VERSIONS = 9999 };
