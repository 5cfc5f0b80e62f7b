// Colours as `oklch(55% 0.15 345)`, or as "#rrggbb".
#pragma once

#include "base/oklch.h"
#include "content/yaml/reader.h"

Oklch read_oklch(Reader *reader, const Node *node); // `node` is not NULL
