#include "chapters/maker/rules/picker.h"

#include "base/columns.h"

static const Field VALUES[PICKER_VALUE_COUNT] = {
    TOY_WHOLE("screen_width", 36, 140),
    TOY_WHOLE("screen_height", 48, 84),
    TOY_WHOLE("least_width", 20, 36),
    TOY_WHOLE("picked", 0, PICKER_CHOICES),
    TOY_RESULT("columns"),
    TOY_RESULT("rows"),
    TOY_RESULT("left_over"),
    TOY_RESULT("card_width"),
    TOY_RESULT("is_text_large"),
};

static void update(World *world, PathFinder *finder) {
    (void)finder;
    float *values = world->toy.values;
    const float width = values[PICKER_WIDTH];
    // The gap counts as part of a card, which keeps the sum one that a child can do.
    const int columns =
        columns_that_fit(width, max_float(1, values[PICKER_LEAST_WIDTH]), 0, PICKER_CHOICES);
    const int rows = (PICKER_CHOICES + columns - 1) / columns;
    values[PICKER_COLUMNS] = (float)columns;
    values[PICKER_ROWS] = (float)rows;
    values[PICKER_LEFT_OVER] = width - (float)columns * values[PICKER_LEAST_WIDTH];
    values[PICKER_CARD_WIDTH] = width / (float)columns;
    values[PICKER_IS_TEXT_LARGE] = (float)(columns == 1 && values[PICKER_HEIGHT] > width);
}

const ToyKind PICKER_TOY = {"picker", VALUES, PICKER_VALUE_COUNT, .update = update};
