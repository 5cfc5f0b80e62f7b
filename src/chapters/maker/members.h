// Who is in the party.
#pragma once

#include "chapters/maker/actors.h"
#include "chapters/maker/rules/party.h"
#include "views/view.h"

static inline Actor member_actor(int member) {
    return (Actor)(ACTOR_KNIGHT + member);
}

const char *say_member(const View *view, int member);
