// The rows of the settings sheet.
// Shown: on the settings sheet.
#include "app/screens/settings.h"

#include "app/app.h"
#include "app/screens/class_screen.h"

enum { TEXT_SIZE_STEP = 25 };

static const TextStyle REMARK = {.size = SIZE_LABEL, .colour = SOFT_INK};

static void describe_text_sizes(Rows *rows, App *app) {
    rows_heading(rows, say(&app->words, "Text size"));
    for (int size = LEAST_TEXT_SIZE; size <= MOST_TEXT_SIZE; size += TEXT_SIZE_STEP) {
        const Button look = {say_amount(&app->words, size / 100.0, UNIT_SHARE),
                             .look =
                                 size == app->preferences.text_size ? BUTTON_CHOSEN : BUTTON_PLAIN};
        if (rows_button(rows, ID_AT("text size", size), look)) {
            Preferences preferences = app->preferences;
            preferences.text_size = size;
            app_prefer(app, preferences);
        }
    }
}

static void describe_choice(Rows *rows, App *app, Choice choice, const char *label) {
    Preferences preferences = app->preferences;
    bool *is_on = &preferences.is_on[choice];
    if (rows_toggle(rows, ID_AT("choice", (int)choice), label, *is_on)) {
        *is_on = !*is_on;
        app_prefer(app, preferences);
    }
}

static void describe_comfort(Rows *rows, App *app) {
    Words *words = &app->words;
    rows_heading(rows, say(words, "For you"));
    // This is the one text that has to go on naming the spider.
    const bool has_robot = words->has_robot;
    words->has_robot = false;
    describe_choice(rows, app, CHOICE_ROBOT, say(words, "A robot instead of the spider"));
    words->has_robot = has_robot;
    describe_choice(rows, app, CHOICE_SLOW, say(words, "Take your time (half speed)"));
    describe_choice(rows, app, CHOICE_REDUCED_MOTION, say(words, "Less motion"));
    describe_choice(rows, app, CHOICE_LIGHT_STAGE, say(words, "Light stage"));
    if (!app->forbids_sound) {
        describe_choice(rows, app, CHOICE_SOUND, say(words, "Sound"));
        describe_choice(rows, app, CHOICE_SPEAK_ALL, say(words, "Read out what I tap"));
    }
}

static void describe_class(Rows *rows, App *app) {
    Words *words = &app->words;
    rows_heading(rows, say(words, "For the class"));
    if (rows_toggle(rows, ID("presenting"), say(words, "Presenting (F5)"), app->is_presenting)) {
        app_set_presenting(app, !app->is_presenting);
    }
    describe_choice(rows, app, CHOICE_TWO_LANGUAGES, say(words, "Two languages side by side"));
    rows_take(rows, 0);
    if (rows_button(rows, ID("new class"),
                    (Button){.label = say(words, "New class"), .icon = "icons/star"})) {
        app_open_panel(app, PANEL_NEW_CLASS);
    }
    if (app->recall.now.cleared.count + app->pupil.now.cleared.count > 0 &&
        rows_button(rows, ID("old class"),
                    (Button){say(words, "Bring the stars back"), "icons/undo", .once = true})) {
        recall_restore_marks(&app->recall);
        recall_restore_marks(&app->pupil);
        notice_post(&app->ui, "new class", NOTICE_DONE, say(words, "The stars are back."));
    }
    if (rows_button(rows, ID("to picker"),
                    (Button){.label = say(words, "Make a lesson"), .icon = "icons/plus"})) {
        app->draft = (WorkHold){0};
        app_open_panel(app, PANEL_PICKER);
    }
    if (rows_button(rows, ID("to languages"),
                    (Button){.label = say(words, "Languages"), .icon = "icons/say"})) {
        app_open_panel(app, PANEL_LANGUAGES);
    }
    if (rows_button(rows, ID("to keys"),
                    (Button){.label = say(words, "Keys (F1)"), .icon = "icons/keys"})) {
        app_open_panel(app, PANEL_KEYS);
    }
}

void settings_describe(Rows *rows, void *data) {
    App *app = data;
    describe_text_sizes(rows, app);
    describe_comfort(rows, app);
    describe_class(rows, app);
    rows_text(rows,
              say(&app->words, "Monster Lab is free software: its licence is in the file LICENSE. "
                               "That of its typefaces is in OFL.txt."),
              REMARK);
}

// The new class finds neither the last one's run nor its world.
static void begin_new_class(App *app) {
    const Bookmark place = app->place;
    recall_clear_marks(&app->recall);
    recall_clear_marks(&app->pupil);
    class_close(app);
    if (app_creation(app) != NULL) {
        app_take_up_new(app);
    }
    app_show(app, place.chapter ? (Showing){place, chapter_page(place.chapter, place.page)}
                                : app->played.showing);
    const bool is_cleared = app->recall.waiting_count == 0;
    notice_post(&app->ui, "new class", is_cleared ? NOTICE_DONE : NOTICE_ADVICE,
                say(&app->words,
                    is_cleared
                        ? TRANSLATABLE("All stars are cleared. The settings can bring them back.")
                        : TRANSLATABLE("The stars are cleared in this window only.")));
}

void new_class_describe(Rows *rows, void *data) {
    App *app = data;
    Words *words = &app->words;
    rows_text(
        rows,
        say(words,
            "This clears all stars and the brains in the puzzles, and starts the page afresh. Creations and lessons "
            "stay in the gallery."),
        plain(SIZE_SENTENCE));
    if (rows_button(rows, ID("keep stars"),
                    (Button){say(words, "No, keep the stars"), .look = BUTTON_PRIMARY})) {
        app_close_panel(app);
    }
    if (rows_button(rows, ID("clear stars"),
                    (Button){say(words, "Clear the stars"), "icons/star", .fill = BAD_TINT})) {
        begin_new_class(app);
    }
}
