// Keeps what a child has typed from being translated: a world called "Night" is no button.
#pragma once

#include "content/formats/scene.h"
#include "content/language/words.h"

// What a new creation and its challenge say until a child types something.
extern const char USUAL_TITLE[], USUAL_TASK[];

bool has_translation(const Scene *scene, const char *text); // in any language

// For a scene from outside the lessons, as the last step of reading it. Its title, story, task and
// names are translated only where they were copied from the lessons or the examples, and are not
// listed under `own_words`.
void keep_own_words(Reader *reader, Scene *scene);

// As it is shown, or `otherwise` if it has none. Use this also where a file is named after it.
const char *scene_title(Words *words, const Scene *scene, const char *otherwise);
