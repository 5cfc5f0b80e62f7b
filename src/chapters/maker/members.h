// Who is in the party.
#pragma once

#include "chapters/maker/actors.h"
#include "chapters/maker/rules/party.h"
#include "views/view.h"

static inline Character member_actor(int member) {
    return (Character)(ACTOR_KNIGHT + member);
}

const char *say_member(const View *view, int member);
