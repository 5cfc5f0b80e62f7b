#include "base/file.h"

#include <string.h>

const File *file_find(const FileSet *set, const char *name) {
    for (int i = 0; i < set->count; i++) {
        if (strcmp(set->files[i].name, name) == 0) {
            return &set->files[i];
        }
    }
    return NULL;
}
