// The teacher's place in the menu.
// Shown: on the screen "For teachers".
#include "app/screens/teachers.h"

#include "app/cargo.h"
#include "app/screens/hand_out.h"
#include "ui/rows.h"

static void describe_part(Rows *rows, const char *heading, const char *remark) {
    rows_take(rows, 0);
    rows_heading(rows, heading);
    rows_text(rows, remark, (TextStyle){.size = SIZE_SMALL_SENTENCE, .colour = SOFT_INK});
}

static void describe_handing_out(Rows *rows, App *app) {
    Words *words = &app->words;
    describe_part(rows, say(words, "Before the class"),
                  say(words, "Pick pages for a lesson of your own, and hand it out."));
    if (rows_button(rows, ID("make lesson"),
                    (Button){say(words, "Make a lesson"), .icon = "icons/plus"})) {
        app->draft = (WorkHold){0};
        app_open_panel(app, PANEL_PICKER);
    }
    if (rows_button(rows, ID("hand out"),
                    (Button){say(words, "Hand out and print"), .icon = "icons/qr-code"})) {
        hand_out_open(app, (Handed){0});
    }
    if (rows_button(rows, ID("save copy"),
                    (Button){say(words, "Save a copy with my lessons and languages"),
                             "icons/download", .once = true})) {
        cargo_save_copy(app);
    }
}

static void describe_teaching(Rows *rows, App *app) {
    Words *words = &app->words;
    describe_part(rows, say(words, "In class"),
                  say(words, "On every page, the button with the cap gives the aim, a question to "
                             "ask and the usual wrong idea."));
    if (rows_toggle(rows, ID("presenting"), say(words, "Presenting (F5)"), app->is_presenting)) {
        app_set_presenting(app, !app->is_presenting);
    }
}

static void describe_looking_back(Rows *rows, App *app) {
    Words *words = &app->words;
    describe_part(rows, say(words, "After the class"),
                  say(words, "Each child hands in one file, under “My work”. The class table "
                             "shows who solved what, and what was hard."));
    if (rows_button(rows, ID("to class table"),
                    (Button){say(words, "Class table"), "icons/list", .look = BUTTON_PRIMARY})) {
        app_open_panel(app, PANEL_CLASS);
    }
    if (rows_button(rows, ID("new class"),
                    (Button){say(words, "New class"), .icon = "icons/star"})) {
        app_open_panel(app, PANEL_NEW_CLASS);
    }
}

static void describe_teachers(Rows *rows, void *data) {
    App *app = data;
    if (rows_button(rows, ID("leave teachers"),
                    (Button){say(&app->words, "Back"), .icon = "icons/back"})) {
        app_close_panel(app);
    }
    if (rows_button(
            rows, ID("to plan"),
            (Button){say(&app->words, "Plan for four weeks"), "icons/lesson", .fill = NOTE_TINT})) {
        app_open_panel(app, PANEL_PLAN);
    }
    if (rows_button(rows, ID("to languages"),
                    (Button){say(&app->words, "Languages"), .icon = "icons/say"})) {
        app_open_panel(app, PANEL_LANGUAGES);
    }
    describe_handing_out(rows, app);
    describe_teaching(rows, app);
    describe_looking_back(rows, app);
}

void teachers_show(App *app, Box box) {
    rows_show(&app->ui, ID("teachers"), box, describe_teachers, app);
}
