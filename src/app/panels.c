// Shown: on the sheets behind More, the teacher's button and F1.
#include "app/panels.h"

enum { MOST_ROWS = 16, SHEET_WIDTH = 860, HEAD_WIDTH = 210, PADDING = 28, ROW_GAP = 12 };

// A row may have a bold head to the left of its text.
typedef struct {
    const char *title;
    const char *heads[MOST_ROWS], *texts[MOST_ROWS];
    int count;
} Sheet;

static void add_row(Sheet *sheet, const char *head, const char *text) {
    if (text[0] != '\0') {
        sheet->heads[sheet->count] = head;
        sheet->texts[sheet->count++] = text;
    }
}

static Sheet more_sheet(const View *view) {
    const Page *page = lab_page(view->lab);
    Sheet sheet = {.title = say(view->words, page->title ? page->title : TRANSLATABLE("More"))};
    add_row(&sheet, NULL, say_lesson(view, page->more));
    return sheet;
}

static Sheet teacher_sheet(const View *view) {
    Words *words = view->words;
    const Page *page = lab_page(view->lab);
    Sheet sheet = {.title = say(words, "For the teacher")};
    add_row(&sheet, say(words, "Aim"), say_lesson(view, page->note.aim));
    add_row(&sheet, say(words, "Ask the class"), say_lesson(view, page->note.question));
    add_row(&sheet, say(words, "Usual wrong idea"), say_lesson(view, page->note.mistake));
    add_row(&sheet, say(words, "Answer"), say_lesson(view, page->note.answer));
    if (page->age > 0) {
        add_row(&sheet, say(words, "Age"),
                say_with(words, "From {age} years", WITH(NUMBER("age", page->age))));
    }
    if (sheet.count == 0) {
        add_row(&sheet, NULL, say(words, "This scene has no note."));
    }
    return sheet;
}

static Sheet keys_sheet(Words *words) {
    static const char *const KEYS[][2] = {
        {TRANSLATABLE("Arrow keys"), TRANSLATABLE("Move the hero, or whatever has the frame")},
        {TRANSLATABLE("Tab, Enter"), TRANSLATABLE("Move the frame on, and press what it is on")},
        {"S", TRANSLATABLE("Swing the sword")},
        {TRANSLATABLE("Space"), TRANSLATABLE("Pause, or play on")},
        {"R", TRANSLATABLE("Start again")},
        {TRANSLATABLE("Home, End"), TRANSLATABLE("Go to the start or the end of the timeline")},
        {TRANSLATABLE("Page Up, Page Down"), TRANSLATABLE("Turn the page")},
        {"M, T, L", TRANSLATABLE("Menu, teacher's note, language")},
        {"F11", TRANSLATABLE("Full screen")},
        {"Esc", TRANSLATABLE("Close this sheet")},
    };
    Sheet sheet = {.title = say(words, "Keys")};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        add_row(&sheet, say(words, KEYS[i][0]), say(words, KEYS[i][1]));
    }
    return sheet;
}

// Returns the height of all rows, and draws them if asked to.
static float flow_rows(Ui *ui, const Sheet *sheet, Box room, bool draws) {
    const TextStyle head_style = {SIZE_SENTENCE, ACTION, true, ALIGN_LEFT};
    const float top = room.y0;
    for (int i = 0; i < sheet->count; i++) {
        const char *head = sheet->heads[i] ? sheet->heads[i] : "";
        const TextStyle style = plain(sheet->heads[i] ? SIZE_SENTENCE : SIZE_SENTENCE + 2);
        Box right = room;
        Box left = box_cut_left(&right, sheet->heads[i] ? px(ui, HEAD_WIDTH) : 0, 0);
        const float height = max_float(text_height(ui, sheet->texts[i], box_width(right), style),
                                       text_height(ui, head, px(ui, HEAD_WIDTH), head_style));
        if (draws) {
            text_flow(ui, &left, head, head_style);
            text_flow(ui, &right, sheet->texts[i], style);
        }
        room.y0 += height + px(ui, ROW_GAP);
    }
    return room.y0 - top;
}

// Returns true when it is to be closed.
static bool show_sheet(Ui *ui, const Sheet *sheet, const char *close_label) {
    const float padding = px(ui, PADDING);
    const float width = min_float(px(ui, SHEET_WIDTH), box_width(ui->screen) - padding);
    const float text_room = width - 2 * padding - scroll_bar_width(ui);
    const float rows = flow_rows(ui, sheet, box_at(0, 0, text_room, 0), false);
    const float heading = ui_target(ui) + padding / 2;
    const float height =
        min_float(rows + heading + 1.5f * padding, box_height(ui->screen) - padding);
    const Box box = box_around(box_centre(ui->screen), width, height);

    ui_cover(ui);
    draw_box(ui->draw, ui->screen, 0, colour_faded(INK, 0.55f));
    const bool is_dismissed = ui_area(ui, ID("beside sheet"), ui->screen, AREA_BACKDROP).tapped;
    ui_area(ui, ID("sheet"), box, AREA_BACKDROP);
    draw_box(ui->draw, box, px(ui, 22), WHITE);
    Box room = box_inset(box, padding, 0.75f * padding);
    Box top = box_cut_top(&room, ui_target(ui), padding / 2);
    const Button close = {.label = close_label, .icon = "icons/cross"};
    const bool is_closed =
        button(ui, ID("close"), box_cut_right(&top, button_width(ui, close), 0), close);
    text_in_box(ui, top, sheet->title, strong(SIZE_HEADING, ALIGN_LEFT));

    room = scroll_begin(ui, ID("sheet text"), room, rows - 1);
    room.x1 = room.x0 + text_room;
    flow_rows(ui, sheet, room, true);
    scroll_end(ui);
    return is_dismissed || is_closed;
}

void panel_show(App *app) {
    const View view = app_view(app);
    const Sheet sheet = app->panel == PANEL_MORE      ? more_sheet(&view)
                        : app->panel == PANEL_TEACHER ? teacher_sheet(&view)
                                                      : keys_sheet(view.words);
    if (show_sheet(&app->ui, &sheet, say(view.words, "Close"))) {
        app_open_panel(app, PANEL_NONE);
    }
}
