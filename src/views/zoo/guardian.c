// Shown: beside the stage, in a table that compares a guardian with a usual monster.
#include "views/instruments.h"
#include "views/numbers/readout.h"
#include "views/stage/layers.h"
#include "views/zoo/portrait.h"

static const ProfileField ROWS[] = {FIELD_HEALTH, FIELD_DAMAGE, FIELD_POISE, FIELD_COINS};

static const Monster *first_guardian(const World *world) {
    for (int i = 0; i < world->monster_count; i++) {
        if (world->monsters[i].guardian != GUARDIAN_NONE) {
            return &world->monsters[i];
        }
    }
    return NULL;
}

static void show_pair(const View *view, Box box, const Monster *guardian) {
    Ui *ui = view->ui;
    const Kind *kind = kind_at(view, guardian->kind);
    const Rig *rig = rig_of(view, kind);
    draw_box(ui->draw, box, px(ui, 10), view->lab->look->floor);
    draw_portrait(view, kind, box_inset(box_grid_part(box, 1, 2, 0, 0), px(ui, 12), px(ui, 12)), 0);
    const Pose pose = portrait_pose(view, rig, box_grid_part(box, 1, 2, 0, 1), 0.9f, 1);
    draw_guardian(view, rig, &pose, guardian->guardian);
}

static void promotion_show(const View *view, Box box) {
    Ui *ui = view->ui;
    const World *world = lab_world(view->lab);
    const Monster *guardian = first_guardian(world);
    if (guardian == NULL) {
        return;
    }
    const Bestiary *bestiary = view->lab->scene->bestiary;
    Breed usual = world->breeds[guardian->breed];
    usual.times = kind_at(view, guardian->kind)->times;
    const Profile before = breed_profile(&usual, &world->settings);
    show_pair(view, box_cut_left(&box, floorf(box_width(box) / 4), px(ui, SIZE_GAP)), guardian);
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        const ProfileField field = ROWS[i];
        const char *sum = words_fill(view->words, "{usual} × {times} → {result}",
                                     WITH(NUMBER("usual", before.of[field]),
                                          NUMBER("times", bestiary->guardian_times.of[field]),
                                          NUMBER("result", stat(world, guardian, field))));
        readout_row(ui, box_grid_part(box, 1, COUNT_OF(ROWS), px(ui, 5), i),
                    say(view->words, PROFILE_FIELDS[field].label), sum, NOTE_TINT);
    }
}

const Instrument PROMOTION = {"promotion", TRANSLATABLE("Guardian"), .show = promotion_show};
