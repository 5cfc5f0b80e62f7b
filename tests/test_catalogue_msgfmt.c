// Our reader against GNU msgfmt, on generated catalogues and de.po. An argument names another file.
#include "support/check.h"

#include "base/buffer.h"
#include "base/random.h"
#include "content/language/catalogue.h"
#include "platform/files.h"
#include "support/folder.h"

#include <stdlib.h>

#define POLISH (n == 1 ? 0 : n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20) ? 1 : 2)
#define RUSSIAN                                                                                    \
    (n % 10 == 1 && n % 100 != 11                                    ? 0                           \
     : n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20) ? 1                           \
                                                                     : 2)
#define SPELLED(...) #__VA_ARGS__
#define RULE(expression) SPELLED(expression)
#define PICK(random, choices) (choices)[random_below(random, COUNT_OF(choices))]

enum { CATALOGUES = 60, ENTRIES = 40, FORMS = 3 };

typedef struct {
    Buffer text;
    Random random;
    const char *line_end;
} Writer;

static void write_field(Writer *writer, const char *keyword, int number) {
    static const char *const PIECES[] = {"web",   " ",      "ä",    "Паук", "„ż“", "\\n",
                                         "\\t",   "\\\"",   "\\\\", "#",    "%s",  "msgid",
                                         "\\101", "\\x42 ", "'",    "<&>"};
    buffer_print(&writer->text, "%s \"", keyword);
    for (int i = random_below(&writer->random, 8); i > 0; i--) {
        // msgfmt wants the English and its translation to begin and end with \n alike.
        buffer_print(&writer->text, "%d%s", number, PICK(&writer->random, PIECES));
        if (random_below(&writer->random, 4) == 0) {
            buffer_print(&writer->text, "\"%s  \"", writer->line_end);
        }
    }
    buffer_print(&writer->text, ":%d\"%s", number, writer->line_end);
}

static void write_entry(Writer *writer, int number) {
    static const char *const COMMENTS[] = {"",
                                           "",
                                           "",
                                           "# a \"fuzzy\" note",
                                           "#, fuzzy",
                                           "#: a.c:1",
                                           "#, no-wrap, fuzzy",
                                           "#~ msgid \"old\"\n#~ msgstr \"alt\""};
    const char *comment = PICK(&writer->random, COMMENTS);
    const bool is_obsolete = strchr(comment, '~') != NULL;
    buffer_print(&writer->text, "%s%s", is_obsolete && number > 0 ? "" : comment, writer->line_end);
    if (random_below(&writer->random, 4) == 0) {
        write_field(writer, "msgctxt", 0);
    }
    write_field(writer, "msgid", number);
    const int shape = random_below(&writer->random, 6);
    if (shape == 0) {
        buffer_print(&writer->text, "msgstr \"\"%s", writer->line_end);
    } else if (shape == 1) {
        write_field(writer, "msgid_plural", number);
        write_field(writer, "msgstr[0]", 0);
        write_field(writer, "msgstr[1]", 1);
        write_field(writer, "msgstr[2]", 2);
    } else {
        write_field(writer, "msgstr", number);
    }
}

static Buffer generate(uint32_t seed, const char *rule) {
    Writer writer = {.random = random_seeded(seed, 0), .line_end = seed % 3 == 0 ? "\r\n" : "\n"};
    buffer_print(&writer.text,
                 "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n"
                 "\"Plural-Forms: nplurals=%d; plural=%s;\\n\"\n",
                 FORMS, rule);
    for (int i = 0; i < ENTRIES; i++) {
        write_entry(&writer, i);
    }
    return writer.text;
}

static uint32_t word_at(const File *compiled, size_t offset) {
    uint32_t word = 0;
    memcpy(&word, compiled->bytes + offset, sizeof word);
    return word;
}

// A .mo file has two tables of lengths and offsets: the English, and the translations.
static const char *compiled_text(const File *compiled, size_t table, size_t index, size_t *length) {
    const size_t row = word_at(compiled, 12 + 4 * table) + 8 * index;
    *length = word_at(compiled, row);
    return compiled->bytes + word_at(compiled, row + 4);
}

