// Who is in the party.
#pragma once

#include "sim/toys/party.h"
#include "views/maker/actors.h"
#include "views/view.h"

static inline Actor member_actor(int member) {
    return (Actor)(ACTOR_KNIGHT + member);
}

const char *say_member(const View *view, int member);
