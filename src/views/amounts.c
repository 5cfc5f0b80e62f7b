// Words an amount for the age of the page.
// Shown: as an amount in the reasons of "Why?". {amount} is like "3 cells" or "2 s".
#include "views/amounts.h"

enum { MOST_DECIMALS = 4, AGE_OF_DECIMALS = 10 };

int decimals_to_tell_apart(Words *words, float value, float limit) {
    int decimals = 1;
    while (decimals < MOST_DECIMALS && value != limit &&
           same_name(say_number(words, value, decimals), say_number(words, limit, decimals))) {
        decimals++;
    }
    return decimals;
}

bool is_before_decimals(const View *view) {
    const int age = view->lab != NULL ? lab_page(view->lab)->age : 0;
    return age > 0 && age < AGE_OF_DECIMALS;
}

static bool wants_whole_numbers(const View *view, Unit unit) {
    return is_before_decimals(view) && (unit == UNIT_CELLS || unit == UNIT_SECONDS);
}

// Of the nearest whole number: -1 below it, 1 above it, and 0 on it.
static int side_of_whole(float value) {
    return (value > roundf(value)) - (value < roundf(value));
}

static bool whole_numbers_tell_apart(float value, float limit) {
    return value == limit || roundf(value) != roundf(limit) ||
           side_of_whole(value) != side_of_whole(limit);
}

static const char *say_roughly(Words *words, float value, Unit unit, bool tells_side) {
    const int side = side_of_whole(value);
    if (side == 0) {
        return say_amount(words, value, unit);
    }
    const char *english = value > 0 && value <= 0.5f ? TRANSLATABLE("under {amount}")
                          : !tells_side              ? TRANSLATABLE("about {amount}")
                          : side > 0                 ? TRANSLATABLE("over {amount}")
                                                     : TRANSLATABLE("just under {amount}");
    const float whole = value > 0 ? max_float(1, roundf(value)) : roundf(value);
    return say_with(words, english, WITH(TEXT("amount", say_amount(words, whole, unit))));
}

const char *say_for_age(const View *view, float value, Unit unit) {
    return wants_whole_numbers(view, unit) ? say_roughly(view->words, value, unit, false)
                                           : say_amount(view->words, value, unit);
}

const char *say_clock(const View *view, float seconds) {
    return say_amount(view->words, is_before_decimals(view) ? floorf(seconds) : seconds,
                      UNIT_SECONDS);
}

static Compared say_exactly(Words *words, float value, float limit, Unit unit) {
    const int decimals = value == limit ? 2 : decimals_to_tell_apart(words, value, limit);
    return (Compared){say_exact_amount(words, value, unit, decimals),
                      say_exact_amount(words, limit, unit, max_int(2, decimals))};
}

// "Over 4½ cells", beside a limit of 4½.
static Compared say_by_fraction(Words *words, float value, float limit, Unit unit) {
    const char *amount = say_amount(words, limit, unit);
    const char *english =
        value > limit ? TRANSLATABLE("over {amount}") : TRANSLATABLE("just under {amount}");
    return (Compared){
        value == limit ? amount : say_with(words, english, WITH(TEXT("amount", amount))), amount};
}

static bool is_near_fraction(const View *view, float value, float limit, Unit unit) {
    return wants_whole_numbers(view, unit) && is_in_quarters(limit) && fabsf(value - limit) <= 0.5f;
}

static Compared say_compared(const View *view, float value, float limit, Unit unit) {
    if (is_near_fraction(view, value, limit, unit)) {
        return say_by_fraction(view->words, value, limit, unit);
    }
    if (!wants_whole_numbers(view, unit) || !whole_numbers_tell_apart(value, limit)) {
        return say_exactly(view->words, value, limit, unit);
    }
    const bool is_close = value != limit && roundf(value) == roundf(limit);
    return (Compared){say_roughly(view->words, value, unit, is_close),
                      say_roughly(view->words, limit, unit, is_close)};
}

Compared say_against_range(const View *view, float distance, float range) {
    const bool is_just_beyond = is_before_decimals(view) && distance > range &&
                                !is_in_quarters(range) &&
                                !whole_numbers_tell_apart(distance, range);
    // TRANSLATORS: in place of a distance, as in "It reaches only a little less."
    return is_just_beyond ? (Compared){say_for_age(view, distance, UNIT_CELLS),
                                       say(view->words, "a little less")}
                          : say_compared(view, distance, range, UNIT_CELLS);
}

const char *say_beside_exact_limit(const View *view, float value, float limit, Unit unit) {
    // "About 3" would be no reason beside a limit of 2.8.
    const bool is_blurred = side_of_whole(limit) != 0 &&
                            !(wants_whole_numbers(view, unit) && is_in_quarters(limit)) &&
                            value != limit && fabsf(value - limit) < 1;
    return is_blurred ? say_exactly(view->words, value, limit, unit).value
                      : say_compared(view, value, limit, unit).value;
}
