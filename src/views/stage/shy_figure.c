// Draws the shy monster as it climbs, digs or swims, and its noises.
// Shown: beside the shy monster, for a noise that it makes.
#include "sim/wild/needs.h"
#include "sim/wild/sky.h"
#include "views/stage/layers.h"

#define DEEP_WATER OPAQUE(0x2f7fc1)

static const float NOISE_SECONDS = 0.75f;
static const float STARTLE_SECONDS = 0.35f;
static const float GROUND = 0.3f; // cells below its position: the rim of a hole, or the waterline

static Mood mood_of(const World *world, const Actor *monster) {
    const Wildling *self = wildling_of(world, monster);
    if (self->deed == DEED_SLEEP) {
        return MOOD_DIZZY;
    }
    if (is_fighting(world, monster)) {
        return MOOD_HUNTING;
    }
    if (self->noise == NOISE_SCREECH && seconds_of(world->tick - self->noise_at) < NOISE_SECONDS) {
        return MOOD_HURT;
    }
    const bool enjoys =
        self->deed == DEED_MUNCH || self->deed == DEED_NIBBLE || self->deed == DEED_SIP;
    return enjoys ? MOOD_HAPPY : MOOD_CALM;
}

// The climber sits up and uses its hands. The others put their heads down.
static void pose_deed(const View *view, const World *world, const Actor *monster, Pose *pose) {
    const Deed deed = wildling_of(world, monster)->deed;
    const bool has_hands = nature_of(world, monster)->body == BODY_CLIMBER;
    const float seconds = lab_seconds(view->lab);
    if (deed == DEED_DIG || deed == DEED_PICK) {
        pose->strike = fabsf(wave(seconds * (deed == DEED_DIG ? 2.5f : 1))) * 0.7f;
    } else if (deed == DEED_STRUGGLE) {
        pose->spin = 9 * wave(idle_seconds(view) * 2.5f);
    } else if (deed == DEED_SIP || deed == DEED_NIBBLE || (deed == DEED_MUNCH && !has_hands)) {
        const Vec2 ahead = vec_from_degrees(pose->facing);
        pose->spin = ahead.x * (16 + 5 * wave(seconds * 1.5f));
        pose->at = vec_along(pose->at, ahead, deed == DEED_SIP ? 0.25f * pose->cell : 0);
    } else if (is_doing(world, monster, ACTION_CLIMB)) {
        pose->pace = 1;
        pose->walked = seconds * 1.5f;
    } else if (is_doing(world, monster, ACTION_HIDE) && monster->is_done) {
        pose->wind_up = 0.8f;
    }
}

static void draw_carried(DrawList *draw, const World *world, const Actor *monster,
                         const Pose *pose) {
    static const float BELOW[BODY_COUNT] = {
        [BODY_CLIMBER] = 0.2f, [BODY_DIGGER] = 0.44f, [BODY_SWIMMER] = 0.16f};
    const Wildling *self = wildling_of(world, monster);
    if (self->carried != FOOD_NONE) {
        const float left = self->deed == DEED_MUNCH
                               ? min_float(1, 0.4f + self->needs[NEED_HUNGER] / FULL_NEED)
                               : 1;
        const Vec2 at = vec(pose->at.x, pose->at.y - pose->lift +
                                            pose->cell * BELOW[nature_of(world, monster)->body]);
        const float side = roundf(pose->cell * 0.5f * left);
        draw_icon(draw, food_picture(self->carried), box_around(at, side, side), 0);
    }
}

// What lies below the ground, or below the water, is cut off.
static void draw_sunk(const View *view, const Camera *camera, const Rig *rig, Pose pose,
                      float depth) {
    Box above = camera->frame;
    above.y1 = pose.at.y + GROUND * pose.cell;
    pose.at.y += depth * pose.cell;
    const Box old_clip = draw_clip(view->ui->draw, above);
    figure_draw(view->ui->draw, rig, &pose);
    draw_unclip(view->ui->draw, old_clip);
}

static void put(const View *view, const Pose *pose, const char *name, Vec2 shift, float cells,
                Colour wash) {
    draw_picture(view->ui->draw, (Picture){name, vec_along(pose->at, shift, pose->cell),
                                           vec(cells * pose->cell, cells * pose->cell),
                                           vec(0.5f, 0.5f), .fade = pose->fade, .wash = wash});
}

static void draw_in_water(const View *view, const Camera *camera, const Rig *rig, Pose pose,
                          float depth) {
    if (depth < 0.5f) {
        draw_sunk(view, camera, rig, pose, depth * 0.5f);
        put(view, &pose, "things/ripple", vec(0, GROUND), 0.9f, 0);
        return;
    }
    const float risen = fmodf(pose.seconds / 2.6f, 1);
    pose.wash = colour_faded(DEEP_WATER, 0.55f * depth);
    figure_draw(view->ui->draw, rig, &pose);
    put(view, &pose, "wild/bubble", vec(0.3f, -0.2f - 0.5f * risen), 0.25f, 0);
}

