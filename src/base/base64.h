// Bytes as text, as in a data: address.
#pragma once

#include "base/buffer.h"
#include "base/file.h"

void base64_add(Buffer *text, const File *file);
File base64_decoded(const File *text, Arena *arena); // passes over whatever is no digit of it
