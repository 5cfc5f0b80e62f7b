#include "content/formats/marks.h"

#include "base/names.h"
#include "base/strings.h"

#include <stdlib.h>
#include <string.h>

static int find(const Marks *marks, const char *page_id) {
    return names_find(NAMES_IN(marks->pages, marks->count), page_id);
}

Help marks_find(const Marks *marks, const char *page_id, Mark mark) {
    const int index = find(marks, page_id);
    return index >= 0 ? marks->pages[index].help[mark] : NOT_EARNED;
}

static void forget_oldest(Marks *marks) {
    int index = 0;
    while (index < marks->count - 1 && !starts_with(marks->pages[index].page_id, OWN_PAGE)) {
        index++;
    }
    PageMarks *page = &marks->pages[index];
    free(page->page_id);
    free(page->brain);
    memmove(page, page + 1, sizeof *page * (size_t)(--marks->count - index));
}

static PageMarks *add_page(Marks *marks, const char *page_id) {
    if (marks->count == MOST_MARKED_PAGES) {
        forget_oldest(marks);
    }
    marks->pages =
        memory_reserve(marks->pages, &marks->capacity, marks->count + 1, sizeof *marks->pages);
    marks->pages[marks->count] = (PageMarks){.page_id = memory_copy_text(page_id)};
    return &marks->pages[marks->count++];
}

void marks_award(Marks *marks, const char *page_id, Mark mark, Help help) {
    const int index = find(marks, page_id);
    if (help > (index >= 0 ? marks->pages[index].help[mark] : NOT_EARNED)) {
        (index >= 0 ? &marks->pages[index] : add_page(marks, page_id))->help[mark] = help;
    }
}

const char *marks_brain(const Marks *marks, const char *page_id) {
    const int index = find(marks, page_id);
    return index >= 0 ? marks->pages[index].brain : NULL;
}

void marks_keep_brain(Marks *marks, const char *page_id, const char *brain) {
    const int index = find(marks, page_id);
    PageMarks *page = index >= 0 ? &marks->pages[index] : add_page(marks, page_id);
    free(page->brain);
    page->brain = memory_copy_text(brain);
}

void marks_add_all(Marks *marks, const Marks *more) {
    for (int i = 0; i < more->count; i++) {
        const PageMarks *page = &more->pages[i];
        for (Mark mark = 0; mark < MARK_COUNT; mark++) {
            marks_award(marks, page->page_id, mark, page->help[mark]);
        }
        if (page->brain != NULL && marks_brain(marks, page->page_id) == NULL) {
            marks_keep_brain(marks, page->page_id, page->brain);
        }
    }
}

void marks_free(Marks *marks) {
    while (marks->count > 0) {
        free(marks->pages[--marks->count].page_id);
        free(marks->pages[marks->count].brain);
    }
    free(marks->pages);
    *marks = (Marks){0};
}
