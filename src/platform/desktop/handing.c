// A desktop's save folder lasts by itself, and there is no share sheet.
#include "platform/handing.h"

void handing_ask_for_lasting_storage(void) {
}

bool handing_can_share(void) {
    return false;
}

void handing_share(const char *name, const char *text) {
    (void)name;
    (void)text;
}

ShareOutcome handing_take_outcome(void) {
    return SHARE_UNDECIDED;
}
