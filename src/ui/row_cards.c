#include "ui/row_cards.h"

#include "base/columns.h"

static float height_of(Ui *ui, RowsFunction describe, void *data, float width, float padding) {
    Rows inner = {.ui = ui, .room = box_at(0, 0, width - 2 * padding, 0)};
    describe(&inner, data);
    return inner.room.y0 + 2 * padding - px(ui, SIZE_GAP);
}

void rows_cards(Rows *rows, Cards cards, void *data) {
    Ui *ui = rows->ui;
    const float gap = px(ui, SIZE_GAP);
    const float padding = px(ui, cards.padding);
    const int fitting =
        columns_that_fit(box_width(rows->room), px(ui, cards.least_width), gap, cards.count);
    const int columns = fitting == cards.count ? fitting : 1;
    const float width = floorf(box_width(box_grid_part(rows->room, columns, 1, gap, 0)));
    for (int first = 0; first < cards.count; first += columns) {
        float height = 0;
        for (int i = first; i < first + columns; i++) {
            height = max_float(height, height_of(ui, cards.each[i], data, width, padding));
        }
        Box row = rows_take(rows, height);
        for (int i = first; i < first + columns && rows->draws; i++) {
            const Box box = box_cut_left(&row, width, gap);
            draw_outlined(ui, box, px(ui, cards.padding), cards.fill, cards.line);
            cards.each[i](&(Rows){ui, box_inset(box, padding, padding), .draws = true}, data);
        }
    }
}

Box card_grid_next(CardGrid *grid) {
    const int column = grid->count++ % grid->columns;
    grid->row = column == 0 ? rows_take(grid->rows, grid->height) : grid->row;
    return box_rounded(
        box_grid_part(grid->row, grid->columns, 1, px(grid->rows->ui, CARD_GAP), column));
}
