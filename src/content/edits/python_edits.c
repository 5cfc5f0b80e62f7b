#include "content/edits/python_edits.h"

void wire_set_python(Subject subject, const PythonReading *reading) {
    Version *now = subject.creation->now;
    const Node *fresh = tree_copy(&now->arena, reading->tree);
    Node *brain = subject_own_brain(subject);
    brain->first = fresh->first;
    brain->count = fresh->count;
    FOR_EACH_NODE (typed, reading->typed) {
        if (has_translation(&now->scene, typed->text)) {
            Node *listed = tree_ensure(&now->arena, &now->tree, "own_words", NODE_LIST);
            if (tree_index_of_text(listed, typed->text) == listed->count) {
                tree_append(listed, tree_text(&now->arena, typed->text));
            }
        }
    }
}
