#include "content/formats/school_file.h"

#include "base/utf8.h"
#include "content/formats/link.h"
#include "content/formats/source.h"

#include <string.h>

static const char *const KEYS[] = {"format", "language", "full_screen", "save_folder",
                                   "save",   "sound",    "quit",        "web_address"};

// In double quotes, YAML makes a line break of the \L in "H:\Labor", and \nas of "\\nas".
static bool has_escape(const char *folder) {
    for (const char *at = folder; *at != '\0'; at += utf8_letter(at).length) {
        const uint32_t code = utf8_letter(at).code;
        if (code < ' ' || code == 0x85 || code == 0xa0 || code == 0x2028 || code == 0x2029) {
            return true;
        }
    }
    return folder[0] == '\\' && folder[1] != '\\';
}

// Any text would do as a folder's name, so a slip would send a class's work to a strange place.
static const char *read_folder(Reader *reader, const Node *node) {
    const char *folder = read_free_text(reader, node, NULL);
    if (folder == NULL) {
        return NULL;
    }
    const uint32_t first = utf8_letter(folder).code;
    const char *per_cent = strchr(folder, '%');
    const char *dollar = strchr(folder, '$'); // at the end of a name, it hides a Windows share
    if (has_escape(folder)) {
        read_fail(reader, node->line,
                  "a \\ means something special in \"...\"; write the folder like 'H:\\Labor'",
                  NULL);
    } else if ((first >= 0x2018 && first <= 0x201f) || first == 0xab || first == 0xbb) {
        read_fail(reader, node->line,
                  "curly quotes would be part of the folder's name; use straight ones", NULL);
    } else if (first == '~' || (per_cent != NULL && strchr(per_cent + 1, '%') != NULL) ||
               (dollar != NULL && strchr("/\\", dollar[1]) == NULL)) {
        read_fail(reader, node->line,
                  "~ and variables are not expanded; give the folder's full path", NULL);
    }
    return folder;
}

static const char *read_web_address(Reader *reader, const Node *node) {
    const char *typed = read_text(reader, node, NULL);
    const char *address = typed ? web_address_in(typed, reader->arena) : NULL;
    if (typed != NULL && address == NULL) {
        read_fail(reader, node->line,
                  "write the web page's address like https://school.example/monsterlab.html", NULL);
    }
    return address;
}

bool school_settings_read(const File *file, Names languages, Arena *arena, SchoolSettings *settings,
                          Problem *problem) {
    Source source = {0};
    Reader *reader = &source.reader;
    const Node *top = source_open(&source, file, NAMES_OF(KEYS), arena, problem);
    const Node *language = node_get(top, "language");
    if (read_text(reader, language, NULL) != NULL) {
        const int found = names_find_language(languages, language->text);
        settings->language =
            names_at(languages,
                     found >= 0 ? found : read_choice(reader, language, "language", languages, 0));
    }
    const Node *folder = node_get(top, "save_folder");
    settings->save_folder = read_folder(reader, folder);
    settings->save_folder_line = folder ? folder->line : 0;
    settings->web_address = read_web_address(reader, node_get(top, "web_address"));
    settings->is_full_screen = read_flag(reader, node_get(top, "full_screen"), false);
    settings->saves_nothing = !read_flag(reader, node_get(top, "save"), true);
    settings->forbids_sound = !read_flag(reader, node_get(top, "sound"), true);
    settings->forbids_quitting = !read_flag(reader, node_get(top, "quit"), true);
    return !reader->failed || reader->is_empty;
}

bool school_settings_are_in(const Node *top) {
    bool has_own_key = false;
    FOR_EACH_NODE (entry, top) {
        has_own_key |= names_find(NAMES_OF(KEYS), entry->key) > 0;
    }
    return has_own_key;
}
