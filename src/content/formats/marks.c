#include "content/formats/marks.h"

#include "base/names.h"
#include "base/strings.h"

#include <stdlib.h>
#include <string.h>

static int find(const Marks *marks, const char *page_id) {
    return names_find(NAMES_IN(marks->pages, marks->count), page_id);
}

const PageMarks *marks_page(const Marks *marks, const char *page_id) {
    static const PageMarks UNTRIED;
    const int index = find(marks, page_id);
    return index >= 0 ? &marks->pages[index] : &UNTRIED;
}

Help marks_find(const Marks *marks, const char *page_id, Mark mark) {
    return marks_page(marks, page_id)->help[mark];
}

const char *marks_brain(const Marks *marks, const char *page_id) {
    return marks_page(marks, page_id)->brain;
}

static void free_page(PageMarks *page) {
    free(page->page_id);
    free(page->brain);
    free(page->winner);
    for (int i = 0; i < page->spare_count; i++) {
        free(page->spares[i]);
    }
}

static void forget_oldest(Marks *marks) {
    int index = 0;
    while (index < marks->count - 1 && !starts_with(marks->pages[index].page_id, OWN_PAGE)) {
        index++;
    }
    PageMarks *page = &marks->pages[index];
    free_page(page);
    memmove(page, page + 1, sizeof *page * (size_t)(--marks->count - index));
}

static PageMarks *page_for(Marks *marks, const char *page_id) {
    const int index = find(marks, page_id);
    if (index >= 0) {
        return &marks->pages[index];
    }
    if (marks->count == MOST_MARKED_PAGES) {
        forget_oldest(marks);
    }
    marks->pages =
        memory_reserve(marks->pages, &marks->capacity, marks->count + 1, sizeof *marks->pages);
    marks->pages[marks->count] = (PageMarks){.page_id = memory_copy_text(page_id)};
    return &marks->pages[marks->count++];
}

void marks_award(Marks *marks, const char *page_id, Mark mark, Help help) {
    if (help != NOT_EARNED && help > marks_find(marks, page_id, mark)) {
        page_for(marks, page_id)->help[mark] = help;
    }
}

bool tries_has_all(Tries tries, Tries more) {
    return (more.taken == NOT_EARNED || (tries.taken != NOT_EARNED && tries.taken <= more.taken)) &&
           (more.wrong_ways & ~tries.wrong_ways) == 0 && more.right <= tries.right &&
           more.wrong <= tries.wrong;
}

void marks_add_tries(Marks *marks, const char *page_id, Tries tries) {
    if (tries_has_all(marks_page(marks, page_id)->tries, tries)) {
        return;
    }
    Tries *own = &page_for(marks, page_id)->tries;
    own->taken = tries_has_all(*own, (Tries){.taken = tries.taken}) ? own->taken : tries.taken;
    own->wrong_ways |= tries.wrong_ways;
    own->right = clamp_int(tries.right, own->right, MOST_ANSWERS_COUNTED);
    own->wrong = clamp_int(tries.wrong, own->wrong, MOST_ANSWERS_COUNTED);
}

static void replace(char **own, const char *text) {
    char *old = *own;
    *own = memory_copy_text(text);
    free(old);
}

void marks_keep_brain(Marks *marks, const char *page_id, const char *brain) {
    replace(&page_for(marks, page_id)->brain, brain);
}

void marks_keep_winner(Marks *marks, const char *page_id, const char *brain) {
    replace(&page_for(marks, page_id)->winner, brain);
}

void marks_keep_spare(Marks *marks, const char *page_id, const char *brain) {
    PageMarks *page = page_for(marks, page_id);
    if (page->brain == NULL) {
        replace(&page->brain, brain);
    }
    bool is_known = strcmp(page->brain, brain) == 0;
    for (int i = 0; i < page->spare_count; i++) {
        is_known |= strcmp(page->spares[i], brain) == 0;
    }
    if (!is_known && page->spare_count < MOST_SPARE_BRAINS) {
        page->spares[page->spare_count++] = memory_copy_text(brain);
    }
}

void marks_use_spare(Marks *marks, const char *page_id) {
    if (marks_page(marks, page_id)->spare_count == 0) {
        return;
    }
    PageMarks *page = page_for(marks, page_id);
    char *first = page->spares[0];
    memmove(page->spares, page->spares + 1, sizeof first * (size_t)(page->spare_count - 1));
    page->spares[page->spare_count - 1] = page->brain;
    page->brain = first;
}

static void add_page(Marks *marks, const PageMarks *page) {
    const char *id = page->page_id;
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        marks_award(marks, id, mark, page->help[mark]);
    }
    marks_add_tries(marks, id, page->tries);
    if (page->brain != NULL) {
        marks_keep_spare(marks, id, page->brain);
    }
    for (int i = 0; i < page->spare_count; i++) {
        marks_keep_spare(marks, id, page->spares[i]);
    }
    if (page->winner != NULL && marks_page(marks, id)->winner == NULL) {
        marks_keep_winner(marks, id, page->winner);
    }
}

void marks_add_all(Marks *marks, const Marks *more) {
    for (int i = 0; i < more->count; i++) {
        const PageMarks *page = &more->pages[i];
        if (marks->count < MOST_MARKED_PAGES || find(marks, page->page_id) >= 0) {
            add_page(marks, page);
        }
    }
}

void marks_free(Marks *marks) {
    while (marks->count > 0) {
        free_page(&marks->pages[--marks->count]);
    }
    free(marks->pages);
    *marks = (Marks){0};
}
