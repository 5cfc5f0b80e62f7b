// A text, compressed and written in capitals and digits alone. Messengers leave those in peace, and
// a QR code holds them closely. docs/links.md describes the format.
#pragma once

#include "base/file.h"
#include "base/problem.h"

#define PARCEL_MARK "ML"

const char *parcel_of(const char *text, Arena *arena);

// `file` comes with its name and path, and gets at most FILE_MOST_BYTES. Returns what follows the
// parcel, or NULL after a problem.
const char *parcel_open(const char *parcel, File *file, Arena *arena, Problem *problem);
