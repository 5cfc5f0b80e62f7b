// What a list needs to know of a creation or a lesson, which need not be sound for that.
#pragma once

#include "content/formats/sequence.h"

typedef struct {
    const Node *top;   // NULL if the text is no YAML
    const char *title; // or NULL
    bool is_lesson;
    bool has_comments; // that writing it anew would lose
} Outline;

Outline outline_of(const char *text, Arena *arena);
const char *outline_text(const Outline *outline, Arena *arena); // as the program writes it
// `text` itself if it is not sound.
const char *outline_retitled(const char *text, const char *typed, SceneContext context,
                             Arena *arena);

// The same for two trees that differ at most in their titles and their layout.
uint64_t fingerprint_of(const Node *top);
