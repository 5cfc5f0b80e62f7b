// The name of a picture in sprites/, such as things/gem.
#pragma once

#include "content/yaml/reader.h"

const char *read_picture_name(Reader *reader, const Node *node, const FileSet *files); // or NULL
