// libyaml's complaints in plain words.
#pragma once

#include "content/yaml/reader.h"

#include <yaml.h>

// `text` is what the parser was reading.
void yaml_problem_report(Reader *reader, const yaml_parser_t *parser, const char *text);
