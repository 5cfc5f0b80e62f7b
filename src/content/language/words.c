// Sentences in the chosen language, with their {placeholders} filled in.
// Shown: in numbers that have decimal places, in the texts about spiders, and in problems.
#include "content/language/words.h"

#include "base/buffer.h"
#include "base/numbers.h"
#include "base/strings.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FILLER_DECIMALS = 2, MOST_DECIMALS = 9 };

typedef struct {
    int count;
    const Filler *others;
} Counted;

// 2.675 is stored as 2.67499..., and more roughly still if it was a float. It must become 2.68.
static double round_half_up(double size) {
    const double whole = floor(size);
    return whole + (size - whole >= 0.5 - fmin(size * FLT_EPSILON, 0.001));
}

static const char *decimal_mark(const Words *words) {
    // TRANSLATORS: The sign between the 2 and the 5 of two and a half: a point or a comma.
    return catalogue_text(words->catalogue, "decimal mark", ".");
}

const char *say_number(Words *words, double number, int decimals) {
    int places = clamp_int(decimals, 0, MOST_DECIMALS);
    const double scaled = round_half_up(fabs(number) * pow(10, places));
    if (!(scaled <= DBL_MAX)) {
        return "?";
    }
    char digits[DBL_MAX_10_EXP + 2];
    const int whole = snprintf(digits, sizeof digits, "%0*.0f", places + 1, scaled) - places;
    while (places > 0 && digits[whole + places - 1] == '0') {
        places--;
    }
    Buffer draft = {0};
    buffer_add_text(&draft, number < 0 && scaled > 0 ? "-" : "");
    buffer_add(&draft, digits, (size_t)whole);
    buffer_add_text(&draft, places > 0 ? decimal_mark(words) : "");
    buffer_add(&draft, digits + whole, (size_t)places);
    return buffer_finish(&draft, &words->sentences);
}

typedef struct {
    Words *words;
    FillerSource source;
    const void *data;
} Filling;

static const char *value_of(const void *data, const char *name) {
    const Filling *filling = data;
    Filler filler = {0};
    if (!filling->source(filling->data, name, &filler)) {
        return NULL;
    }
    return filler.text ? filler.text : say_number(filling->words, filler.number, FILLER_DECIMALS);
}

static const char *fill(Words *words, const char *text, FillerSource source, const void *data) {
    return placeholders_fill(text, value_of, &(Filling){words, source, data}, &words->sentences);
}

static bool from_list(const void *data, const char *name, Filler *filler) {
    for (const Filler *next = data; next != NULL && next->name != NULL; next++) {
        if (strcmp(next->name, name) == 0) {
            *filler = *next;
            return true;
        }
    }
    return false;
}

static bool from_counted(const void *data, const char *name, Filler *filler) {
    const Counted *counted = data;
    return from_list(WITH(NUMBER("count", counted->count)), name, filler) ||
           from_list(counted->others, name, filler);
}

// `swaps` is like "old=new, older=newer". Returns the bytes of `text` that were replaced, or 0.
static size_t append_swapped(Buffer *draft, const char *text, const char *swaps) {
    while (*swaps != '\0') {
        const size_t whole = strcspn(swaps, ",");
        const size_t old = strcspn(swaps, "=,");
        if (old > 0 && old < whole && strncmp(text, swaps, old) == 0) {
            buffer_add(draft, swaps + old + 1, whole - old - 1);
            return old;
        }
        swaps += whole + strspn(swaps + whole, ", ");
    }
    return 0;
}

static const char *with_robots(Words *words, const char *text) {
    // TRANSLATORS: For children who fear spiders, the letters before each = are replaced in all
    // texts by those after it. Pick a word of the same gender, and list longer forms first.
    const char *english = TRANSLATABLE("spider=robot, Spider=Robot");
    const char *swaps =
        words_join(words, catalogue_text(words->catalogue, NULL, english), ",", english);
    Buffer draft = {0};
    while (*text != '\0') {
        size_t taken = append_swapped(&draft, text, swaps);
        if (taken == 0) {
            taken = *text == '{' ? strcspn(text, "}") : 1;
            buffer_add(&draft, text, taken);
        }
        text += taken;
    }
    return buffer_finish(&draft, &words->sentences);
}

