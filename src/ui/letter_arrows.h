// The keys W, A, S and D as a second set of arrows, for two players at one keyboard.
#pragma once

#include "ui/ui.h"

Vec2 ui_letter_arrows(const Ui *ui); // as `ui_arrows`
