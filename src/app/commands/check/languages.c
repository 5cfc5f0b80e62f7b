// What there is to translate, and how well a language does it.
#include "app/commands/check/survey.h"

#include "base/buffer.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "platform/files.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static void add_escaped(Buffer *po, char byte) {
    if (byte == '"' || byte == '\\' || byte == '\n' || byte == '\r') {
        buffer_print(po, "\\%03o", (unsigned)byte);
    } else {
        buffer_add(po, &byte, 1);
    }
}

static bool is_small_letter(char byte) {
    return byte >= 'a' && byte <= 'z';
}

// The words themselves grow, as in a real language, so long ones get hard to break.
static void add_field(Buffer *po, const char *keyword, const char *text, int longer) {
    static const char FILLING[] = "olatine";
    buffer_print(po, "%s \"", keyword);
    int owed = 0; // hundredths of a letter
    bool is_in_placeholder = false;
    for (const char *at = text; *at != '\0'; at++) {
        add_escaped(po, *at);
        is_in_placeholder = *at == '{' || (is_in_placeholder && at[-1] != '}');
        owed += is_in_placeholder || *at == '*' || utf8_continues(*at) ? 0 : longer;
        const bool ends_word =
            is_small_letter(*at) && !is_small_letter(at[1]) && !is_in_placeholder;
        for (size_t i = 0; ends_word && owed >= 50; owed -= 100, i++) {
            buffer_add(po, &FILLING[i % (sizeof FILLING - 1)], 1);
        }
    }
    buffer_print(po, "\"\n");
}

static void add_entry(Buffer *po, const CatalogueEntry *entry, int longer) {
    if (entry->context != NULL) {
        add_field(po, "msgctxt", entry->context, 0);
    }
    add_field(po, "msgid", entry->one, 0);
    if (entry->many != NULL) {
        add_field(po, "msgid_plural", entry->many, 0);
    }
    add_field(po, entry->many ? "msgstr[0]" : "msgstr", longer > 0 ? entry->one : "", longer);
    if (entry->many != NULL) {
        add_field(po, "msgstr[1]", longer > 0 ? entry->many : "", longer);
    }
}

Catalogue *catalogue_of_english(const Survey *survey, int longer) {
    Problems repeats = {0}; // a text that is in several places is kept once
    Buffer po = {0};
    buffer_print(&po, "\n");
    const File *file = file_find(&survey->files, "lessons/monsterlab.pot");
    Catalogue *template = file ? catalogue_examine(file, &repeats) : NULL;
    for (int i = 0; catalogue_entry(template, i) != NULL; i++) {
        add_entry(&po, catalogue_entry(template, i), longer);
    }
    catalogue_free(template);
    const Phrases *phrases = &survey->library.phrases;
    for (int i = 0; i < phrases->count; i++) {
        add_entry(&po, &(CatalogueEntry){.one = phrases->all[i].english}, longer);
    }
    Catalogue *catalogue =
        catalogue_examine(&(File){"", "", po.bytes, (size_t)po.length}, &repeats);
    free(po.bytes);
    return catalogue;
}

// It lies beside the catalogue, under the same name. NULL if there is none.
static const File *font_of(const File *catalogue, Arena *arena) {
    Buffer path = {0};
    buffer_print(&path, "%.*s.ttf",
                 (int)(strlen(catalogue->path) - po_ending_length(catalogue->path)),
                 catalogue->path);
    File *font = arena_zeroed(arena, sizeof *font);
    return files_read(buffer_finish(&path, arena), arena, font, &(Problem){0}) ? font : NULL;
}

Language check_language(Survey *survey, const Match *match) {
    const Language language = {match->stem, .font = font_of(match->file, &survey->arena),
                               .read = catalogue_examine(match->file, survey->problems)};
    review_entries(language.read, survey->english, language.font, survey->problems);
    const Completeness count = review_completeness(language.read, survey->english, INT_MAX);
    printf("%s: %d of %d texts translated (%d %%)\n", match->file->path, count.done, count.all,
           100 * count.done / max_int(1, count.all));
    return language;
}
