#include "base/text_table.h"

#include "base/hash.h"
#include "base/memory.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef struct TextSlot {
    uint64_t hash;
    const char *context, *text;
    const void *value; // NULL in a free slot
} TextSlot;

static TextSlot make_key(const char *context, const char *text) {
    return (TextSlot){hash_text(context ? hash_text(0, context) : 0, text), context, text, NULL};
}

static bool same_key(const TextSlot *a, const TextSlot *b) {
    if (a->hash != b->hash || strcmp(a->text, b->text) != 0) {
        return false;
    }
    return a->context && b->context ? strcmp(a->context, b->context) == 0
                                    : a->context == b->context;
}

// The key's slot, or the free one where it belongs. The size is a power of two.
static TextSlot *slot_for(const TextTable *table, const TextSlot *key) {
    for (size_t i = (size_t)(key->hash >> 32);; i++) {
        TextSlot *slot = &table->slots[i & (table->size - 1)];
        if (slot->value == NULL || same_key(slot, key)) {
            return slot;
        }
    }
}

static void grow(TextTable *table) {
    const TextTable old = *table;
    table->size = old.size > 0 ? old.size * 2 : 16;
    table->slots = memory_zeroed(table->size * sizeof *table->slots);
    for (size_t i = 0; i < old.size; i++) {
        if (old.slots[i].value != NULL) {
            *slot_for(table, &old.slots[i]) = old.slots[i];
        }
    }
    free(old.slots);
}

const void *text_table_add(TextTable *table, const char *context, const char *text,
                           const void *value) {
    if (table->used * 2 >= table->size) {
        grow(table);
    }
    const TextSlot key = make_key(context, text);
    TextSlot *slot = slot_for(table, &key);
    if (slot->value != NULL) {
        return slot->value;
    }
    *slot = key;
    slot->value = value;
    table->used++;
    return NULL;
}

const void *text_table_find(const TextTable *table, const char *context, const char *text) {
    const TextSlot key = make_key(context, text);
    return table->size > 0 ? slot_for(table, &key)->value : NULL;
}

void text_table_free(TextTable *table) {
    free(table->slots);
    *table = (TextTable){0};
}