static void draw_in_its_place(const View *view, const Camera *camera, const World *world,
                              const Actor *monster, Pose *pose) {
    const Wildling *self = wildling_of(world, monster);
    const Rig *rig = monster_rig(view, world, monster);
    const Tile tile = map_tile(&world->map, cell_at(monster->at));
    const Colour shade = dusk_wash(world);
    if (self->deed == DEED_TUNNEL) {
        put(view, pose, "wild/mound", vec(0, 0.1f + 0.03f * wave(pose->walked * 3)), 1, shade);
    } else if (tile == TILE_WATER) {
        draw_in_water(view, camera, rig, *pose, -self->height);
    } else if (self->height < 0) {
        put(view, pose, "wild/hole", vec(0, 0.2f), 1.15f, 0);
        draw_sunk(view, camera, rig, *pose, -0.14f * self->height);
    } else {
        pose->lift = self->height * (TREE_HEIGHT + 0.1f) * camera->cell;
        pose->wash = tile == TILE_CAVE && pose->wash == 0 ? colour_faded(NIGHT, 0.35f) : pose->wash;
        figure_draw(view->ui->draw, rig, pose);
        if (tile == TILE_BUSH || self->height >= 1) {
            put(view, pose, "wild/bush", vec(-0.24f, 0.4f - pose->lift / pose->cell), 0.62f, shade);
            put(view, pose, "wild/bush", vec(0.24f, 0.4f - pose->lift / pose->cell), 0.62f, shade);
        }
    }
}

static void draw_trap(const View *view, const Pose *pose, Hold hold) {
    if (hold == HOLD_ROPE) {
        put(view, pose, "wild/rope", vec(0.1f, 0.38f), 0.85f, 0);
    } else if (hold == HOLD_BASKET) {
        put(view, pose, "wild/basket-shut", vec(pose->spin / 200, -0.55f), 1.5f, 0);
    } else if (hold == HOLD_CAGE) {
        put(view, pose, "wild/cage-shut", vec(0, -0.15f), 1.6f, 0);
    }
}

void draw_shy_figure(const View *view, const Camera *camera, const Actor *monster, Pose pose) {
    const World *world = lab_world(view->lab);
    const Wildling *self = wildling_of(world, monster);
    const float startled = lab_since(view->lab, monster->last_switch.tick) / STARTLE_SECONDS;
    pose.cell *= 1.15f;
    pose.mood = pose.mood == MOOD_HURT ? MOOD_HURT : mood_of(world, monster);
    pose.startle = is_hunting(world, monster) && startled < 1 ? wave(startled / 2) : 0;
    pose_deed(view, world, monster, &pose);
    draw_in_its_place(view, camera, world, monster, &pose);
    draw_carried(view->ui->draw, world, monster, &pose);
    draw_trap(view, &pose, self->hold);
    const float above = -pose.lift / pose.cell;
    if (self->deed == DEED_SLEEP) {
        put(view, &pose, "wild/zzz", vec(0.6f, above - 0.25f + 0.06f * wave(pose.seconds / 2.6f)),
            0.6f, 0);
    } else if (is_fighting(world, monster)) {
        const float puffed = fmodf(pose.seconds * 1.5f, 1);
        pose.fade = puffed;
        put(view, &pose, "wild/puff",
            vec_scale(vec_from_degrees(pose.facing), 0.45f + 0.4f * puffed), 0.35f, 0);
    }
}

// Only a hero nearby hears it. Where there is no hero, the child listens in.
void draw_noise(const View *view, const Camera *camera, const Actor *monster) {
    static const struct {
        const char *word;
        Colour colour;
        float cells;
    } NOISES[NOISE_COUNT] = {
        [NOISE_SCREECH] = {TRANSLATABLE("Eeek!"), OPAQUE(0xffc2c8), 2.2f},
        [NOISE_MUNCH] = {TRANSLATABLE("munch, munch"), GOLD, 1.2f},
        [NOISE_DIG] = {TRANSLATABLE("scrape, scrape"), OPAQUE(0xf0cfa0), 1.4f}};
    const World *world = lab_world(view->lab);
    const Wildling *self = wildling_of(world, monster);
    const float share = lab_since(view->lab, self->noise_at) / NOISE_SECONDS;
    if (share >= 1 || (world->hero.is_present && !hero_is_in_earshot(world, monster->at))) {
        return;
    }
    const Vec2 at = to_screen(camera, monster_position(view->lab, monster));
    const float spread = view->ui->comfort.is_calm ? 0.4f : share;
    const Colour colour = NOISES[self->noise].colour;
    for (int ring = 0; ring < 2; ring++) {
        const float cells = mix_float(0.6f, NOISES[self->noise].cells, spread) + 0.2f * (float)ring;
        draw_ring(view->ui->draw, at, cells * camera->cell, camera_line(camera, 3),
                  colour_faded(colour, 1 - spread));
    }
    const bool is_label_below = world->hero.is_present && label_side(view, monster) > 0;
    draw_caption(view, camera, vec(at.x, at.y + camera->cell * (is_label_below ? -0.9f : 0.95f)),
                 say(view->words, NOISES[self->noise].word), colour);
}
