// The species in the parade: who is next, how it attacks, and who has been dodged.
// Shown: beside the stage, where the nine species are met one by one.
#include "chapters/zoo/rules/parade.h"
#include "views/instruments.h"
#include "views/portrait.h"
#include "views/stage/layers.h"

enum { COLUMNS = 5, GAP = 5 };

static const char *say_attack(const View *view, const Attack *attack) {
    static const char *const WITH_EFFECT[EFFECT_COUNT] = {
        [EFFECT_BURNING] = TRANSLATABLE("{attack} (it burns)"),
        [EFFECT_SLOWED] = TRANSLATABLE("{attack} (it slows you)"),
        [EFFECT_FALLEN] = TRANSLATABLE("{attack} (you fall)"),
    };
    const char *name = say(view->words, attack_note(view, attack)->label);
    return attack->effect == EFFECT_NONE
               ? name
               : say_with(view->words, WITH_EFFECT[attack->effect], WITH(TEXT("attack", name)));
}

static const char *advice_for(const Attack *attack) {
    switch (attack->style) {
    case STYLE_RAM:
        return TRANSLATABLE("Step to the side, out of its lane!");
    case STYLE_LEAP:
        return TRANSLATABLE("Run out of the circle before it lands!");
    case STYLE_SHOT:
        return TRANSLATABLE("Step aside when the cross snaps shut!");
    case STYLE_SWING:
        break;
    }
    return TRANSLATABLE("Run away as soon as the floor turns red!");
}

static void show_card(const View *view, Box box) {
    const Actor *monster = lab_monster(view->lab);
    const Attacks *attacks = &lab_world(view->lab)->breeds[monster->breed].attacks;
    const char *list = say_attack(view, &attacks->each[0]);
    for (int i = 1; i < attacks->count; i++) {
        list = words_join(view->words, list, ", ", say_attack(view, &attacks->each[i]));
    }
    const char *name = say(view->words, kind_at(view, monster->kind)->label);
    const char *advice = say(view->words, advice_for(&attacks->each[attacks->count - 1]));
    text_squeezed(view->ui, draw_note(view->ui, box, NOTE_TINT),
                  words_fill(view->words, "**{name}**\n{list}\n**{advice}**",
                             WITH(TEXT("name", name), TEXT("list", list), TEXT("advice", advice))),
                  centred(SIZE_SENTENCE));
}

static void show_species(const View *view, Box tile, int index) {
    Ui *ui = view->ui;
    const Parade *toy = view_toy(view);
    const World *world = lab_world(view->lab);
    const Kind *kind = kind_at(view, toy->kinds[index]);
    if (portrait_button(view, ID_AT("species", index), tile, say(view->words, kind->label),
                        toy->turn == index + 1)) {
        lab_set_toy(view->lab, &toy->turn, index + 1);
    }
    draw_portrait(view, rig_of(view, kind), tile, index, 0);
    if (parade_is_dodged(world, index)) {
        const float side = px(ui, 26);
        draw_verdict(ui, box_at(tile.x1 - side - px(ui, 3), tile.y0 + px(ui, 3), side, side), true);
    }
}

static void species_show(const View *view, Box box) {
    if (lab_world(view->lab)->monster_count == 0) {
        return;
    }
    Ui *ui = view->ui;
    const Parade *toy = view_toy(view);
    const int count = toy->count;
    const int rows = count / COLUMNS + 1;
    show_card(view, box_cut_bottom(&box, max_float(px(ui, 100), floorf(box_height(box) * 0.33f)),
                                   px(ui, SIZE_GAP)));
    for (int i = 0; i < count; i++) {
        show_species(view, box_grid_part(box, COLUMNS, rows, px(ui, GAP), i), i);
    }
    const float dodged = (float)lab_world(view->lab)->tally.kinds_dodged;
    text_in_box(ui, box_grid_part(box, COLUMNS, rows, px(ui, GAP), count),
                words_fill(view->words, "{dodged} / {count}",
                           WITH(NUMBER("dodged", dodged), NUMBER("count", count))),
                strong(SIZE_HEADING, ALIGN_CENTRE));
}

// Those that wait for their turn watch from the top wall, and those that were dodged smile.
static void draw_audience(const View *view, const Camera *camera) {
    const Parade *toy = view_toy(view);
    const World *world = lab_world(view->lab);
    const int count = toy->count;
    for (int i = 0; i < count; i++) {
        const Vec2 at = vec((float)(world->map.width - count + 1) / 2 + (float)i, 0.5f);
        const Box seat = square_at(camera, at, 0.94f);
        draw_box(view->ui->draw, seat, camera->cell / 5,
                 colour_mix(view->lab->look->floor, NIGHT, 0.5f));
        if (i + 1 != toy->turn) {
            const Rig *rig = rig_of(view, kind_at(view, toy->kinds[i]));
            Pose pose = portrait_pose(view, rig, seat, 1, i);
            pose.pace = pose.walked = 0;
            pose.facing = 90;
            pose.look = vec_unit(vec_sub(hero_position(view->lab), at));
            pose.mood = parade_is_dodged(world, i) ? MOOD_HAPPY : MOOD_CALM;
            figure_draw(view->ui->draw, rig, &pose);
        }
    }
}

const Instrument SPECIES_PARADE = {"species", TRANSLATABLE("All nine"), .show = species_show,
                                   .mark_stage = draw_audience, .toy = "parade"};
