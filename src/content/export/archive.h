// A ZIP file in memory. The same entries always give the same bytes.
#pragma once

#include "base/buffer.h"
#include "base/file.h"

void archive_write(FileSet entries, Buffer *file); // which is empty; each goes by its `name`
