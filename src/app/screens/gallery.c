// Shown: in the workshop's gallery.
#include "app/screens/gallery.h"

#include "app/keeping.h"
#include "app/making.h"
#include "app/opening.h"
#include "base/columns.h"
#include "content/formats/examples.h"
#include "ui/rows.h"
#include "views/stage/layers.h"
#include "views/stage/stage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_CARD_WIDTH = 280, CARD_GAP = 14, PADDING = 8, MOST_COLUMNS = 8, BLANK_CARD = -1 };

static const float PICTURE_SHAPE = 9.0f / 15;

typedef enum { SECTION_OWN, SECTION_EXAMPLES, SECTION_DELETED } Section;

static void drop_picture(Exhibit *exhibit) {
    if (exhibit->picture != NULL) {
        lab_close(exhibit->picture);
        free(exhibit->picture);
        exhibit->picture = NULL;
    }
}

void gallery_forget(Gallery *gallery) {
    for (int i = 0; i < gallery->count; i++) {
        drop_picture(&gallery->all[i]);
        creation_close(&gallery->all[i].creation);
    }
    arena_free(&gallery->arena);
    *gallery = (Gallery){0};
}

static void list_exhibits(App *app) {
    Gallery *gallery = &app->gallery;
    gallery_forget(gallery);
    const Version *now = app->workshop.editing.creation.now;
    const Matches examples = example_files(app->library, &gallery->arena);
    Shelved *own = NULL;
    const int own_count = shelf_list(&app->shelf, &gallery->arena, &own);
    gallery->all =
        arena_zeroed(&gallery->arena, sizeof(Exhibit) * (size_t)(1 + own_count + examples.count));
    const bool is_unsaved = now != NULL && shelf_has_work(&app->shelf, now);
    if (is_unsaved) {
        const File file = shelf_unsaved_file(now->text, &gallery->arena);
        gallery->all[gallery->count++] = (Exhibit){{file, -1, false}, .is_open = true};
    }
    for (int i = 0; i < own_count; i++) {
        const File *file = &own[i].file;
        const bool is_open = !is_unsaved && own[i].held < 0 && file->bytes != NULL &&
                             strcmp(file->name, app->shelf.name) == 0 &&
                             storage_version(file->bytes) == app->shelf.on_disk;
        gallery->all[gallery->count++] = (Exhibit){own[i], .is_open = is_open};
    }
    for (int i = 0; i < examples.count; i++) {
        gallery->all[gallery->count++] =
            (Exhibit){{*examples.all[i].file, -1, false}, .is_example = true};
    }
    gallery->is_listed = true;
}

static bool is_saved(const Exhibit *exhibit) {
    return exhibit->shelved.file.name[0] != '\0';
}

static void read_exhibit(App *app, Exhibit *exhibit) {
    const File *file = &exhibit->shelved.file;
    Problem problem;
    exhibit->is_read = true;
    if (file->bytes == NULL) {
        problem_set(&problem, file->path, 0, TRANSLATABLE("This file cannot be read."), NULL);
    } else if (creation_open(&exhibit->creation, file, app_scene_context(app), &problem)) {
        exhibit->creation.now->scene.page.overlays = 0;
        return;
    }
    exhibit->problem = arena_copy(&app->gallery.arena, problem.text, strlen(problem.text));
}

static void draw_picture_of(App *app, Exhibit *exhibit, Box box) {
    Ui *ui = &app->ui;
    if (exhibit->problem != NULL) {
        Box room = draw_note(ui, box, BAD_TINT);
        const Vec2 sign = box_centre(box_cut_top(&room, box_height(room) / 2, 0));
        draw_icon(ui->draw, "icons/warning", box_around(sign, px(ui, 44), px(ui, 44)), BAD);
        text_squeezed(ui, room, say(&app->words, "This file cannot be read."),
                      strong(SIZE_SMALL_SENTENCE, ALIGN_CENTRE));
        return;
    }
    if (exhibit->picture == NULL) {
        exhibit->picture = memory_zeroed(sizeof(Lab));
        lab_open(exhibit->picture, &exhibit->creation.now->scene);
        exhibit->picture->inset_number = 1;
    }
    const Map *map = &lab_world(exhibit->picture)->map;
    const float filling = max_float(box_width(box) / (float)map->width, LEAST_DETAILED_CELL);
    const Vec2 centre = lab_world(exhibit->picture)->hero.at;
    const Camera camera = camera_close_up(map, box, ceilf(min_float(filling, px(ui, 44))), centre);
    stage_draw_cut_out(&(View){ui, &app->words, exhibit->picture}, &camera, WHITE);
}

