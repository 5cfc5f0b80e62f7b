// Conditions as they are written: `sees_hero`, `not provoked`, `distance > give_up`, `in chase`.
#pragma once

#include "content/formats/source.h"
#include "sim/brain.h"
#include "sim/toy.h"

// A name for some states: one of them, or a group.
typedef struct {
    const char *name;
    StateSet states;
} StateName;

typedef struct {
    const char *name;
    double value;
} Constant;

// The names that a file may use, beside the senses, the profile fields and the settings.
typedef struct {
    bool has_measures; // all but brains do
    Names states;      // of StateName
    Names constants;   // of Constant
    Names kinds;       // for `kind == snake`
    Names rungs;       // of the ladder
    Names toy;         // of Field
} Scope;

// The same number for the same words, whatever their case, spaces and punctuation.
int32_t gist_of(const char *line);

bool term_find(const Scope *scope, const char *word, Term *term);
Term read_term(Reader *reader, const Scope *scope, const char *word, int line);
// A number, or the name of a constant.
double read_amount(Reader *reader, const Scope *scope, const Node *node, double low, double high);

// One name or a list of them.
StateSet read_states(Reader *reader, const Scope *scope, const Node *node);
// One condition or a list of them.
Conditions read_conditions(Reader *reader, const Scope *scope, const Node *node);

// As a brain's file has them, with `prefix` before each name. A number reads back as the same.
Excerpt term_text(Term term);
const char *condition_text(const Condition *condition, const char *prefix, Arena *arena);

// {base_health} is the level 1 value of {health}.
bool placeholder_find(const Scope *scope, const char *name, Term *term, bool *is_base);
// A phrase whose {placeholders} are all terms, or {name} for the first monster's.
const char *read_sentence(Source *source, const Scope *scope, const Node *node, const char *role);
