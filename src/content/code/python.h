// A brain as Python, and Python as a brain. docs/code.md describes the subset.
#pragma once

#include "content/formats/brain_file.h"
#include "content/language/words.h"

enum {
    PYTHON_MOST_BYTES = 256 * 1024,
    PYTHON_DEEPEST = 12,  // brackets in brackets, or ifs in ifs
    PYTHON_MOST_WAYS = 32 // the rules that one condition may multiply out to
};

// Counted from 1.
typedef struct {
    int first, last;
} LineSpan;

// Where a brain's parts are in a text, without their comments. Rules that come from one `or` share
// their lines, and a state that is not listed under STATES has line 0.
typedef struct {
    LineSpan rules[MOST_RULES], states[MOST_STATES];
} PythonMap;

// States have the names that the diagram shows. `map` may be NULL.
const char *python_write(const BrainFile *brain, Words *words, Arena *arena, PythonMap *map);

// Something to say about a place in the text.
typedef struct {
    Problem problem;   // its `line` is 0 if there is nothing to say
    int column;        // in letters, from 1
    int start, length; // in bytes: what to underline, which is never nothing in a text with words
    const char *cure;  // what may well belong there instead, or NULL
} PythonRemark;

typedef struct {
    Node *tree;             // as under `brains:`, its lines being the text's; NULL after a mistake
    const BrainFile *brain; // the same, read
    const Node *typed;      // a list of the names, speech and comments that are new
    PythonMap map;
    PythonRemark mistake;
    PythonRemark slip; // the first thing that was understood, though Python itself would refuse it
} PythonReading;

// What the text does not say (places, colours, a state's key) is taken from `before`, the brain
// that was written, which may be NULL. Returns false after a mistake. All lives in `arena`.
bool python_read(const char *text, const BrainFile *before, Words *words, Arena *arena,
                 PythonReading *reading);

// The tree of a `.py` file, or NULL after a problem. An exported one brings its own `before`.
Node *python_read_file(const File *file, Arena *arena, Problem *problem);
size_t python_ending_length(const char *name); // as `yaml_ending_length`

// A whole sentence, with no file or line before it.
const char *say_python_remark(Words *words, const PythonRemark *remark);
