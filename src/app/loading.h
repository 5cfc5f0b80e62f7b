// Opens the lessons although a file among them is broken.
#pragma once

#include "content/formats/library.h"

// The built-in lessons, and those of `folder` if it is not NULL. Free the library in any case.
bool open_library(const char *folder, Library *library, Problem *problem);
// The same, but a broken catalogue is not noticed before its language is used.
bool open_library_unchecked(const char *folder, Library *library, Problem *problem);

// Like `open_library`, but a broken file gives way to its text in `good`. `problem` is the first
// one that was got round, or else the one that was not; with none, its text is empty.
bool open_library_forgivingly(const char *folder, const FileSet *good, Library *library,
                              Problem *problem);
