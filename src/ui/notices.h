// The message area, which says what has happened.
#pragma once

#include "ui/ui.h"

typedef enum {
    NOTICE_DONE,    // goes by itself after a few seconds
    NOTICE_ADVICE,  // the same, for something that could not be done
    NOTICE_PROBLEM, // stays until it is tapped or withdrawn
} NoticeKind;

// Replaces an earlier notice on the same `topic`, which must outlive the Ui. The text is copied.
void notice_post(Ui *ui, const char *topic, NoticeKind kind, const char *text);
void notice_withdraw(Ui *ui, const char *topic);
const char *notice_about(const Ui *ui, const char *topic); // its text, or NULL

// Problems need this height at the foot of the window. The others find a place between buttons.
float notices_room(const Ui *ui);
void notices_show(Ui *ui); // on top, so last in a frame
