// Shown: as the title of the window.
#include "app/app.h"

#include "app/menu.h"
#include "app/panels.h"
#include "app/top_bar.h"
#include "views/page/celebration.h"
#include "views/page/page_view.h"

#include <stdlib.h>

static const double LONG_AGO = -1000;

void app_init(App *app, const Library *library, Screen *screen, int language) {
    *app = (App){.library = library, .screen = screen, .won_at = LONG_AGO};
    ui_init(&app->ui, screen_measure(screen));
    app_set_language(app, language);
    app_go(app, (Bookmark){&library->chapters[0], 0});
}

void app_free(App *app) {
    lab_close(&app->lab);
    words_forget(&app->words);
    ui_free(&app->ui);
    free(app->stars);
}

void app_open_scene(App *app, const Scene *scene) {
    lab_open(&app->lab, scene);
    ui_let_go(&app->ui, false);
    app->place = (Bookmark){NULL, 0};
    app->panel = PANEL_NONE;
    app->won_at = LONG_AGO;
}

void app_go(App *app, Bookmark place) {
    if (place.chapter != NULL) {
        app_open_scene(app, place.chapter->pages[place.page]);
        app->place = place;
    }
}

void app_set_language(App *app, int language) {
    app->language = language;
    app->words.catalogue = app->library->languages[language].catalogue;
    screen_set_title(app->screen, say(&app->words, "Monster Lab"));
}

void app_open_panel(App *app, Panel panel) {
    app->panel = app->panel == panel ? PANEL_NONE : panel;
    ui_let_go(&app->ui, true);
}

bool app_has_star(const App *app, const Scene *scene) {
    return names_find(NAMES_IN(app->stars, app->star_count), scene->id) >= 0;
}

static void award_star(App *app) {
    const bool has_won = lab_earns_star(&app->lab);
    if (has_won && !app->had_won && !app->lab.is_paused) {
        app->won_at = app->ui.seconds;
    }
    app->had_won = has_won;
    if (has_won && !app_has_star(app, app->lab.scene)) {
        app->stars = memory_reserve(app->stars, &app->star_capacity, app->star_count + 1,
                                    sizeof *app->stars);
        app->stars[app->star_count++] = app->lab.scene->id;
    }
}

static void handle_keys(App *app) {
    static const struct {
        Key key;
        Panel panel;
    } SHORTCUTS[] = {{KEY_F1, PANEL_KEYS}, {'m', PANEL_MENU}, {'t', PANEL_TEACHER}};
    Ui *ui = &app->ui;
    const int turn = (int)ui_key(ui, KEY_PAGE_DOWN) - (int)ui_key(ui, KEY_PAGE_UP);
    if (turn != 0) {
        app_go(app, library_turn(app->library, app->place, turn));
    }
    for (int i = 0; i < COUNT_OF(SHORTCUTS); i++) {
        if (ui_key(ui, SHORTCUTS[i].key)) {
            app_open_panel(app, SHORTCUTS[i].panel);
        }
    }
    if (ui_key(ui, 'l')) {
        app_set_language(app, (app->language + 1) % app->library->language_count);
    }
    if (ui_key(ui, KEY_F11)) {
        screen_toggle_full(app->screen);
    }
    if (!app->lab.is_choosing_speed && ui_key(ui, KEY_ESCAPE)) {
        app->lab.inspection.is_open &= app->panel != PANEL_NONE;
        app_open_panel(app, PANEL_NONE);
    }
}

static void show_page(App *app, Box box, float seconds) {
    Ui *ui = &app->ui;
    const View view = app_view(app);
    // Behind a panel the world waits, and takes no keys.
    const bool is_covered = app->panel != PANEL_NONE;
    if (is_covered) {
        ui_drop_keys(ui);
    }
    if (page_view_show(&view, box, is_covered ? 0 : seconds)) {
        app_open_panel(app, PANEL_MORE);
    }
    award_star(app);
    box.x1 = mix_float(box.x0, box.x1, box_width(box) > box_height(box) ? 0.62f : 1);
    celebration_show(ui, box, (float)(ui->seconds - app->won_at));
}

static void show(App *app, float seconds) {
    Ui *ui = &app->ui;
    draw_box(ui->draw, ui->screen, 0, PAPER);
    Box box = box_inset(ui->screen, px(ui, SIZE_MARGIN), px(ui, 10));
    box.y1 -= px(ui, 4);
    top_bar_show(app, box_cut_top(&box, max_float(ui_target(ui), px(ui, 48)), px(ui, 10)));
    if (app->panel == PANEL_MENU) {
        menu_show(app, box);
        return;
    }
    show_page(app, box, seconds);
    if (app->panel != PANEL_NONE) {
        panel_show(app);
    }
}

void app_describe(App *app, Vec2 size, double seconds, float passed) {
    words_forget(&app->words);
    ui_begin(&app->ui, size, seconds);
    handle_keys(app);
    show(app, passed);
    ui_end(&app->ui);
}

bool app_frame(App *app, double seconds) {
    Ui *ui = &app->ui;
    bool had_input = false;
    for (Input input; screen_next_input(app->screen, &input); had_input = true) {
        ui_input(ui, &input);
    }
    // After a sleep, the time that has passed was no time of the world's.
    const float passed = app->was_running ? (float)(seconds - ui->seconds) : 0;
    app_describe(app, screen_size(app->screen), seconds, passed);
    screen_show(app->screen, ui->draw);

    const Lab *lab = &app->lab;
    app->was_running =
        app->panel == PANEL_NONE && (lab_is_running(lab) || (lab->is_showing && !lab->is_paused));
    // What a tap changes may have been drawn before the tap was seen, so one more frame follows.
    return app->was_running || ui->is_moving || had_input;
}
