// Shown: in every number that has decimal places.
#include "content/words.h"

#include "base/numbers.h"
#include "content/written.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FILLER_DECIMALS = 2, MOST_DECIMALS = 9 };

typedef struct {
    char *bytes;
    int length, capacity;
} Draft;

typedef struct {
    int count;
    const Filler *others;
} Counted;

static void append(Draft *draft, const char *text, size_t length) {
    draft->bytes =
        memory_reserve(draft->bytes, &draft->capacity, draft->length + (int)length + 1, 1);
    memcpy(draft->bytes + draft->length, text, length);
    draft->length += (int)length;
}

static void append_all(Draft *draft, const char *text) {
    append(draft, text, strlen(text));
}

static const char *finish(Words *words, Draft *draft) {
    const char *sentence = arena_copy(&words->sentences, draft->bytes, (size_t)draft->length);
    free(draft->bytes);
    return sentence;
}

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
    if (!isfinite(scaled)) {
        return "?";
    }
    char digits[DBL_MAX_10_EXP + 2];
    const int whole = snprintf(digits, sizeof digits, "%0*.0f", places + 1, scaled) - places;
    while (places > 0 && digits[whole + places - 1] == '0') {
        places--;
    }
    Draft draft = {0};
    append_all(&draft, number < 0 && scaled > 0 ? "-" : "");
    append(&draft, digits, (size_t)whole);
    append_all(&draft, places > 0 ? decimal_mark(words) : "");
    append(&draft, digits + whole, (size_t)places);
    return finish(words, &draft);
}

// NULL where the source has none.
static const char *value_for(Words *words, const char *placeholder, size_t length,
                             FillerSource source, const void *data) {
    Filler filler = {0};
    if (!source(data, arena_copy(&words->sentences, placeholder + 1, length - 2), &filler)) {
        return NULL;
    }
    return filler.text ? filler.text : say_number(words, filler.number, FILLER_DECIMALS);
}

static const char *fill(Words *words, const char *text, FillerSource source, const void *data) {
    Draft draft = {0};
    for (const char *brace = strchr(text, '{'); brace != NULL; brace = strchr(brace + 1, '{')) {
        const size_t length = placeholder_length(brace);
        const char *value = length > 0 ? value_for(words, brace, length, source, data) : NULL;
        if (value != NULL) {
            append(&draft, text, (size_t)(brace - text));
            append_all(&draft, value);
            text = brace + length;
        }
    }
    append_all(&draft, text);
    return finish(words, &draft);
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

const char *say(Words *words, const char *english) {
    return catalogue_text(words->catalogue, NULL, english);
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
    return fill(words, form, from_counted, &(Counted){count, fillers});
}

const char *words_fill(Words *words, const char *text, const Filler *fillers) {
    return fill(words, text, from_list, fillers);
}

const char *words_join(Words *words, const char *first, const char *between, const char *second) {
    Draft draft = {0};
    append_all(&draft, first);
    append_all(&draft, between);
    append_all(&draft, second);
    return finish(words, &draft);
}

void words_forget(Words *words) {
    arena_free(&words->sentences);
}
