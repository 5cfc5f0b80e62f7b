#include "content/formats/picture_name.h"

#include <stdio.h>

const char *read_picture_name(Reader *reader, const Node *node, const FileSet *files) {
    const char *name = read_text(reader, node, NULL);
    if (name != NULL) {
        char path[128];
        snprintf(path, sizeof path, "sprites/%s.svg", name);
        if (file_find(files, path) == NULL) {
            read_fail(reader, node->line, "there is no picture '{name}'; try 'things/star'",
                      WITH(EXCERPT("name", name)));
        }
    }
    return name;
}
