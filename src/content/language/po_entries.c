#include "content/language/po_entries.h"

#include "base/strings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void po_report(PoScanner *scanner, int line, const char *cause, const Filler *fillers) {
    problems_add(scanner->problems, scanner->path, line, cause, fillers);
}

// Reports only the first problem of an entry, as the others follow from it. Returns false.
static bool po_fail(PoScanner *scanner, int line, const char *cause, const Filler *fillers) {
    if (!scanner->failed) {
        po_report(scanner, line, cause, fillers);
    }
    scanner->failed = true;
    return false;
}

static void skip_space(PoScanner *scanner) {
    for (; *scanner->at != '\0' && strchr(" \t\n", *scanner->at) != NULL; scanner->at++) {
        scanner->line += *scanner->at == '\n';
    }
}

static bool has_flags(const char *comment) {
    return starts_with(comment, "#,") || starts_with(comment, "#=");
}

static bool has_fuzzy_flag(const char *flags) {
    for (; *flags != '\0' && *flags != '\n'; flags++) {
        if (starts_with(flags, "fuzzy")) {
            return true;
        }
    }
    return false;
}

// Returns whether they call the next entry fuzzy. An obsolete entry, "#~", uses up its own flags.
static bool skip_comments(PoScanner *scanner) {
    bool fuzzy = false;
    for (skip_space(scanner); *scanner->at == '#'; skip_space(scanner)) {
        const char kind = scanner->at[1];
        fuzzy = kind != '~' && (fuzzy || (has_flags(scanner->at) && has_fuzzy_flag(scanner->at)));
        scanner->at += strcspn(scanner->at, "\n");
    }
    return fuzzy;
}

// Reads up to `most` of `digits`. Gives 0 if there are none.
static long scan_code(PoScanner *scanner, const char *digits, int base, size_t most) {
    char code[4] = "";
    for (size_t i = 0; i < most && *scanner->at != '\0' && strchr(digits, *scanner->at); i++) {
        code[i] = *scanner->at++;
    }
    return strtol(code, NULL, base);
}

// Gives the byte that the signs after a backslash stand for, or 0.
static long scan_escape(PoScanner *scanner) {
    static const char LETTERS[] = "ntrabfv\\\"";
    static const char MEANINGS[] = "\n\t\r\a\b\f\v\\\"";
    const char *letter = memchr(LETTERS, *scanner->at, sizeof LETTERS - 1);
    if (letter != NULL) {
        scanner->at++;
        return MEANINGS[letter - LETTERS];
    }
    if (*scanner->at == 'x') {
        scanner->at++;
        return scan_code(scanner, HEX_DIGITS, 16, 2);
    }
    return scan_code(scanner, "01234567", 8, 3);
}

// Only a comment without quotes may follow: anything else could be the rest of the sentence.
static bool check_rest_of_line(PoScanner *scanner) {
    const char *rest = scanner->at + strspn(scanner->at, " \t");
    const size_t length = strcspn(rest, "\n");
    if (length > 0 && (*rest != '#' || memchr(rest, '"', length) != NULL)) {
        return po_fail(
            scanner, scanner->line,
            "a quote ends the text before '{rest}'; write a quote inside the text as \\\" or use curly quotes on both sides",
            WITH(EXCERPT("rest", rest)));
    }
    scanner->at = rest + length;
    return true;
}

static bool scan_quoted(PoScanner *scanner) {
    for (scanner->at++;;) {
        const size_t plain = strcspn(scanner->at, "\"\\\n");
        memcpy(scanner->store, scanner->at, plain);
        scanner->store += plain;
        scanner->at += plain;
        if (*scanner->at != '"' && *scanner->at != '\\') {
            return po_fail(scanner, scanner->line,
                           "the closing quote is missing; end the line with a straight \"", NULL);
        }
        if (*scanner->at++ == '"') {
            return check_rest_of_line(scanner);
        }
        const long byte = scan_escape(scanner);
        if (byte == 0 || byte > 0xff) {
            return po_fail(scanner, scanner->line,
                           "a \\ begins an unknown escape; write \\\\ for a backslash", NULL);
        }
        *scanner->store++ = (char)byte;
    }
}

// Reads `keyword` and its lines of text, if that is what comes next.
static bool accept_field(PoScanner *scanner, const char *keyword, PoText *field) {
    if (scanner->failed || !starts_with(scanner->at, keyword)) {
        return false;
    }
    const char *after = scanner->at + strlen(keyword);
    if (*after == '_' || *after == '[') {
        return false;
    }
    *field = (PoText){scanner->store, scanner->line};
    scanner->at = after;
    skip_space(scanner);
    if (*scanner->at != '"') {
        return po_fail(scanner, field->line,
                       "{keyword} needs its text in straight quotes: {keyword} \"...\"",
                       WITH(TEXT("keyword", keyword)));
    }
    while (*scanner->at == '"' && scan_quoted(scanner)) {
        skip_space(scanner);
    }
    *scanner->store++ = '\0';
    return !scanner->failed;
}

// `earlier_line` is blamed where the entry just stops.
static bool fail_expecting(PoScanner *scanner, const char *keyword, int earlier_line) {
    if (*scanner->at == '\0' || *scanner->at == '#') {
        return po_fail(scanner, earlier_line,
                       "{keyword} is missing; add {keyword} \"...\" right after this text",
                       WITH(TEXT("keyword", keyword)));
    }
    return po_fail(
        scanner, scanner->line,
        "expected {keyword} but found '{found}'; each line needs a keyword, quotes or a # before it",
        WITH(TEXT("keyword", keyword), EXCERPT("found", scanner->at)));
}

static bool accept_next_form(PoScanner *scanner, PoEntry *entry) {
    char keyword[24] = "msgstr";
    if (entry->many.text != NULL) {
        snprintf(keyword, sizeof keyword, "msgstr[%d]", entry->form_count);
    }
    if (accept_field(scanner, keyword, &entry->forms[entry->form_count])) {
        entry->form_count++;
        return true;
    }
    if (entry->form_count == 0 || starts_with(scanner->at, "msgstr")) {
        fail_expecting(scanner, keyword, entry->one.line);
    }
    return false;
}

static bool scan_entry(PoScanner *scanner, PoEntry *entry) {
    accept_field(scanner, "msgctxt", &entry->context);
    if (!accept_field(scanner, "msgid", &entry->one)) {
        return fail_expecting(scanner, "msgid", entry->context.line);
    }
    const int most = accept_field(scanner, "msgid_plural", &entry->many) ? PLURAL_MOST_FORMS : 1;
    while (entry->form_count < most && accept_next_form(scanner, entry)) {
    }
    return !scanner->failed;
}

static bool begins_entry(const char *at) {
    return starts_with(at, "msgctxt") || has_flags(at) ||
           (starts_with(at, "msgid") && !starts_with(at, "msgid_"));
}

static void skip_broken_entry(PoScanner *scanner, const char *start) {
    while (*scanner->at != '\0' && (scanner->at == start || !begins_entry(scanner->at))) {
        scanner->at += strcspn(scanner->at, "\n");
        skip_space(scanner);
    }
    scanner->failed = false;
}

bool po_next_entry(PoScanner *scanner, PoEntry *entry) {
    for (;;) {
        *entry = (PoEntry){.fuzzy = skip_comments(scanner)};
        const char *start = scanner->at;
        if (*start == '\0') {
            return false;
        }
        if (scan_entry(scanner, entry)) {
            return true;
        }
        skip_broken_entry(scanner, start);
    }
}
