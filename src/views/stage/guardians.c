// Draws guardians and their gates.
#include "sim/things.h"
#include "views/stage/layers.h"

static const float OPENING_SECONDS = 0.6f;
static const float DROP_SECONDS = 0.5f;
static const float COIN_SECONDS = 1.4f;

static const struct {
    Oklch skin;
    const char *badge;
} RANKS[] = {
    [GUARDIAN_DESCENT] = {{0.82f, 0.16f, 88}, "things/crown"},
    [GUARDIAN_SIDE] = {{0.74f, 0.17f, 350}, "things/star"},
};

void draw_guardian(const View *view, const Rig *rig, const Pose *pose, Guardian guardian) {
    DrawList *draw = view->ui->draw;
    const Colour colour = oklch_to_colour(RANKS[guardian].skin);
    Rig promoted = *rig;
    rig_tint(&promoted, TINT_SKIN, RANKS[guardian].skin);
    draw_disc(draw, pose->at, pose->cell * 0.62f, colour_faded(colour, 0.25f * (1 - pose->fade)));
    figure_draw(draw, &promoted, pose);
    const float height = pose->cell * (rig->view == RIG_VIEW_TOP ? 0.36f : 0.62f) + pose->lift;
    draw_picture(draw, (Picture){RANKS[guardian].badge, vec(pose->at.x, pose->at.y - height),
                                 vec(pose->cell * 0.42f, pose->cell * 0.42f), vec(0.5f, 0.5f),
                                 .fade = pose->fade, .wash = colour_faded(colour, 0.7f)});
}

static void draw_gate(const View *view, const Camera *camera, const Gate *gate) {
    const float open =
        gate->is_open ? ease(lab_since(view->lab, gate->opened_at) / OPENING_SECONDS) : 0;
    for (int y = (int)gate->box.y0; y < (int)gate->box.y1; y++) {
        for (int x = (int)gate->box.x0; x < (int)gate->box.x1; x++) {
            const Vec2 at = cell_centre((Cell){x, y});
            Picture bars = picture_at(
                camera, gate->is_door ? THINGS[THING_LOCKED_DOOR].picture : "things/gate-shut",
                vec(at.x, at.y - 0.6f * open), 1);
            bars.fade = open;
            draw_picture(view->ui->draw, picture_at(camera, "things/gate-open", at, 1));
            draw_picture(view->ui->draw, bars);
        }
    }
}

static void draw_loot(const View *view, const Camera *camera, const Actor *guardian) {
    const Lab *lab = view->lab;
    const float size = ease(lab_since(lab, guardian->hurt_at) / DROP_SECONDS);
    const char *chest = guardian->is_looted ? "things/chest-open" : "things/chest";
    draw_picture(view->ui->draw, picture_at(camera, chest, guardian->at, size));
    const float risen = lab_since(lab, guardian->looted_at) / COIN_SECONDS;
    if (guardian->is_looted && risen < 1) {
        const Vec2 at = vec(guardian->at.x, guardian->at.y - 1.1f - 0.6f * ease(risen));
        const float coins = stat(lab_world(lab), guardian, FIELD_COINS);
        draw_picture(view->ui->draw,
                     picture_at(camera, "things/coin", vec(at.x - 0.4f, at.y), 0.5f));
        draw_caption(view, camera, to_screen(camera, vec(at.x + 0.35f, at.y)),
                     words_fill(view->words, "+{n}", WITH(NUMBER("n", coins))), GOLD);
    }
}

void draw_gates(const View *view, const Camera *camera) {
    const World *world = lab_world(view->lab);
    for (int i = 0; i < world->gate_count; i++) {
        draw_gate(view, camera, &world->gates[i]);
    }
    for (int i = 0; i < world->monster_count; i++) {
        if (world->monsters[i].guardian != GUARDIAN_NONE && is_beaten(&world->monsters[i])) {
            draw_loot(view, camera, &world->monsters[i]);
        }
    }
}
