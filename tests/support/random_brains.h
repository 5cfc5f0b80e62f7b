// Scenes whose monsters have a brain that was put together by chance.
#pragma once

#include "base/random.h"

#include <stdbool.h>

// The YAML of two monsters that are based on the kind `body`. It lasts until the next call.
const char *random_brain_scene(Random *random, const char *body, bool is_largest);