static void compare_entry(const Catalogue *ours, const File *compiled, size_t index, Arena *arena) {
    size_t length = 0;
    const char *key = compiled_text(compiled, 0, index, &length);
    const char *forms = compiled_text(compiled, 1, index, &length);
    const char *divider = strchr(key, '\4');
    const CatalogueEntry *entry =
        divider ? catalogue_find(ours, arena_copy(arena, key, (size_t)(divider - key)), divider + 1)
                : catalogue_find(ours, NULL, key);
    int count = 0;
    for (const char *form = forms; form <= forms + length; form += strlen(form) + 1, count++) {
        assert_string_equal(entry && count < entry->form_count ? entry->forms[count] : "(none)",
                            form);
    }
    assert_int_equal(entry ? entry->form_count : 0, count);
}

// msgfmt keeps a file's charset, so msgconv goes first.
static Catalogue *read_like_msgfmt(const File *file) {
    Problem problem = {0};
    Arena arena = {0};
    File compiled = {0};
    folder_enter();
    files_write("in.po", file->bytes, file->size, &problem);
    // NOLINTNEXTLINE(cert-env33-c): a fixed command
    assert_int_equal(
        system("msgconv --force-po -t UTF-8 -o utf8.po in.po && msgfmt -o out.mo utf8.po"), 0);
    files_read("out.mo", &arena, &compiled, &problem);
    folder_leave();
    Catalogue *ours = catalogue_read(file, &problem);
    assert_string_equal(problem.text, "");
    int translated = 0;
    for (int i = 0; catalogue_entry(ours, i) != NULL; i++) {
        translated += catalogue_entry(ours, i)->form_count > 0;
    }
    for (size_t i = 0; i < word_at(&compiled, 8); i++) {
        size_t length = 0;
        if (compiled_text(&compiled, 0, i, &length)[0] != '\0') { // the header has no English
            compare_entry(ours, &compiled, i, &arena);
            translated--;
        }
    }
    assert_int_equal(translated, 0);
    arena_free(&arena);
    return ours;
}

// The C compiler works out the same expressions that the headers hold.
static int count_right_plurals(const Catalogue *ours, bool is_polish) {
    int checked = 0;
    const CatalogueEntry *entry = NULL;
    for (int i = 0; (entry = catalogue_entry(ours, i)) != NULL; i++) {
        for (unsigned long n = 0; entry->form_count == FORMS && !entry->context && n < 230; n++) {
            assert_ptr_equal(catalogue_plural(ours, entry->one, entry->many, n),
                             entry->forms[is_polish ? POLISH : RUSSIAN]);
            checked++;
        }
    }
    return checked;
}

TEST(generated_catalogues_read_as_msgfmt_reads_them) {
    int plurals = 0;
    for (uint32_t seed = 0; seed < CATALOGUES; seed++) {
        const bool is_polish = seed % 2 == 0;
        const Buffer text = generate(seed, is_polish ? RULE(POLISH) : RULE(RUSSIAN));
        Catalogue *ours =
            read_like_msgfmt(&(File){"in.po", "in.po", text.bytes, (size_t)text.length});
        plurals += count_right_plurals(ours, is_polish);
        catalogue_free(ours);
        free(text.bytes);
    }
    assert_true(plurals > 10000);
}

static void a_file_reads_as_msgfmt_reads_it(void **path) {
    Arena arena = {0};
    File file;
    Problem problem;
    assert_true(files_read(*path, &arena, &file, &problem));
    catalogue_free(read_like_msgfmt(&file));
    arena_free(&arena);
}

int main(int count, char **arguments) {
    static char german[] = "lessons/de.po";
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(a_file_reads_as_msgfmt_reads_it,
                                  count > 1 ? arguments[1] : german),
        cmocka_unit_test(generated_catalogues_read_as_msgfmt_reads_them),
    };
    return _cmocka_run_group_tests("msgfmt", tests, count > 1 ? 1 : 2, NULL, NULL);
}
