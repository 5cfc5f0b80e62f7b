#include "chapters/maker/rules/picker.h"

#include "base/columns.h"

TOY_STRUCT(PetScreen);
static const ToyValue VALUES[] = {
    TOY_WHOLE("screen_width", width, 36, 140),
    TOY_WHOLE("screen_height", height, 48, 84),
    TOY_WHOLE("least_width", least_width, 20, 36),
    TOY_WHOLE("picked", picked, 0, PICKER_CHOICES),
    TOY_RESULT("columns", columns),
    TOY_RESULT("rows", rows),
    TOY_RESULT("left_over", left_over),
    TOY_RESULT("card_width", card_width),
    TOY_RESULT("is_card_exact", is_card_exact),
    TOY_RESULT("is_text_large", is_text_large),
};

static void update(World *world) {
    PetScreen *toy = toy_state(world);
    // The gap counts as part of a card, which keeps the sum one that a child can do.
    toy->columns = columns_that_fit(toy->width, max_float(1, toy->least_width), 0, PICKER_CHOICES);
    toy->rows = (PICKER_CHOICES + toy->columns - 1) / toy->columns;
    toy->left_over = toy->width - (float)toy->columns * toy->least_width;
    toy->card_width = toy->width / (float)toy->columns;
    toy->is_card_exact = (int)(toy->width * 10) % toy->columns == 0;
    toy->is_text_large = toy->columns == 1 && toy->height > toy->width;
}

const ToyKind PICKER_TOY = {"picker", VALUES, COUNT_OF(VALUES), .update = update};
