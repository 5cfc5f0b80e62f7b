// Shown: in the chapter menu.
#include "app/screens/menu.h"

#include "app/screens/picker.h"
#include "app/screens/top_bar.h"
#include "base/columns.h"

enum { LEAST_CARD_WIDTH = 280, WORDS_HEIGHT = 76, HEADING_HEIGHT = 34, CARD_GAP = 14 };
enum { PADDING = 8, SMALL_PICTURE_HEIGHT = 66 };

static const float PICTURE_SHAPE = 180.0f / 320;

static bool leads(const Chapter *chapter) {
    return chapter->is_tour || chapter->is_core;
}

static void show_pages(App *app, Box row, const Chapter *chapter, int index) {
    Ui *ui = &app->ui;
    const float spacing = min_float(ui_target(ui), box_width(row) / (float)chapter->page_count);
    for (int i = 0; i < chapter->page_count; i++) {
        show_page_dot(app, ID_AT("menu page", index * 100 + i), box_cut_left(&row, spacing, 0),
                      (Bookmark){chapter, i});
    }
}

static int youngest_age(const Chapter *chapter) {
    int age = chapter->pages[0]->page.age;
    for (int i = 1; i < chapter->page_count; i++) {
        age = min_int(age, chapter->pages[i]->page.age);
    }
    return age;
}

// On the card's edge, where it hides nothing of the picture.
static void draw_age(App *app, Box card, const Chapter *chapter) {
    Ui *ui = &app->ui;
    if (youngest_age(chapter) > 0) {
        pill(ui, vec(card.x1, card.y0 + px(ui, 2)), box_inset(card, px(ui, 14), -px(ui, CARD_GAP)),
             words_fill(&app->words, "{age}+", WITH(NUMBER("age", youngest_age(chapter)))),
             strong(SIZE_LABEL, ALIGN_CENTRE), WHITE);
    }
}

static void draw_large_face(App *app, Box room, const Chapter *chapter) {
    Ui *ui = &app->ui;
    draw_icon(ui->draw, chapter->picture,
              box_cut_top(&room, roundf(box_width(room) * PICTURE_SHAPE), px(ui, 2)), 0);
    room = box_inset(room, px(ui, PADDING), 0);
    text_squeezed(ui, box_cut_top(&room, px(ui, 32), 0), say_chapter(app, chapter),
                  strong(SIZE_SENTENCE, ALIGN_LEFT));
    text_squeezed(ui, room, say(&app->words, chapter->about),
                  (TextStyle){.size = SIZE_LABEL, .colour = SOFT_INK});
}

static void draw_small_face(App *app, Box room, const Chapter *chapter) {
    Ui *ui = &app->ui;
    draw_icon(ui->draw, chapter->picture,
              box_cut_left(&room, roundf(box_height(room) / PICTURE_SHAPE), px(ui, 10)), 0);
    room.y0 += px(ui, PADDING); // below the age
    text_squeezed(ui, room, say_chapter(app, chapter), strong(SIZE_SMALL_SENTENCE, ALIGN_LEFT));
}

static void show_chapter(App *app, Box box, int index) {
    Ui *ui = &app->ui;
    const Chapter *chapter = &app->library->chapters[index];
    const Touch touch = ui_area(ui, ID_AT("chapter", index), box, AREA_FOCUS);
    draw_outlined(ui, box, px(ui, 18), chapter->is_tour ? NOTE_TINT : WHITE,
                  touch.hovered ? ACTION : LINE);
    Box room = box_inset(box, px(ui, PADDING), 0);
    room.y0 += px(ui, PADDING);
    const Box pages = box_cut_bottom(&room, ui_target(ui), 0);
    (leads(chapter) ? draw_large_face : draw_small_face)(app, room, chapter);
    draw_age(app, box, chapter);
    if (!leads(chapter) && (touch.hovered || touch.focused)) {
        ui_hint(ui, box, say(&app->words, chapter->about));
    }
    show_pages(app, pages, chapter, index);
    if (touch.tapped) {
        app_go(app, (Bookmark){chapter, 0});
    }
}

typedef struct {
    int columns;
    Vec2 card;
    float gap;
} Grid;

static float section_height(const App *app, Grid grid, bool leading) {
    int count = 0;
    for (int i = 0; i < app->library->chapter_count; i++) {
        count += leads(&app->library->chapters[i]) == leading;
    }
    const int rows = (count + grid.columns - 1) / grid.columns;
    return rows == 0 ? 0 : px(&app->ui, HEADING_HEIGHT) + (float)rows * (grid.card.y + grid.gap);
}

static void show_section(App *app, Box *room, Grid grid, bool leading, const char *heading) {
    const Library *library = app->library;
    Box section = box_cut_top(room, section_height(app, grid, leading), 0);
    if (box_height(section) == 0) {
        return;
    }
    text_in_box(&app->ui, box_cut_top(&section, px(&app->ui, HEADING_HEIGHT), 0), heading,
                (TextStyle){SIZE_SUBHEADING, SOFT_INK, true, ALIGN_LEFT});
    int place = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < library->chapter_count; i++) {
            const Chapter *chapter = &library->chapters[i];
            if (leads(chapter) == leading && chapter->is_tour == (pass == 0)) {
                const int row = place / grid.columns;
                const int column = place++ % grid.columns;
                show_chapter(app,
                             box_at(section.x0 + (float)column * (grid.card.x + grid.gap),
                                    section.y0 + (float)row * (grid.card.y + grid.gap), grid.card.x,
                                    grid.card.y),
                             i);
            }
        }
    }
}

void menu_show(App *app, Box box) {
    Ui *ui = &app->ui;
    const float width = box_width(box) - scroll_bar_width(ui);
    Grid grid = {.gap = px(ui, CARD_GAP)};
    grid.columns =
        columns_that_fit(width, px(ui, LEAST_CARD_WIDTH), grid.gap, app->library->chapter_count);
    grid.card.x = floorf((width + grid.gap) / (float)grid.columns - grid.gap);
    grid.card.y = roundf((grid.card.x - 2 * px(ui, PADDING)) * PICTURE_SHAPE) +
                  px(ui, PADDING + WORDS_HEIGHT) + ui_target(ui);
    // The other chapters have low cards, so that all are in sight at once.
    Grid low = grid;
    low.card.y = px(ui, PADDING + SMALL_PICTURE_HEIGHT) + ui_target(ui);
    const float own = rows_height(ui, box_width(box), own_lessons_describe, app);
    const float height = section_height(app, grid, true) + section_height(app, low, false) + own;
    Box room = scroll_begin(ui, ID("menu"), box, height);
    show_section(app, &room, grid, true, say(&app->words, "Start here"));
    show_section(app, &room, low, false, say(&app->words, "More to explore"));
    room.x1 = room.x0 + width;
    own_lessons_describe(&(Rows){.ui = ui, .room = room, .draws = true}, app);
    scroll_end(ui);
}