// "[Es|Sie] sieht dich." has a form for any monster, and then one for a spider.
static const char *with_one_form(Words *words, const char *text) {
    Buffer draft = {0};
    while (*text != '\0') {
        const size_t first = *text == '[' ? strcspn(text + 1, "[|]") : 0;
        const bool has_two = *text == '[' && text[1 + first] == '|';
        const size_t second = has_two ? strcspn(text + 2 + first, "[|]") : 0;
        if (has_two && text[2 + first + second] == ']') {
            buffer_add(&draft, text + (words->is_about_spider ? 2 + first : 1),
                       words->is_about_spider ? second : first);
            text += 3 + first + second;
        } else {
            buffer_add(&draft, text++, 1);
        }
    }
    return buffer_finish(&draft, &words->sentences);
}

// A text that is said again moves to the front.
static void list_said(Words *words, const char *english) {
    Said **link = &words->last_said;
    while (*link != NULL && strcmp((*link)->english, english) != 0) {
        link = &(*link)->before;
    }
    if (*link != NULL) {
        *link = (*link)->before;
    }
    Said *said = arena_zeroed(&words->sentences, sizeof *said);
    *said = (Said){arena_copy(&words->sentences, english, strlen(english)), words->last_said};
    words->last_said = said;
}

static const char *as_said(Words *words, const char *english, const char *translated) {
    if (words->is_listing) {
        list_said(words, english);
    }
    if (strchr(translated, '|') != NULL && strchr(english, '|') == NULL) {
        translated = with_one_form(words, translated);
    }
    return words->has_robot ? with_robots(words, translated) : translated;
}

static const char WORD_JOINER[] = "\xe2\x81\xa0";

const char *words_as_typed(Arena *arena, const char *text) {
    Buffer marked = {0};
    buffer_print(&marked, "%s%s", WORD_JOINER, text);
    return buffer_finish(&marked, arena);
}

const char *say(Words *words, const char *english) {
    if (starts_with(english, WORD_JOINER)) {
        return english + strlen(WORD_JOINER);
    }
    return as_said(words, english, catalogue_text(words->catalogue, NULL, english));
}

const char *say_from(Words *words, const char *english, FillerSource source, const void *data) {
    return fill(words, say(words, english), source, data);
}

const char *say_with(Words *words, const char *english, const Filler *fillers) {
    return say_from(words, english, from_list, fillers);
}

const char *say_counted(Words *words, const char *one, const char *many, int count,
                        const Filler *fillers) {
    const char *form = catalogue_plural(words->catalogue, one, many, (unsigned long)llabs(count));
    return fill(words, as_said(words, one, form), from_counted, &(Counted){count, fillers});
}

// Not through `say`: whatever a cause quotes is spelt like that in the file, 'spider' included.
const char *say_problem(Words *words, const Problem *problem) {
    Arena *arena = &words->sentences;
    const char *cause = catalogue_text(words->catalogue, NULL, problem->cause);
    const char *path = arena_copy(arena, problem->text, (size_t)problem->path_length);
    return say_with(words,
                    problem->line > 0 ? TRANSLATABLE("{file}, line {line}: {cause}")
                                      : TRANSLATABLE("{file}: {cause}"),
                    WITH(TEXT("file", last_part_of(path)), NUMBER("line", problem->line),
                         TEXT("cause", problem_fill(problem, cause, arena))));
}

const char *words_fill(Words *words, const char *text, const Filler *fillers) {
    return fill(words, text, from_list, fillers);
}

const char *words_join(Words *words, const char *first, const char *between, const char *second) {
    Buffer draft = {0};
    buffer_add_text(&draft, first);
    buffer_add_text(&draft, between);
    buffer_add_text(&draft, second);
    return buffer_finish(&draft, &words->sentences);
}

void words_swap_languages(Words *words) {
    const Catalogue *first = words->catalogue;
    words->catalogue = words->beside;
    words->beside = first;
}

void words_forget(Words *words) {
    words->last_said = NULL;
    arena_free(&words->sentences);
}
