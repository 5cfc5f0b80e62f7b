// The menu: a row of doors, such as the tour and the gallery, and then the chapters in groups.
// Shown: in the chapter menu.
#include "app/screens/menu.h"

#include "app/opening.h"
#include "app/screens/cards.h"
#include "app/screens/top_bar.h"
#include "base/columns.h"
#include "ui/row_cards.h"
#include "ui/rows.h"

enum { LEAST_CARD_WIDTH = 390, FACE_HEIGHT = 80, PADDING = 8 };
enum { LEAST_DOOR_WIDTH = 190, DOOR_HEIGHT = 70 };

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
        const int age = chapter_page(chapter, i)->page.age;
        youngest = youngest == 0 || (age > 0 && age < youngest) ? age : youngest;
        oldest = max_int(oldest, age);
    }
    return oldest == 0 ? NULL
                       : words_fill(words, youngest == oldest ? "{from}+" : "{from}–{to}+",
                                    WITH(NUMBER("from", youngest), NUMBER("to", oldest)));
}

typedef struct {
    const char *picture, *title, *about;
    Colour tint;
} Face;

static const TextStyle TITLE = {SIZE_SMALL_SENTENCE, INK, true, ALIGN_LEFT};
static const TextStyle ABOUT = {.size = SIZE_LABEL, .colour = SOFT_INK};

static float picture_width(const Ui *ui, float card) {
    return roundf((card - 2 * px(ui, PADDING)) * (ui->is_compact ? 0.25f : 0.35f));
}

// All cards are as high as the one with the most words.
static float chapter_height(App *app, float width) {
    const Ui *ui = &app->ui;
    const float words = width - picture_width(ui, width) - px(ui, 2 * PADDING + 12);
    float face = px(ui, FACE_HEIGHT);
    for (int i = 0; i < app->library->chapter_count; i++) {
        const Chapter *chapter = &app->library->chapters[i];
        face = max_float(face, text_height(ui, say_chapter(app, chapter), words, TITLE) +
                                   text_height(ui, say(&app->words, chapter->about), words, ABOUT));
    }
    return face + px(ui, PADDING) + ui_target(ui);
}

// Returns the row at its foot.
static Box draw_face(Ui *ui, Box box, Face face, bool is_hovered) {
    draw_outlined(ui, box, px(ui, 18), face.tint, is_hovered ? ACTION : LINE);
    Box room = box_inset(box, px(ui, PADDING), 0);
    room.y0 += px(ui, PADDING);
    const Box foot = box_cut_bottom(&room, ui_target(ui), 0);
    Box picture = box_cut_left(&room, picture_width(ui, box_width(box)), px(ui, 10));
    draw_icon(ui->draw, face.picture,
              box_cut_top(&picture, roundf(box_width(picture) * PICTURE_SHAPE), 0), 0);
    const float title = text_height(ui, face.title, box_width(room), TITLE) + px(ui, 2);
    text_squeezed(ui, box_cut_top(&room, title, 0), face.title, TITLE);
    text_squeezed(ui, room, face.about, ABOUT);
    return foot;
}

