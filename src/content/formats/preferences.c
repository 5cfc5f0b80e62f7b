#include "content/formats/preferences.h"

#include "base/strings.h"
#include "content/formats/source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_STARS = 5000 };

// The choices come first, in their order.
static const char *const KEYS[] = {"reduced_motion", "robot",         "light_stage",
                                   "sound",          "two_languages", "format",
                                   "language",       "text_size",     "stars"};

Remembered remembered_nothing(void) {
    return (Remembered){.preferences = {.text_size = LEAST_TEXT_SIZE}};
}

bool remembered_read(const File *file, Remembered *remembered, Problem *problem) {
    Source source = {0};
    Reader *reader = &source.reader;
    const Node *top = source_open(&source, file, NAMES_OF(KEYS), &remembered->arena, problem);
    Preferences *preferences = &remembered->preferences;
    snprintf(preferences->language, sizeof preferences->language, "%s",
             read_text(reader, node_get(top, "language"), ""));
    preferences->text_size = read_whole(reader, node_get(top, "text_size"), LEAST_TEXT_SIZE,
                                        MOST_TEXT_SIZE, LEAST_TEXT_SIZE);
    for (int i = 0; i < CHOICE_COUNT; i++) {
        preferences->is_on[i] = read_flag(reader, node_get(top, KEYS[i]), false);
    }
    FOR_EACH_NODE (star, read_list(reader, node_get(top, "stars"), MOST_STARS)) {
        remembered_add_star(remembered, read_text(reader, star, ""));
    }
    return !reader->failed;
}

const char *remembered_text(const Remembered *remembered, Arena *arena) {
    const Preferences *preferences = &remembered->preferences;
    Buffer text = {0};
    buffer_print(&text,
                 "# What Monster Lab remembers. It is safe to delete.\nformat: 1\ntext_size: %d\n",
                 preferences->text_size);
    add_quoted_line(&text, "language: ", preferences->language);
    for (int i = 0; i < CHOICE_COUNT; i++) {
        buffer_print(&text, "%s: %s\n", KEYS[i], preferences->is_on[i] ? "true" : "false");
    }
    buffer_add_text(&text, "stars:\n");
    for (int i = 0; i < remembered->star_count; i++) {
        add_quoted_line(&text, "  - ", remembered->stars[i]);
    }
    return buffer_finish(&text, arena);
}

bool remembered_has_star(const Remembered *remembered, const char *page_id) {
    return names_find(NAMES_IN(remembered->stars, remembered->star_count), page_id) >= 0;
}

void remembered_add_star(Remembered *remembered, const char *page_id) {
    if (!remembered_has_star(remembered, page_id)) {
        remembered->stars = memory_reserve(remembered->stars, &remembered->star_capacity,
                                           remembered->star_count + 1, sizeof *remembered->stars);
        remembered->stars[remembered->star_count++] =
            arena_copy(&remembered->arena, page_id, strlen(page_id));
    }
}

void remembered_free(Remembered *remembered) {
    free(remembered->stars);
    arena_free(&remembered->arena);
    *remembered = remembered_nothing();
}
