// What pointers and keys do in a match: one or two players each steer a team member, and a tap
// picks the one whose head is shown.
#pragma once

#include "views/stage/camera.h"

int player_count(const World *world);
void players_handle(const View *view, const Camera *camera);
// In place of a state's label, such as "You"; NULL if its brain steers it.
const char *say_player(const View *view, const Actor *monster);
