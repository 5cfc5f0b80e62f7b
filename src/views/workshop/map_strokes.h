// What pointers and keys do on the workshop's map.
#pragma once

#include "views/workshop/workshop.h"

void map_handle(const View *view, const Camera *camera);
