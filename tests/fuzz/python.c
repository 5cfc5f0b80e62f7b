// Any bytes as Python, in a file and in the editor. A brain that is read must survive being
// written.
#include "content/code/python.h"

#include "../support/same_brain.h"
#include "fuzz.h"

#include <string.h>

static void check_place(const PythonRemark *remark, const char *text) {
    const bool is_inside = remark->start >= 0 && remark->length >= 0 &&
                           (size_t)remark->start + (size_t)remark->length <= strlen(text);
    fuzz_refute(is_inside ? NULL : "a remark points outside the text");
}

static void check_round_trip(const BrainFile *brain, Words *words, Arena *arena) {
    PythonReading again;
    const char *text = python_write(brain, words, arena, NULL);
    fuzz_refute(python_read(text, brain, words, arena, &again) ? NULL : again.mistake.problem.text);
    fuzz_refute(table_difference(brain, again.brain));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Arena arena = {0};
    Words words = {0};
    const File file = fuzz_file("brain.py", bytes, size, &arena);
    Problem problem;
    if (python_read_file(&file, &arena, &problem) == NULL) {
        fuzz_check_refusal(&file, &problem);
    }
    PythonReading reading;
    if (python_read(file.bytes, NULL, &words, &arena, &reading)) {
        check_round_trip(reading.brain, &words, &arena);
    } else {
        fuzz_refute(reading.mistake.problem.line > 0 ? NULL : "a mistake has no line");
    }
    check_place(&reading.mistake, file.bytes);
    check_place(&reading.slip, file.bytes);
    words_forget(&words);
    arena_free(&arena);
    return 0;
}
