#include "pupils.h"

#include "content/edits/outline.h"
#include "content/formats/puzzle.h"
#include "content/yaml/tree.h"
#include "platform/files.h"

#include <string.h>

enum { MOST_MADE = 8, A_MONDAY = 1799056800 };

Portfolio pupil_named(const char *nickname, uint64_t id) {
    Portfolio work = {.signature = {.id = id, .filed_at = A_MONDAY}, .companion = ""};
    signature_set_nickname(&work.signature, nickname);
    work.pieces = arena_zeroed(&work.arena, sizeof *work.pieces * MOST_MADE);
    return work;
}

const char *solution_text(const Scene *puzzle, int variety, Arena *arena) {
    Node *brain = puzzle_changed_brain(puzzle->puzzle, puzzle->puzzle->solution, arena);
    char job[32];
    snprintf(job, sizeof job, "It does job %d.", variety);
    tree_set_text(arena, tree_at(tree_get(brain, "states"), 0), "job", job);
    return outline_text(&(Outline){.top = brain}, arena);
}

void pupil_does_everything(Portfolio *work, const Library *library) {
    const Names ids = library_page_ids(library, &work->arena);
    for (int i = 0; i < ids.count; i++) {
        const Bookmark place = library_find(library, names_at(ids, i));
        const Scene *page = chapter_page(place.chapter, place.page);
        if (page->page.challenge != NULL) {
            marks_award(&work->marks, page->id, MARK_STAR, HELP_NONE);
        }
        if (page->puzzle != NULL) {
            const char *brain = solution_text(page, (int)work->signature.id, &work->arena);
            marks_keep_brain(&work->marks, node_get(page->tree, "match") ? TEAM_BRAIN : page->id,
                             brain);
            marks_keep_winner(&work->marks, page->id, brain);
        }
    }
}

void pupil_makes(Portfolio *work, const char *text) {
    work->pieces[work->piece_count++] = (WorkText){"made", text};
}

bool pupil_hands_in(Portfolio *work, const char *path) {
    Problem problem;
    const char *text = portfolio_text(work, &work->arena);
    const bool is_written = files_write(path, text, strlen(text), &problem);
    portfolio_free(work);
    return is_written;
}
