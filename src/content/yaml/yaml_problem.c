#include "content/yaml/yaml_problem.h"

#include "base/strings.h"

#include <string.h>

#define TAB_ADVICE TRANSLATABLE("this line is indented with a tab; use spaces instead")
#define QUOTE_ADVICE TRANSLATABLE("a quote that opens here is never closed; add the closing quote")

typedef struct {
    const char *complaint; // a part of libyaml's problem or of its context
    bool at_opening;       // the line where the thing began says more than the one where it broke
    const char *advice;
} Explanation;

static const Explanation EXPLANATIONS[] = {
    {"tab character", false, TAB_ADVICE},
    {"escape", false,
     TRANSLATABLE("a \\ means something special in \"...\"; write \\\\ or use '...'")},
    {"quoted scalar", true, QUOTE_ADVICE},
    {"expected ':'", true,
     TRANSLATABLE("this line needs a colon and a space after its key, as in 'seed: 7'")},
    {"',' or ']'", true,
     TRANSLATABLE("a [ here is not closed or lacks a comma; write it like [2.5, 1.5]")},
    {"',' or '}'", true,
     TRANSLATABLE("a { here is not closed or lacks a comma; write it like {t: 1, hit: 0}")},
    {"flow node", false,
     TRANSLATABLE("a value is missing here; look for an extra comma or an open bracket")},
    {"mapping values", false,
     TRANSLATABLE(
         "this colon is out of place; indent the line like its neighbours, check that the line above "
         "has ': ' after its key, or put text that has a colon in quotes")},
    {"sequence entries", false,
     TRANSLATABLE("a list begins on a line of its own; move the - to the next line")},
    {"block scalar", true,
     TRANSLATABLE("text after | or > begins on the next line; move it there, indented")},
    {"while parsing a block", false,
     TRANSLATABLE(
         "this does not fit with the lines above; indent it like its neighbours, and put text that "
         "begins with a bracket or a quote in quotes as a whole")},
};

static bool mentions(const char *message, const char *part) {
    return message != NULL && strstr(message, part) != NULL;
}

static const char *after_indent(const char *text, size_t lines_before) {
    for (; lines_before > 0; lines_before--) {
        text = next_line(text);
    }
    return text + strspn(text, " ");
}

static Explanation explain(const yaml_parser_t *parser, const char *text) {
    const char *line = after_indent(text, parser->problem_mark.line);
    if (line[0] == '\t') {
        return (Explanation){.advice = TAB_ADVICE};
    }
    if (starts_with(line, "```")) {
        return (Explanation){
            .advice = TRANSLATABLE("the lines with ``` are no part of the file; remove them")};
    }
    for (int i = 0; i < COUNT_OF(EXPLANATIONS); i++) {
        const char *complaint = EXPLANATIONS[i].complaint;
        if (mentions(parser->problem, complaint) || mentions(parser->context, complaint)) {
            return EXPLANATIONS[i];
        }
    }
    return (Explanation){
        .advice = TRANSLATABLE("this line cannot be read; check its indentation, and put text "
                               "that begins with a sign such as * & ! % @ in quotes")};
}

void yaml_problem_report(Reader *reader, const yaml_parser_t *parser, const char *text) {
    if (parser->error == YAML_READER_ERROR) {
        read_fail(reader, line_at(text, parser->problem_offset),
                  "this is not plain UTF-8 text; remove any invisible signs and save as UTF-8",
                  NULL);
        return;
    }
    // Text from a web page or a word processor has them. libyaml stumbles only some lines later.
    const char *hard_space = strstr(text, ":" NO_BREAK_SPACE);
    const int its_line = hard_space ? line_at(text, (size_t)(hard_space - text)) : 0;
    if (hard_space != NULL && (size_t)its_line <= parser->problem_mark.line + 1) {
        read_fail(reader, its_line, "a no-break space follows the colon; type a plain space there",
                  NULL);
        return;
    }
    const Explanation why = explain(parser, text);
    const yaml_mark_t mark = why.at_opening ? parser->context_mark : parser->problem_mark;
    read_fail(reader, (int)mark.line + 1, why.advice, NULL);
}
