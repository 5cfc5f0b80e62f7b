#include "base/names.h"

#include <string.h>

enum { LONGEST_SLIP = 48 };

const char *names_at(Names names, int index) {
    const char *name;
    memcpy(&name, (const char *)names.rows + (size_t)index * names.row_size, sizeof name);
    return name;
}

// Besides A to Z this knows À to Þ, whose two bytes in UTF-8 begin with 0xc3.
static int lower_at(const char *name, size_t index) {
    const int byte = (unsigned char)name[index];
    const bool accented = index > 0 && name[index - 1] == '\xc3' && byte >= 0x80 && byte <= 0x9e;
    return accented || (byte >= 'A' && byte <= 'Z') ? byte + 0x20 : byte;
}

void name_to_lower(char *name) {
    for (size_t i = 0; name[i] != '\0'; i++) {
        name[i] = (char)lower_at(name, i);
    }
}

bool same_name(const char *a, const char *b) {
    size_t i = 0;
    while (a[i] != '\0' && lower_at(a, i) == lower_at(b, i)) {
        i++;
    }
    return a[i] == '\0' && b[i] == '\0';
}

int names_find(Names names, const char *word) {
    for (int i = 0; i < names.count; i++) {
        if (same_name(names_at(names, i), word)) {
            return i;
        }
    }
    return -1;
}

// Whether both are the same up to the first of `ends`, with - and _ alike.
static bool begin_alike(const char *a, const char *b, const char *ends) {
    const size_t length = strcspn(a, ends);
    bool is_same = length == strcspn(b, ends);
    for (size_t i = 0; is_same && i < length; i++) {
        is_same = lower_at(a, i) == lower_at(b, i) || (strchr("-_", a[i]) && strchr("-_", b[i]));
    }
    return is_same;
}

int names_find_language(Names codes, const char *locale) {
    int best = -1;
    int best_score = 0;
    for (int i = 0; i < codes.count; i++) {
        const char *code = names_at(codes, i);
        const int score = same_name(code, locale)              ? 4
                          : begin_alike(code, locale, ".@:")   ? 3
                          : begin_alike(code, locale, "-_.@:") ? 1 + (strpbrk(code, "-_") == NULL)
                                                               : 0;
        if (score > best_score) {
            best = i;
            best_score = score;
        }
    }
    return best;
}

// The fewest letters to add, drop, change or swap with a neighbour to turn `a` into `b`.
static int slips_between(const char *a, size_t a_length, const char *b, size_t b_length) {
    int slips[LONGEST_SLIP + 1][LONGEST_SLIP + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = (int)(i + j);
                continue;
            }
            const int changed = lower_at(a, i - 1) != lower_at(b, j - 1);
            const int added_or_dropped = min_int(slips[i - 1][j], slips[i][j - 1]) + 1;
            slips[i][j] = min_int(slips[i - 1][j - 1] + changed, added_or_dropped);
            if (i > 1 && j > 1 && lower_at(a, i - 1) == lower_at(b, j - 2) &&
                lower_at(a, i - 2) == lower_at(b, j - 1)) {
                slips[i][j] = min_int(slips[i][j], slips[i - 2][j - 2] + 1);
            }
        }
    }
    return slips[a_length][b_length];
}

const char *names_nearest(Names names, const char *word) {
    const size_t length = strlen(word);
    const char *nearest = NULL;
    int fewest = (int)(length + 1) / 3 + 1; // about one slip in three letters is still likely
    for (int i = 0; i < names.count && length <= LONGEST_SLIP; i++) {
        const char *name = names_at(names, i);
        const size_t name_length = strlen(name);
        const int slips =
            name_length <= LONGEST_SLIP ? slips_between(word, length, name, name_length) : fewest;
        if (slips < fewest) {
            fewest = slips;
            nearest = name;
        }
    }
    return nearest;
}
