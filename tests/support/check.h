// cmocka, with the headers that it needs first.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <math.h>
#include <string.h>

#define TEST(name) static void name(void **unused __attribute__((unused)))

#define assert_between(value, low, high)                                                           \
    check_between((value), (low), (high), #value, __FILE__, __LINE__)
#define assert_near(value, wanted, slack)                                                          \
    assert_between(value, (wanted) - (slack), (wanted) + (slack))
#define assert_contains(text, part) check_contains((text), (part), __FILE__, __LINE__)

void check_between(double value, double low, double high, const char *what, const char *file,
                   int line);
void check_contains(const char *text, const char *part, const char *file, int line);
