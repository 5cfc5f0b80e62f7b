// What libFuzzer calls, and what the targets share.
#pragma once

#include "base/file.h"
#include "base/problem.h"

#include <stdbool.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

File fuzz_file(const char *path, const uint8_t *bytes, size_t size, Arena *arena);
void fuzz_refute(const char *fault); // ends the run as a find, unless `fault` is NULL
void fuzz_check_refusal(const File *file, const Problem *problem);