static void tell_problem(App *app, const Exhibit *exhibit) {
    Problem problem;
    snprintf(problem.text, sizeof problem.text, "%s", exhibit->problem);
    app_tell_unopened(app, &problem);
}

static void open_exhibit(App *app, const Exhibit *exhibit) {
    const Shelved *shelved = &exhibit->shelved;
    if (exhibit->problem != NULL) {
        tell_problem(app, exhibit);
    } else if (exhibit->is_open) {
        app_go(app, library_find(app->library, "workshop/map"));
    } else if (shelved->held >= 0) {
        shelf_take_held(&app->shelf, shelved->held);
        making_open(app, &shelved->file, false);
        app->shelf.settled = 0; // it is still to be saved
    } else {
        making_open(app, &shelved->file, !exhibit->is_example);
    }
}

static void set_deleted(App *app, const Exhibit *exhibit, bool is_deleted) {
    Shelved shelved = exhibit->shelved;
    Shelf *shelf = &app->shelf;
    if (exhibit->is_open && !is_saved(exhibit)) {
        shelf_hold(shelf, shelved.file.bytes);
        shelved.held = shelf->held_count - 1;
    }
    const StoreResult result = shelf_set_deleted(shelf, &shelved, is_deleted);
    if (result != STORE_OK) {
        notice_post(&app->ui, "gallery", NOTICE_PROBLEM, say_not_stored(&app->words, result));
    } else if (is_deleted) {
        notice_post(&app->ui, "gallery", NOTICE_DONE,
                    say(&app->words, "It is in the bin, at the foot of the gallery."));
    }
    if (result == STORE_OK && exhibit->is_open) {
        shelf_begin(shelf, app->workshop.editing.creation.now, NULL);
        making_start_new(app);
        app_open_panel(app, PANEL_GALLERY);
    }
    app->gallery.is_listed = false;
}

static bool corner_button(App *app, UiId id, Box *row, Button look) {
    look.hint = say(&app->words, look.hint);
    return button(&app->ui, id, box_cut_right(row, box_height(*row), px(&app->ui, 2)), look);
}

static void show_caption(App *app, Exhibit *exhibit, int index, Box row) {
    const bool is_sound = exhibit->problem == NULL;
    const Button play = {.icon = "icons/play", .hint = TRANSLATABLE("Play it"), .fill = MINT};
    const Button bin = {.icon = "icons/bin", .hint = TRANSLATABLE("Delete"), .look = BUTTON_QUIET};
    const Button back = {.icon = "icons/undo", .hint = TRANSLATABLE("Bring it back")};
    if (exhibit->shelved.is_deleted) {
        if (corner_button(app, ID_AT("bring back", index), &row, back)) {
            set_deleted(app, exhibit, false);
        }
    } else if (is_sound) {
        if (corner_button(app, ID_AT("play exhibit", index), &row, play)) {
            making_play(app, exhibit->shelved.file.bytes);
        }
        if (!exhibit->is_example && corner_button(app, ID_AT("delete", index), &row, bin)) {
            set_deleted(app, exhibit, true);
        }
    }
    const char *title = is_sound ? exhibit->creation.now->scene.page.title : NULL;
    title = title ? say(&app->words, title) : exhibit->shelved.file.name;
    const Box old_clip = draw_clip(app->ui.draw, row);
    text_squeezed(&app->ui, box_inset(row, px(&app->ui, 6), 0), title,
                  strong(SIZE_SMALL_SENTENCE, ALIGN_LEFT));
    draw_unclip(app->ui.draw, old_clip);
}

// Off screen it only takes its place in the order of Tab.
static void show_exhibit(App *app, int index, Box box) {
    Ui *ui = &app->ui;
    Exhibit *exhibit = &app->gallery.all[index];
    const Touch touch = ui_area(ui, ID_AT("exhibit", index), box, AREA_FOCUS);
    if (!box_overlaps(box, ui->screen) && !touch.focused) {
        drop_picture(exhibit);
        return;
    }
    if (!exhibit->is_read) {
        read_exhibit(app, exhibit);
    }
    draw_outlined(ui, box, px(ui, 20), WHITE, touch.hovered || exhibit->is_open ? ACTION : LINE);
    Box room = box_inset(box, px(ui, PADDING), px(ui, PADDING));
    const Box row = box_cut_bottom(&room, ui_target(ui), px(ui, 6));
    draw_picture_of(app, exhibit, room);
    if (!is_saved(exhibit) || exhibit->is_open) {
        pill(ui, vec(room.x0, room.y0), box_inset(room, px(ui, 6), px(ui, 6)),
             say(&app->words,
                 is_saved(exhibit) ? TRANSLATABLE("in the workshop") : TRANSLATABLE("not saved")),
             strong(SIZE_LABEL, ALIGN_CENTRE), is_saved(exhibit) ? WHITE : BAD_TINT);
    }
    show_caption(app, exhibit, index, row);
    if (touch.tapped && exhibit->shelved.is_deleted) {
        set_deleted(app, exhibit, false);
    } else if (touch.tapped) {
        open_exhibit(app, exhibit);
    }
}

