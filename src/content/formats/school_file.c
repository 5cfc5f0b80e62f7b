#include "content/formats/school_file.h"

#include "content/formats/source.h"

bool school_settings_read(const File *file, Arena *arena, SchoolSettings *settings,
                          Problem *problem) {
    Source source = {0};
    Reader *reader = &source.reader;
    const Node *top = source_open(
        &source, file,
        NAMES("format", "language", "full_screen", "save_folder", "save", "sound", "quit"), arena,
        problem);
    const Node *language = node_get(top, "language");
    settings->language = read_text(reader, language, NULL);
    settings->language_line = language ? language->line : 0;
    settings->save_folder = read_text(reader, node_get(top, "save_folder"), NULL);
    settings->is_full_screen = read_flag(reader, node_get(top, "full_screen"), false);
    settings->saves_nothing = !read_flag(reader, node_get(top, "save"), true);
    settings->forbids_sound = !read_flag(reader, node_get(top, "sound"), true);
    settings->forbids_quitting = !read_flag(reader, node_get(top, "quit"), true);
    return !reader->failed;
}
