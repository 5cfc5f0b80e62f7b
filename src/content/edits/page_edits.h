// What can be done to a creation's words and to its challenge.
#pragma once

#include "content/edits/creation.h"

void set_title(Creation *creation, const char *typed);
void set_story(Creation *creation, const char *typed);
void set_task(Creation *creation, const char *typed); // if there is a challenge
void offer_sword(Creation *creation);

// These give its node, which is added if it is missing. The last is for a change to its goals.
Node *page_of(Creation *creation);
Node *ensure_challenge(Creation *creation);
Node *changed_challenge(Creation *creation);

// What must not happen on the way. A challenge has only one way to be lost.
typedef enum { PROVISO_NONE, PROVISO_UNNOTICED, PROVISO_UNHURT, PROVISO_OTHER } Proviso;
Proviso proviso_of(const Scene *scene);
Names proviso_labels(void); // in English, without PROVISO_OTHER
void set_proviso(Creation *creation, Proviso proviso);

// Commits without those parts of the challenge that name a monster, a state or a place which an
// edit has taken away. False if that does not help.
bool commit_without_dependants(Creation *creation);
