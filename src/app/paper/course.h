// The plan for four weeks, and the rubric for creations.
#pragma once

#include "app/paper/printer.h"
#include "content/formats/sequence.h"

enum { WEEK_COUNT = 4, MINUTES_A_PAGE = 10, CRITERION_COUNT = 4, RUBRIC_LEVELS = 3 };

// All in English.
typedef struct {
    const char *title, *aim, *ending;
    const char *pages[MOST_PAGES_IN_A_CHAPTER];
} Week;

typedef struct {
    const char *name;
    const char *levels[RUBRIC_LEVELS];
} Criterion;

extern const Week WEEKS[WEEK_COUNT];
extern const Criterion RUBRIC[CRITERION_COUNT];
extern const char *const RUBRIC_HEADS[RUBRIC_LEVELS];

// Of those of its pages that the lessons have.
LessonPlan week_as_lesson(Words *words, const Library *library, const Week *week);
const char *say_week_pages(Words *words, const Library *library, const Week *week);
const char *say_course_times(Words *words);
const char *say_rubric_use(Words *words);

void print_course(Printer *printer, const void *unused); // a PaperWriter
