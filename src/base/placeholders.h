// Texts with named {placeholders}, which a translation may put in any order.
#pragma once

#include "base/memory.h"

#include <stdbool.h>

// A placeholder's value: `text`, or else `number`. A list of them ends with a NULL name.
typedef struct {
    const char *name;
    const char *text;
    double number;
} Filler;

#define NUMBER(name, value)                                                                        \
    { (name), NULL, (value) }
#define TEXT(name, value)                                                                          \
    { (name), (value), 0 }
#define WITH(...) ((const Filler[]){__VA_ARGS__, {NULL, NULL, 0}})

size_t placeholder_length(const char *brace); // of "{name}"; 0 if the brace is not closed
// Where `value_of` gives NULL the placeholder stays. Values are not searched for placeholders.
const char *placeholders_fill(const char *text,
                              const char *(*value_of)(const void *data, const char *name),
                              const void *data, Arena *arena);
