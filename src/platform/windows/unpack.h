// The built-in files are compressed in monsterlab.exe, which halves them.
#pragma once

#include <stddef.h>

// Ends the program if the gzip data does not fill `bytes` exactly.
void unpack(char *bytes, size_t size, const char *packed, size_t packed_size);
