#include "content/formats/sequence.h"

#include "base/strings.h"

#include <stdio.h>
#include <string.h>

#define INDENT "      "

enum { MOST_MINUTES = 180 };

static const Scene *borrow_page(Library *library, Reader *reader, const Node *node) {
    const Bookmark found = library_find(library, read_text(reader, node, ""));
    if (found.chapter == NULL && !reader->failed) {
        read_fail_unknown(reader, node->line, "page", node->text,
                          library_page_ids(library, &library->arena));
    }
    return found.chapter ? found.chapter->pages[found.page] : NULL;
}

static const Scene *read_inline_scene(Library *library, Reader *reader, const Node *node) {
    const char *text = read_text(reader, node, NULL);
    if (text == NULL) {
        return NULL;
    }
    // Empty lines go in front, so that a problem names the line of the whole file.
    const size_t above = (size_t)node->line - 1;
    const size_t size = above + strlen(text);
    char *bytes = arena_zeroed(&library->arena, size + 1);
    memset(bytes, '\n', above);
    memcpy(bytes + above, text, strlen(text) + 1);
    const Scene *scene = library_read_scene(
        library, &(File){reader->path, reader->path, bytes, size}, reader->problem);
    reader->failed = scene == NULL;
    return scene;
}

void sequence_read_stop(Library *library, Reader *reader, const Node *node, Chapter *tour) {
    const Node *inline_scene = NULL;
    if (node->kind == NODE_MAP) {
        read_map(reader, node, NAMES("page", "scene", "minutes"));
        tour->minutes[tour->page_count] =
            read_whole(reader, node_find(node, "minutes"), 1, MOST_MINUTES, 0);
        inline_scene = node_get(node, "scene");
        if (inline_scene != NULL && node_get(node, "page") != NULL) {
            read_fail(reader, node->line, "a stop has either 'page' or 'scene'; remove one", NULL);
        }
        node = inline_scene ? inline_scene : read_required(reader, node, "page");
    }
    tour->pages[tour->page_count++] =
        (inline_scene ? read_inline_scene : borrow_page)(library, reader, node);
}

bool sequence_is_in(const File *file) {
    Arena arena = {0};
    Reader reader;
    Problem ignored;
    const bool has_pages =
        node_get(read_document(&reader, file, &arena, &ignored), "pages") != NULL;
    arena_free(&arena);
    return has_pages;
}

const Chapter *sequence_read(Library *library, const File *file, Problem *problem) {
    Source source = {0};
    Reader *reader = &source.reader;
    const Node *top =
        source_open(&source, file, NAMES("format", "title", "pages"), &library->arena, problem);
    const Node *pages =
        read_list(reader, read_required(reader, top, "pages"), MOST_PAGES_IN_A_CHAPTER);
    if (pages != NULL && pages->count == 0) {
        read_fail(reader, pages->line, "a lesson needs at least one page", NULL);
    }
    Chapter *tour = arena_zeroed(&library->arena, sizeof *tour);
    *tour = (Chapter){.id = "",
                      .title = read_text(reader, read_required(reader, top, "title"), ""),
                      .is_tour = true,
                      .pages = room_for(&source, pages, sizeof(const Scene *))};
    FOR_EACH_NODE (node, pages) {
        sequence_read_stop(library, reader, node, tour);
    }
    return reader->failed ? NULL : tour;
}

// With its depth spelt out, a block may begin with any kind of line.
static void add_block(Buffer *yaml, const char *text) {
    buffer_add_text(yaml, "  - scene: |2\n");
    for (text = after_byte_order_mark(text); *text != '\0'; text = next_line(text)) {
        const int length = (int)strcspn(text, "\r\n");
        buffer_print(yaml, "%s%.*s\n", length > 0 ? INDENT : "", length, text);
    }
}

const char *sequence_text(const char *title, const Stop *stops, int count, Arena *arena) {
    Buffer yaml = {0};
    buffer_add_text(&yaml,
                    "# A lesson for Monster Lab. Drop this file on its window.\nformat: 1\n");
    add_quoted_line(&yaml, "title: ", title);
    buffer_add_text(&yaml, "pages:\n");
    for (int i = 0; i < count; i++) {
        if (stops[i].page_id != NULL) {
            buffer_print(&yaml, "  - %s\n", stops[i].page_id);
        } else {
            add_block(&yaml, stops[i].scene);
        }
    }
    return buffer_finish(&yaml, arena);
}
