// Finds the slips in a translation that would show on the screen.
#pragma once

#include "content/po_entries.h"

// Both report through the scanner.
void po_check_translation(PoScanner *scanner, const PoEntry *entry, PoText translation);
// What can be shown, but says less than the English: a placeholder or bold words left out.
void po_check_nothing_lost(PoScanner *scanner, const PoEntry *entry, int form,
                           const PluralRule *plurals);
