// What only a browser does for work that must not be lost: lasting storage, and the share sheet.
#pragma once

#include <stdbool.h>

// Asks the browser, once, not to clear its storage when it is short of room.
void handing_ask_for_lasting_storage(void);

typedef enum { SHARE_UNDECIDED, SHARE_DONE, SHARE_CANCELLED, SHARE_REFUSED } ShareOutcome;

bool handing_can_share(void);
// Call it in the frame of a tap. `name` ends in .txt, as browsers share only kinds that they know.
void handing_share(const char *name, const char *text);
ShareOutcome handing_take_outcome(void); // each is told once
