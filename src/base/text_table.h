// A hash table whose keys are a text and a context, which may be NULL. It copies neither.
#pragma once

#include <stddef.h>

// All zero is an empty table.
typedef struct {
    struct TextSlot *slots;
    size_t size, used;
} TextTable;

// Returns NULL, or else the value that the key already has and keeps. `value` is not NULL.
const void *text_table_add(TextTable *table, const char *context, const char *text,
                           const void *value);
const void *text_table_find(const TextTable *table, const char *context, const char *text);
void text_table_free(TextTable *table);
