// Finds the slips in a translation that would show on the screen.
#pragma once

#include "content/po_entries.h"

// Reports the first one through the scanner.
void po_check_translation(PoScanner *scanner, const PoEntry *entry, PoText translation);
