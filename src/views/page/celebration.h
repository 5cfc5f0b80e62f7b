// Stars and confetti for a challenge that was won.
#pragma once

#include "ui/ui.h"

// `seconds` since the win. Draws nothing once it is over.
void celebration_show(Ui *ui, Box over, float seconds);
