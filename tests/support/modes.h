// Apart from the tests, because <sys/stat.h> and the world both have a `stat`.
#pragma once

void mode_set(const char *path, unsigned mode); // fails the test if it cannot
