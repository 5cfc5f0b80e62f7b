#include "ui/mirror.h"

#include "base/names.h"
#include "base/strings.h"
#include "ui/draw_ops.h"

static float mirrored_x(Mirror mirror, float x) {
    return clamp_float(mirror.shift + (mirror.is_on ? -x : x), -DRAW_FARTHEST, DRAW_FARTHEST);
}

static Box mirrored_box(Mirror mirror, Box box) {
    return (Box){mirrored_x(mirror, mirror.is_on ? box.x1 : box.x0), box.y0,
                 mirrored_x(mirror, mirror.is_on ? box.x0 : box.x1), box.y1};
}

static Mirror backwards(Mirror mirror) {
    return (Mirror){mirror.is_on, mirror.is_on ? mirror.shift : -mirror.shift};
}

static Unturned turn(Ui *ui, Box box, bool is_on) {
    DrawList *list = ui->draw;
    const Unturned before = {list->mirror, list->clip, ui->screen};
    if (is_on != list->mirror.is_on) {
        // About a whole or half pixel, so that what is sharp stays sharp.
        const Mirror within = {true, roundf(box.x0 + box.x1)};
        list->mirror = (Mirror){is_on, mirrored_x(list->mirror, within.shift)};
        list->clip = mirrored_box(within, list->clip);
        ui->screen = mirrored_box(within, ui->screen);
    }
    return before;
}

void mirror_frame(Ui *ui, bool is_right_to_left) {
    ui->reads_leftwards = is_right_to_left;
    turn(ui, ui->screen, is_right_to_left);
}

Unturned mirror_keep(Ui *ui, Box box) {
    return turn(ui, box, false);
}

Unturned mirror_follow(Ui *ui, Box box) {
    return turn(ui, box, ui->reads_leftwards);
}

void mirror_end(Ui *ui, Unturned before) {
    ui->draw->mirror = before.mirror;
    ui->draw->clip = before.clip;
    ui->screen = before.screen;
}

bool mirror_is_on(const Ui *ui) {
    return ui->draw->mirror.is_on;
}

Box mirror_to_screen(const Ui *ui, Box box) {
    return is_plain(ui->draw->mirror) ? box : mirrored_box(ui->draw->mirror, box);
}

Box mirror_from_screen(const Ui *ui, Box box) {
    return is_plain(ui->draw->mirror) ? box : mirrored_box(backwards(ui->draw->mirror), box);
}

Vec2 mirror_point_from_screen(const Ui *ui, Vec2 point) {
    return box_centre(mirror_from_screen(ui, box_around(point, 0, 0)));
}

// The parts of a figure have to turn together. A picture that fills a box keeps its face, as it may
// have a sign on it, unless it points along the text.
static bool turns_round(const PictureOp *picture, const char *name) {
    const Names pointing =
        NAMES("icons/arrow", "icons/back", "icons/next", "icons/undo", "icons/redo", "icons/list");
    const bool fills_box = picture->pivot.x == 0 && picture->pivot.y == 0;
    return picture->degrees != 0 || names_find(pointing, name) >= 0 ||
           (!fills_box && !starts_with(name, "icons/"));
}

static void mirror_picture(Mirror mirror, PictureOp *picture, const char *name) {
    picture->at.x = mirrored_x(mirror, picture->at.x);
    if (mirror.is_on && turns_round(picture, name)) {
        picture->size.x = -picture->size.x;
        picture->degrees = degrees_wrap(-picture->degrees);
    } else if (mirror.is_on) {
        picture->pivot.x = 1 - picture->pivot.x;
    }
}

static void mirror_points(Mirror mirror, Vec2 *points, int count) {
    for (int i = 0; i < count; i++) {
        points[i].x = mirrored_x(mirror, points[i].x);
    }
}

void mirror_op(DrawList *list, Op *op) {
    const Mirror mirror = list->mirror;
    op->clip = mirrored_box(mirror, op->clip);
    switch (op->kind) {
    case OP_BOX:
        op->box.box = mirrored_box(mirror, op->box.box);
        break;
    case OP_POLYGON:
        mirror_points(mirror, list->points + op->polygon.first, op->polygon.count);
        break;
    case OP_STROKE:
        mirror_points(mirror, list->points + op->stroke.first, op->stroke.count);
        break;
    case OP_TEXT:
        op->text.at.x = mirrored_x(mirror, op->text.at.x + (mirror.is_on ? op->text.width : 0));
        break;
    case OP_PICTURE:
        mirror_picture(mirror, &op->picture, op_letters(list, op));
        break;
    }
}
