// Gives a monster of a creation the brain that was typed as Python.
#pragma once

#include "content/code/python.h"
#include "content/edits/creation.h"

// `reading` is a good one, made with `subject_brain` as the brain before. It is copied.
void wire_set_python(Subject subject, const PythonReading *reading);
