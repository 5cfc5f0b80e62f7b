// What the program remembers: settings and stars.
#pragma once

#include "content/yaml/reader.h"

enum { LEAST_TEXT_SIZE = 100, MOST_TEXT_SIZE = 200 }; // per cent

typedef enum {
    CHOICE_REDUCED_MOTION,
    CHOICE_ROBOT,
    CHOICE_LIGHT_STAGE,
    CHOICE_SOUND,
    CHOICE_TWO_LANGUAGES,
    CHOICE_COUNT
} Choice;

typedef struct {
    int text_size;
    bool is_on[CHOICE_COUNT];
    char language[32]; // "" until one is picked
} Preferences;

typedef struct {
    Arena arena;
    Preferences preferences;
    const char **stars; // page ids
    int star_count, star_capacity;
} Remembered;

Remembered remembered_nothing(void);
// Fills in what `remembered_nothing` gave. Free it after a problem too.
bool remembered_read(const File *file, Remembered *remembered, Problem *problem);
const char *remembered_text(const Remembered *remembered, Arena *arena);
bool remembered_has_star(const Remembered *remembered, const char *page_id);
void remembered_add_star(Remembered *remembered, const char *page_id);
void remembered_free(Remembered *remembered);
