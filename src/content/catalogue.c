#include "content/catalogue.h"

#include "base/memory.h"
#include "base/names.h"
#include "content/po_checks.h"
#include "content/text_table.h"
#include "content/written.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define ENGLISH_PLURALS "nplurals=2; plural=(n != 1);"

typedef struct {
    int line;
    bool counted;
    int form_count; // 0 if it is fuzzy or not translated
    const char *forms[];
} Translation;

struct Catalogue {
    Arena arena;
    TextTable translations;
    PluralRule plurals;
};

static PoScanner start_scanner(Arena *arena, const File *file, const char *text, Problem *problem) {
    return (PoScanner){.path = file->path,
                       .problem = problem,
                       .at = text + (starts_with(text, BYTE_ORDER_MARK) ? 3 : 0),
                       .line = 1,
                       .store = arena_zeroed(arena, strlen(text) + 1)};
}

static bool is_header(const PoEntry *entry) {
    return entry->context.text == NULL && entry->one.text[0] == '\0';
}

// What follows `label` in a header, in lower case, or NULL.
static const char *header_value(Arena *arena, const PoEntry *header, const char *label) {
    char *lower = arena_copy(arena, header->forms[0].text, strlen(header->forms[0].text));
    name_to_lower(lower);
    const char *found = strstr(lower, label);
    return found ? found + strlen(label) : NULL;
}

// The header's charset, unless it promises UTF-8 or nothing at all.
static const char *other_charset(Arena *arena, const File *file) {
    Problem ignored;
    PoScanner scanner = start_scanner(arena, file, file->bytes, &ignored);
    PoEntry first;
    const bool found = po_next_entry(&scanner, &first) && is_header(&first);
    const char *value = found ? header_value(arena, &first, "charset=") : NULL;
    const char *name = value ? arena_copy(arena, value, strcspn(value, " ;\n")) : "";
    return names_find(NAMES("", "CHARSET", "UTF-8", "UTF8", "ASCII", "US-ASCII"), name) < 0 ? name
                                                                                            : NULL;
}

// NULL if the file names no charset that can be converted.
static const char *converted_text(Arena *arena, const File *file) {
    const char *charset = other_charset(arena, file);
    if (charset == NULL || strlen(file->bytes) != file->size) {
        return NULL;
    }
    // SDL ends its result only with a zero that it converted, which is up to four bytes wide.
    const size_t size = file->size + 8;
    const char *padded = memcpy(arena_zeroed(arena, size), file->bytes, file->size);
    char *converted = SDL_iconv_string("UTF-8", charset, padded, size);
    const char *text = converted ? arena_copy(arena, converted, strlen(converted)) : NULL;
    SDL_free(converted);
    return text;
}

static const char *utf8_text(Arena *arena, const File *file, Problem *problem) {
    const size_t valid = utf8_length(file->bytes);
    const char *text = valid == file->size ? file->bytes : converted_text(arena, file);
    if (text == NULL) {
        problem_set(problem, file->path, line_at(file->bytes, valid),
                    "this text is not UTF-8, and the header names no other charset that can be "
                    "read; save as UTF-8");
    }
    return text;
}

static void take_header(Catalogue *catalogue, PoScanner *scanner, const PoEntry *header,
                        const char *text) {
    const char *rule = header_value(&catalogue->arena, header, "plural-forms:");
    if (rule == NULL || strstr(rule, "nplurals=integer") != NULL) { // as in a fresh template
        return;
    }
    const char *fault = plural_read(&catalogue->plurals, rule);
    if (fault != NULL) {
        const char *written = strstr(text, "Plural-Forms:");
        po_fail(scanner, written ? line_at(text, (size_t)(written - text)) : header->one.line,
                "the rule in Plural-Forms %s; write it like '" ENGLISH_PLURALS "'", fault);
    }
}

static bool is_translated(const PoEntry *entry) {
    return !entry->fuzzy && !is_header(entry) && entry->forms[0].text[0] != '\0';
}

static void take_entry(Catalogue *catalogue, PoScanner *scanner, const PoEntry *entry) {
    const int count = is_translated(entry) ? entry->form_count : 0;
    Translation *translation =
        arena_zeroed(&catalogue->arena, sizeof *translation + (size_t)count * sizeof(char *));
    translation->line = entry->one.line;
    translation->counted = entry->many.text != NULL;
    translation->form_count = count;
    const Translation *earlier =
        text_table_add(&catalogue->translations, entry->context.text, entry->one.text, translation);
    if (earlier != NULL) {
        po_fail(scanner, entry->one.line, "msgid \"%s\" is already on line %d; keep only one",
                excerpt(entry->one.text).text, earlier->line);
    }
    if (translation->counted && count > 0 && count != catalogue->plurals.forms) {
        po_fail(scanner, entry->forms[0].line,
                "the number of forms here is %d, which does not fit the header's Plural-Forms; "
                "give msgstr[0] to msgstr[%d]",
                count, catalogue->plurals.forms - 1);
    }
    for (int i = 0; i < count; i++) {
        po_check_translation(scanner, entry, entry->forms[i]);
        translation->forms[i] = entry->forms[i].text;
    }
}

static bool take_entries(Catalogue *catalogue, const File *file, const char *text,
                         Problem *problem) {
    PoScanner scanner = start_scanner(&catalogue->arena, file, text, problem);
    for (PoEntry entry; po_next_entry(&scanner, &entry);) {
        take_entry(catalogue, &scanner, &entry);
        if (is_header(&entry)) {
            take_header(catalogue, &scanner, &entry, text);
        }
    }
    return !scanner.failed;
}

Catalogue *catalogue_read(const File *file, Problem *problem) {
    Catalogue *catalogue = memory_zeroed(sizeof *catalogue);
    plural_read(&catalogue->plurals, ENGLISH_PLURALS);
    const char *text = utf8_text(&catalogue->arena, file, problem);
    if (text == NULL || !take_entries(catalogue, file, text, problem)) {
        catalogue_free(catalogue);
        return NULL;
    }
    return catalogue;
}

void catalogue_free(Catalogue *catalogue) {
    if (catalogue != NULL) {
        text_table_free(&catalogue->translations);
        arena_free(&catalogue->arena);
        free(catalogue);
    }
}

static const Translation *find(const Catalogue *catalogue, const char *context,
                               const char *english) {
    return catalogue ? text_table_find(&catalogue->translations, context, english) : NULL;
}

static const char *form_or(const Translation *translation, int form, const char *english) {
    const bool there = translation != NULL && form >= 0 && form < translation->form_count;
    return there && translation->forms[form][0] != '\0' ? translation->forms[form] : english;
}

const char *catalogue_text(const Catalogue *catalogue, const char *context, const char *english) {
    return form_or(find(catalogue, context, english), 0, english);
}

const char *catalogue_plural(const Catalogue *catalogue, const char *one, const char *many,
                             unsigned long count) {
    const Translation *translation = find(catalogue, NULL, one);
    const bool counted = translation != NULL && translation->counted;
    return form_or(translation, counted ? plural_form(&catalogue->plurals, count) : -1,
                   count == 1 ? one : many);
}
