// Any text as a string of JSON.
#pragma once

#include "base/buffer.h"

void json_add_text(Buffer *json, const char *text); // with its quotes
