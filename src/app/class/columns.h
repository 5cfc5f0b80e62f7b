// Which pages the class table has, and in which groups.
#pragma once

#include "app/class/classroom.h"

void columns_arrange(Classroom *room); // it has none yet
