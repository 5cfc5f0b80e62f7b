// The QR code of what is being handed out, as large as the screen allows.
#pragma once

#include "app/app.h"

void qr_screen_show(App *app);
