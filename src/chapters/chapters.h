// What a chapter adds to the program, where its pages need more than data. Nothing outside
// src/chapters names a chapter: the rest asks `toy_kind_at` and `instrument_listed`.
#pragma once

#include "views/instruments.h"

enum { MOST_CHAPTER_TOYS = 8, MOST_CHAPTER_INSTRUMENTS = 16 };

typedef struct {
    const ToyKind *toys[MOST_CHAPTER_TOYS];
    const Instrument *instruments[MOST_CHAPTER_INSTRUMENTS];
} ChapterCode;
