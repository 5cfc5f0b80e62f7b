// What can be done to the goals of a creation's challenge.
#pragma once

#include "content/edits/creation.h"

enum { MOST_GOAL_CONDITIONS = 2 };

// The label is English, so that the page has every language.
typedef struct {
    const char *label;
    const char *when[MOST_GOAL_CONDITIONS]; // as in a file; the second may be NULL
    int hold;                               // seconds
} GoalText;

// `monster` is the one that the goal is about, or NOBODY.
int goal_asking(const Creation *creation, const GoalText *goal, int monster); // or -1
void add_goal(Creation *creation, const GoalText *goal, int monster);
// A task that was typed outlasts the last goal, and so does a proviso.
void remove_goal(Creation *creation, int index);
void move_goal(Creation *creation, int index, int to_index);
void set_goals_in_order(Creation *creation, bool is_in_order);

// Goals name a monster by its number. With `to` NOBODY it is gone, and its goals go too.
void goals_follow_monster(Creation *creation, int from, int to);
// Whether a goal that several trials have in common is about this monster.
bool shared_goals_name(const Creation *creation, int monster);
void goals_lose_monster(Creation *creation, int monster); // which was rubbed out
