// The names and faces in the family tree.
#pragma once

#include "chapters/maker/actors.h"
#include "chapters/maker/rules/family.h"
#include "views/view.h"

static inline Character creature_actor(int kin) {
    return (Character)(ACTOR_JELLY + kin - FIRST_CREATURE);
}

const char *say_kin(const View *view, int kin);
const char *say_habit(const View *view, int habit);
void draw_habit(Ui *ui, int habit, Vec2 centre, float side);
Colour habit_colour(int habit);
