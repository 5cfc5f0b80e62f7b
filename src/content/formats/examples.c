#include "content/formats/examples.h"

Matches example_files(const Library *library, Arena *arena) {
    return files_matching(&library->files, "lessons/examples/", ".yaml", arena);
}

void examples_check(Library *library, Problems *problems) {
    const Matches found = example_files(library, &library->arena);
    const SceneContext context = library_context(library, &library->phrases);
    for (int i = 0; i < found.count; i++) {
        Scene scene;
        Problem problem;
        if (!scene_read(found.all[i].file, found.all[i].stem, context, &library->arena, &scene,
                        &problem)) {
            problems_take(problems, &problem);
        }
    }
}
