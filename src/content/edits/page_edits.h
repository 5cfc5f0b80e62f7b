// What can be done to a creation's words and to its challenge.
#pragma once

#include "content/edits/creation.h"

void set_title(Creation *creation, const char *typed);
void set_story(Creation *creation, const char *typed);
void set_task(Creation *creation, const char *typed); // if there is a challenge
void offer_sword(Creation *creation);

// `when` is a condition as in a file. The label is English, so that the page has every language.
int goal_asking(const Creation *creation, const char *when); // or -1
void add_goal(Creation *creation, const char *label, const char *when, int hold_seconds);
// A task that was typed outlasts the last goal, and so does a proviso.
void remove_goal(Creation *creation, int index);

// What must not happen on the way. A challenge has only one way to be lost.
typedef enum { PROVISO_NONE, PROVISO_UNNOTICED, PROVISO_UNHURT, PROVISO_OTHER } Proviso;
Proviso proviso_of(const Scene *scene);
Names proviso_labels(void); // in English, without PROVISO_OTHER
void set_proviso(Creation *creation, Proviso proviso);

// Commits without those parts of the challenge that name a monster, a state or a place which an
// edit has taken away. False if that does not help.
bool commit_without_dependants(Creation *creation);
