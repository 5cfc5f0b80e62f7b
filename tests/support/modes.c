#include "modes.h"

#include "check.h"

#include <sys/stat.h>

void mode_set(const char *path, unsigned mode) {
    assert_int_equal(chmod(path, mode), 0);
}
