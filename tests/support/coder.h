// A user at the Python editor.
#pragma once

#include "builder.h"
#include "ui/meanings.h"
#include "views/code/forms.h"

void coder_opens(User *user, BrainForm form); // by the button or the tab, whichever is there
const char *coder_text(User *user);
const char *coder_remark(User *user); // the note on the screen, once it has had time to come; or ""
const BrainFile *coder_brain(const User *user); // that runs

void coder_presses(User *user, SDL_Keycode key, Uint16 modifiers);
void coder_types(User *user, const char *text); // letter by letter, and Enter for a line end
// Opens the field, and chooses the first `words` in it with the arrow keys.
void coder_chooses(User *user, const char *words);
void coder_replaces(User *user, const char *words, const char *with);
void coder_pastes_all(User *user, const char *text); // over the whole text

// What the screen has under this name, or else NULL.
const Meaning *coder_sees(User *user, const char *id_name, const char *start_of_name);
void coder_taps_words(User *user, const char *words); // of the palette; a | goes between them