static void show_blank_card(App *app, Box box) {
    Ui *ui = &app->ui;
    const Touch touch = ui_area(ui, ID("new creation"), box, AREA_FOCUS);
    draw_outlined(ui, box, px(ui, 20), ACTION_TINT, touch.hovered ? ACTION : LINE);
    text_squeezed(ui, box_cut_bottom(&box, ui_target(ui) + px(ui, 2 * PADDING), 0),
                  say(&app->words, "New world"), strong(SIZE_SUBHEADING, ALIGN_CENTRE));
    const Vec2 centre = vec(box_centre(box).x, box_centre(box).y + px(ui, 14));
    draw_disc(ui->draw, centre, px(ui, 48), ACTION);
    draw_icon(ui->draw, "icons/plus", box_around(centre, px(ui, 56), px(ui, 56)), WHITE);
    if (touch.tapped) {
        making_start_new(app);
    }
}

static Section section_of(const Exhibit *exhibit) {
    return exhibit->is_example           ? SECTION_EXAMPLES
           : exhibit->shelved.is_deleted ? SECTION_DELETED
                                         : SECTION_OWN;
}

static void describe_section(Rows *rows, App *app, Section section, const char *heading) {
    Ui *ui = rows->ui;
    const float gap = px(ui, CARD_GAP);
    const float width = box_width(rows->room);
    const int columns = columns_that_fit(width, px(ui, LEAST_CARD_WIDTH), gap, MOST_COLUMNS);
    const float inner = (width + gap) / (float)columns - gap - 2 * px(ui, PADDING);
    const float height = roundf(inner * PICTURE_SHAPE) + ui_target(ui) + px(ui, 2 * PADDING + 6);
    Box row = {0};
    for (int i = BLANK_CARD, place = 0; i < app->gallery.count; i++) {
        if ((i == BLANK_CARD ? SECTION_OWN : section_of(&app->gallery.all[i])) != section) {
            continue;
        }
        if (place == 0) {
            rows_text(rows, heading, (TextStyle){SIZE_SUBHEADING, SOFT_INK, true, ALIGN_LEFT});
        }
        row = place % columns == 0 ? rows_take(rows, height) : row;
        const Box box = box_rounded(box_grid_part(row, columns, 1, gap, place++ % columns));
        if (rows->draws && i == BLANK_CARD) {
            show_blank_card(app, box);
        } else if (rows->draws) {
            show_exhibit(app, i, box);
        }
    }
}

static bool offer(Rows *rows, App *app, const char *name, Button look) {
    look.label = say(&app->words, look.label);
    return rows_button(rows, ID(name), look);
}

static void describe_buttons(Rows *rows, App *app) {
    const bool has_none = app->workshop.editing.creation.now == NULL;
    if (offer(rows, app, "leave gallery", (Button){TRANSLATABLE("Back"), .icon = "icons/back"})) {
        app_open_panel(app, PANEL_NONE);
    }
    if (offer(rows, app, "open file",
              (Button){TRANSLATABLE("Open a file"), .icon = "icons/folder"})) {
        share_pick_file(app_sharer(app));
    }
    if (offer(rows, app, "paste", (Button){TRANSLATABLE("Paste"), .icon = "icons/paste"})) {
        share_paste(app_sharer(app));
    }
    if (offer(rows, app, "copy",
              (Button){TRANSLATABLE("Copy as text"), "icons/copy", .disabled = has_none})) {
        making_copy(app);
    }
    if (offer(rows, app, "download",
              (Button){TRANSLATABLE("Download"), "icons/download", .disabled = has_none})) {
        making_download(app);
    }
}

static void describe_gallery(Rows *rows, void *data) {
    App *app = data;
    describe_buttons(rows, app);
    describe_section(rows, app, SECTION_OWN, say(&app->words, "Your creations"));
    describe_section(rows, app, SECTION_EXAMPLES, say(&app->words, "Examples to play and change"));
    describe_section(rows, app, SECTION_DELETED, say(&app->words, "In the bin"));
}

void gallery_show(App *app, Box box) {
    if (!app->gallery.is_listed) {
        list_exhibits(app);
    }
    rows_show(&app->ui, ID("gallery rows"), box, describe_gallery, app);
}
