// Compares a catalogue with the template and with the fonts.
// Shown: after a translation's file name and line.
#include "app/review.h"

#include <stdio.h>
#include <string.h>

// True the first time. With very many scripts the rest go unsaid.
static bool note_script(LetterHunt *hunt, uint32_t script) {
    for (int i = 0; i < hunt->script_count; i++) {
        if (hunt->scripts[i] == script) {
            return false;
        }
    }
    const bool has_room = hunt->script_count < MOST_MISSING_SCRIPTS;
    if (has_room) {
        hunt->scripts[hunt->script_count++] = script;
    }
    return has_room;
}

// Signs such as "。" come with a script, and are missing along with it.
static bool is_news(LetterHunt *hunt, MissingLetter letter, const char *text, const char *written) {
    return letter.is_of_missing_script
               ? note_script(hunt, letter.script)
               : hunt->script_count == 0 && strstr(text, written) == letter.at;
}

void review_letters(LetterHunt *hunt, const char *text, Place place) {
    for (MissingLetter letter = letters_find_missing(hunt->letters, text); letter.at != NULL;
         letter = letters_find_missing(hunt->letters, letter.at + letter.length)) {
        char written[8];
        char code[16];
        snprintf(written, sizeof written, "%.*s", letter.length, letter.at);
        snprintf(code, sizeof code, "U+%04X", (unsigned)letter.code);
        if (is_news(hunt, letter, text, written)) {
            problems_add(
                hunt->problems, place.path, place.line,
                letter.is_of_missing_script
                    ? TRANSLATABLE(
                          "the fonts lack the script of '{letter}' ({code}); give this language a .ttf font that has it")
                    : TRANSLATABLE("the font has no letter '{letter}' ({code}); use another sign"),
                WITH(TEXT("letter", written), TEXT("code", code)));
        }
    }
}

void review_entries(const Catalogue *catalogue, const Catalogue *english, const File *font,
                    Problems *problems) {
    LetterHunt hunt = {letters_open(font), .problems = problems};
    const char *path = catalogue_path(catalogue);
    const CatalogueEntry *entry = NULL;
    for (int i = 0; (entry = catalogue_entry(catalogue, i)) != NULL; i++) {
        const CatalogueEntry *original = catalogue_find(english, entry->context, entry->one);
        if (original != NULL && original->many != NULL && entry->many == NULL &&
            entry->form_count > 0) {
            problems_add(
                problems, path, entry->line,
                TRANSLATABLE(
                    "this text has a plural, \"{plural}\"; update the file from monsterlab.pot"),
                WITH(EXCERPT("plural", original->many)));
        }
        for (int form = 0; form < entry->form_count; form++) {
            review_letters(&hunt, entry->forms[form], (Place){path, entry->form_line});
        }
    }
    letters_close(hunt.letters);
}

static bool is_complete(const CatalogueEntry *entry) {
    bool has_all = entry != NULL && entry->form_count > 0;
    for (int i = 0; has_all && i < entry->form_count; i++) {
        has_all = entry->forms[i][0] != '\0';
    }
    return has_all;
}

Completeness review_completeness(const Catalogue *catalogue, const Catalogue *english, int most) {
    Completeness count = {0};
    for (const CatalogueEntry *text;
         count.all < most && (text = catalogue_entry(english, count.all)) != NULL; count.all++) {
        count.done += is_complete(catalogue_find(catalogue, text->context, text->one));
    }
    return count;
}
