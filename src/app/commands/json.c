#include "app/commands/json.h"

#include "base/json_text.h"

#include <stdio.h>
#include <stdlib.h>

void json_print_text(const char *text) {
    Buffer quoted = {0};
    json_add_text(&quoted, text);
    fputs(quoted.bytes, stdout);
    free(quoted.bytes);
}

// A trace is nearly all numbers, and printf takes several times as long over each.
void json_print_number(double number) {
    enum { PLACES = 4 };
    const long long scaled = llround(number * 1e4);
    char digits[32];
    char *const end = digits + sizeof digits;
    char *first = end;
    long long rest = llabs(scaled);
    for (int place = 0; place <= PLACES || rest > 0; place++, rest /= 10) {
        if (place == PLACES && first != end) {
            *--first = '.';
        }
        if (place >= PLACES || rest % 10 != 0 || first != end) {
            *--first = (char)('0' + rest % 10);
        }
    }
    if (scaled < 0) {
        *--first = '-';
    }
    fwrite(first, 1, (size_t)(end - first), stdout);
}

void json_print_point(Vec2 point) {
    putchar('[');
    json_print_number(point.x);
    putchar(',');
    json_print_number(point.y);
    putchar(']');
}
