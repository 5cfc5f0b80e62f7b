// A scene's `challenge`: its conditions go into the world, and its words into the page.
#pragma once

#include "content/formats/page.h"

void read_challenge(Source *source, const Node *node, const Scope *scope, Challenge *challenge,
                    Page *page);
