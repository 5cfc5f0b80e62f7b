// The dictionary of version 1 of a parcel, in pieces, as C limits the length of a string.
#pragma once

extern const char *const PARCEL_WORDS[];
extern const int PARCEL_WORD_COUNT;
