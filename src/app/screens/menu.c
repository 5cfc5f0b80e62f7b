// The chapter menu: tours and core chapters first, each with its picture and its pages.
// Shown: in the chapter menu.
#include "app/screens/menu.h"

#include "app/opening.h"
#include "app/screens/cards.h"
#include "app/screens/top_bar.h"
#include "base/columns.h"
#include "ui/rows.h"

enum { LEAST_CARD_WIDTH = 390, FACE_HEIGHT = 88, TITLE_HEIGHT = 34, CARD_GAP = 12, PADDING = 8 };

static const float PICTURE_SHAPE = 180.0f / 320;

static void show_pages(App *app, Box row, const Chapter *chapter, int index) {
    Ui *ui = &app->ui;
    const float spacing = min_float(ui_target(ui), box_width(row) / (float)chapter->page_count);
    for (int i = 0; i < chapter->page_count; i++) {
        show_page_dot(app, ID_AT("menu page", index * 100 + i), box_cut_left(&row, spacing, 0),
                      (Bookmark){chapter, i});
    }
}

// From the youngest to the oldest age mark of its pages, or NULL if they have none.
static const char *say_ages(Words *words, const Chapter *chapter) {
    int youngest = 0;
    int oldest = 0;
    for (int i = 0; i < chapter->page_count; i++) {
        const int age = chapter->pages[i]->page.age;
        youngest = youngest == 0 || (age > 0 && age < youngest) ? age : youngest;
        oldest = max_int(oldest, age);
    }
    return oldest == 0 ? NULL
                       : words_fill(words, youngest == oldest ? "{from}+" : "{from}–{to}+",
                                    WITH(NUMBER("from", youngest), NUMBER("to", oldest)));
}

static bool stands_out(const Chapter *chapter) {
    return chapter->is_tour || chapter->is_core;
}

typedef struct {
    const char *picture, *title, *about;
    Colour tint;
} Face;

// Returns the row at its foot.
static Box draw_face(Ui *ui, Box box, Face face, bool is_hovered) {
    draw_outlined(ui, box, px(ui, 18), face.tint, is_hovered ? ACTION : LINE);
    Box room = box_inset(box, px(ui, PADDING), 0);
    room.y0 += px(ui, PADDING);
    const Box foot = box_cut_bottom(&room, ui_target(ui), 0);
    Box picture = box_cut_left(&room, roundf(box_width(room) * 0.35f), px(ui, 10));
    draw_icon(ui->draw, face.picture,
              box_cut_top(&picture, roundf(box_width(picture) * PICTURE_SHAPE), 0), 0);
    text_squeezed(ui, box_cut_top(&room, px(ui, TITLE_HEIGHT), 0), face.title,
                  strong(SIZE_SMALL_SENTENCE, ALIGN_LEFT));
    text_squeezed(ui, room, face.about, (TextStyle){.size = SIZE_LABEL, .colour = SOFT_INK});
    return foot;
}

static void show_chapter(App *app, Box box, int index) {
    Ui *ui = &app->ui;
    const Chapter *chapter = &app->library->chapters[index];
    const Touch touch = ui_area(ui, ID_AT("chapter", index), box, AREA_FOCUS);
    const Face face = {chapter->picture, say_chapter(app, chapter),
                       say(&app->words, chapter->about), stands_out(chapter) ? NOTE_TINT : WHITE};
    Box foot = draw_face(ui, box, face, touch.hovered);
    const char *ages = say_ages(&app->words, chapter);
    if (ages != NULL) {
        const TextStyle style = {SIZE_LABEL, SOFT_INK, true, ALIGN_CENTRE};
        const float width = text_width(ui, ages, style) + px(ui, PADDING);
        text_at(ui, box_centre(box_cut_right(&foot, width, 0)), ages, style);
    }
    show_pages(app, foot, chapter, index);
    if (touch.tapped) {
        app_go(app, (Bookmark){chapter, 0});
    }
}

static void show_own_things(App *app, Box box) {
    Ui *ui = &app->ui;
    Words *words = &app->words;
    const Touch touch = ui_area(ui, ID("to gallery"), box, AREA_FOCUS);
    const Face face = {"chapters/gallery", say(words, "Gallery"),
                       say(words, "Your own worlds and lessons"), ACTION_TINT};
    Box foot = draw_face(ui, box, face, touch.hovered);
    const Button make = {say(words, "Make a lesson"), "icons/plus", .look = BUTTON_QUIET};
    if (button(ui, ID("make lesson"), box_cut_left(&foot, button_width(ui, make), 0), make)) {
        app->draft = (WorkHold){0};
        app_open_panel(app, PANEL_PICKER);
    } else if (touch.tapped) {
        app_open_panel(app, PANEL_GALLERY);
    }
}

// They come first, as whoever has one was most likely given it for today.
static void describe_own_lessons(Rows *rows, App *app) {
    Work *picked = NULL;
    for (int i = 0; i < app->works.count; i++) {
        Work *work = app->works.all[i];
        if (work->folder != FOLDER_LESSONS || work->is_binned || work->text == NULL) {
            continue;
        }
        const int page = work->id == app->lesson.hold.id ? app->lesson.showing.place.page : 0;
        const char *label =
            page == 0
                ? say_work(app, work)
                : say_with(&app->words, "{title}: go on at page {number}",
                           WITH(TEXT("title", say_work(app, work)), NUMBER("number", page + 1)));
        if (rows_button(rows, ID_AT("own lesson", work->id - 1),
                        (Button){label, "icons/lesson", .fill = MINT})) {
            picked = work;
        }
    }
    if (picked != NULL) {
        const File file = work_file(picked);
        app_play(app, &file, hold_of(picked));
    }
}

// Tours come first, then the chapters by their numbers, and then the gallery.
static int chapter_at(const Library *library, int place) {
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < library->chapter_count; i++) {
            if (library->chapters[i].is_tour == (pass == 0) && place-- == 0) {
                return i;
            }
        }
    }
    return -1;
}

static void describe_key(Rows *rows, App *app) {
    for (int i = 0; i < app->library->chapter_count; i++) {
        if (stands_out(&app->library->chapters[i])) {
            rows_text(
                rows,
                say(&app->words,
                    "Short of time? The **yellow** cards are the tour and its main chapters."),
                (TextStyle){.size = SIZE_LABEL, .colour = SOFT_INK});
            return;
        }
    }
}

static void describe_menu(Rows *rows, void *data) {
    App *app = data;
    Ui *ui = rows->ui;
    const float gap = px(ui, CARD_GAP);
    const int count = app->library->chapter_count + 1;
    const int columns =
        columns_that_fit(box_width(rows->room), px(ui, LEAST_CARD_WIDTH), gap, count);
    describe_own_lessons(rows, app);
    describe_key(rows, app);
    Box row = {0};
    for (int place = 0; place < count; place++) {
        if (place % columns == 0) {
            row = rows_take(rows, px(ui, PADDING + FACE_HEIGHT) + ui_target(ui));
        }
        const Box box = box_rounded(box_grid_part(row, columns, 1, gap, place % columns));
        const int chapter = chapter_at(app->library, place);
        if (rows->draws && chapter >= 0) {
            show_chapter(app, box, chapter);
        } else if (rows->draws) {
            show_own_things(app, box);
        }
    }
}

void menu_show(App *app, Box box) {
    rows_show(&app->ui, ID("menu"), box, describe_menu, app);
}