static void show_chapter(App *app, Box box, int index) {
    Ui *ui = &app->ui;
    const Chapter *chapter = &app->library->chapters[index];
    const Touch touch = ui_area(ui, ID_AT("chapter", index), box, AREA_FOCUS);
    const Face face = {chapter->picture, say_chapter(app, chapter),
                       say(&app->words, chapter->about), chapter->is_core ? NOTE_TINT : WHITE};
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

static bool describe_door(CardGrid *grid, UiId id, Face face) {
    Ui *ui = grid->rows->ui;
    const Box box = card_grid_next(grid);
    if (!grid->rows->draws) {
        return false;
    }
    const Touch touch = ui_area(ui, id, box, AREA_FOCUS);
    draw_outlined(ui, box, px(ui, 18), face.tint, touch.hovered ? ACTION : LINE);
    Box room = box_inset(box, px(ui, PADDING), px(ui, PADDING));
    const float width =
        roundf(min_float(box_height(room) / PICTURE_SHAPE, 0.36f * box_width(room)));
    const Vec2 centre = box_centre(box_cut_left(&room, width, px(ui, PADDING)));
    draw_icon(ui->draw, face.picture, box_rounded(box_around(centre, width, width * PICTURE_SHAPE)),
              0);
    text_squeezed(ui, room, face.title, strong(SIZE_SMALL_SENTENCE, ALIGN_LEFT));
    return touch.tapped;
}

static void describe_doors(Rows *rows, App *app) {
    static const struct {
        Panel panel;
        const char *id, *picture;
    } DOORS[] = {{PANEL_MY_WORK, "to my work", "chapters/my-work"},
                 {PANEL_GALLERY, "to gallery", "chapters/gallery"},
                 {PANEL_TEACHERS, "to teachers", "chapters/teachers"}};
    const Ui *ui = rows->ui;
    const Library *library = app->library;
    const int fitting =
        columns_that_fit(box_width(rows->room), px(ui, ui->is_compact ? 280 : LEAST_DOOR_WIDTH),
                         px(ui, CARD_GAP), 4);
    CardGrid grid = {rows, fitting == 3 ? 2 : fitting,
                     .height = max_float(ui_target(ui), px(ui, DOOR_HEIGHT))};
    for (int i = 0; i < library->chapter_count; i++) {
        const Chapter *tour = &library->chapters[i];
        if (tour->is_tour &&
            describe_door(&grid, ID_AT("chapter", i),
                          (Face){tour->picture, say_chapter(app, tour), .tint = NOTE_TINT})) {
            app_go(app, (Bookmark){tour, 0});
        }
    }
    for (int i = 0; i < COUNT_OF(DOORS); i++) {
        const char *title = say(&app->words, screen_title(DOORS[i].panel));
        if (describe_door(&grid, ID(DOORS[i].id),
                          (Face){DOORS[i].picture, title, .tint = ACTION_TINT})) {
            app_open_panel(app, DOORS[i].panel);
        }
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

static bool group_has_core(const Library *library, int first) {
    bool has_core = library->chapters[first].is_core;
    for (int i = first + 1; i < library->chapter_count && !library->chapters[i].heading; i++) {
        has_core |= library->chapters[i].is_core;
    }
    return has_core;
}

// The key to the colour goes beside the heading where there is room.
static void describe_heading(Rows *rows, App *app, int first) {
    Ui *ui = rows->ui;
    const TextStyle style = strong(SIZE_SENTENCE, ALIGN_LEFT);
    const TextStyle remark = {.size = SIZE_LABEL, .colour = SOFT_INK};
    const char *heading = say(&app->words, app->library->chapters[first].heading);
    const char *key = say(&app->words, "Short of time? Take the **yellow** chapters.");
    const Box room = rows->room;
    const float taken = text_width(ui, heading, style) + px(ui, SIZE_MARGIN);
    rows_text(rows, heading, style);
    if (!group_has_core(app->library, first)) {
        return;
    }
    if (taken + text_width(ui, key, remark) > box_width(room)) {
        rows_text(rows, key, remark);
    } else if (rows->draws) {
        const float height = text_height(ui, heading, box_width(room), style);
        text_at(ui, vec(room.x0 + taken, room.y0 + 0.55f * height), key, remark);
    }
}

static void describe_menu(Rows *rows, void *data) {
    App *app = data;
    const Ui *ui = rows->ui;
    const Library *library = app->library;
    const float gap = px(ui, CARD_GAP);
    const int columns = columns_that_fit(box_width(rows->room), px(ui, LEAST_CARD_WIDTH), gap,
                                         library->chapter_count);
    CardGrid grid = {rows, columns,
                     .height =
                         chapter_height(app, (box_width(rows->room) + gap) / (float)columns - gap)};
    describe_own_lessons(rows, app);
    describe_doors(rows, app);
    for (int i = 0; i < library->chapter_count; i++) {
        if (library->chapters[i].is_tour) {
            continue;
        }
        if (library->chapters[i].heading != NULL) {
            describe_heading(rows, app, i);
            grid.count = 0;
        }
        const Box box = card_grid_next(&grid);
        if (rows->draws) {
            show_chapter(app, box, i);
        }
    }
}

void menu_show(App *app, Box box) {
    rows_show(&app->ui, ID("menu"), box, describe_menu, app);
}
