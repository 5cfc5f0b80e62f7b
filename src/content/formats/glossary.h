// What the bold words mean: lessons/glossary.yaml, and a glossary.yaml in any chapter's folder.
#pragma once

#include "content/formats/source.h"
#include "content/language/words.h"

typedef struct {
    const char *forms; // such as "state, states"; a translation lists the forms of its own language
    const char *meaning;
    const char *chapter; // "" for a word of all chapters
} GlossaryWord;

typedef struct Glossary {
    GlossaryWord *all; // `free` it
    int count, capacity;
} Glossary;

bool glossary_read(const FileSet *files, Phrases *phrases, Arena *arena, Glossary *glossary,
                   Problem *problem);

// The entry for one bold part of `english`, counted from 0 as `words` says the text, or NULL. The
// chapter of the page comes first. A form that is not listed goes by the English in its place.
const GlossaryWord *glossary_find(Words *words, const char *page_id, const char *english, int part);

// The first form in bold, and the meaning below it.
const char *say_meaning(Words *words, const GlossaryWord *word);
int bold_part_count(const char *text);
