// The workshop's card for a monster's look and numbers.
// Shown: on the card where a child makes a monster (one short word on a tab).
#include "ui/typing.h"
#include "views/colour_names.h"
#include "views/instruments.h"
#include "views/instruments/controls.h"
#include "views/workshop/choices.h"

enum {
    MOST_NAME_LETTERS = 16,
    PORTRAIT_SIDE = 100,
    HUES = 7,
    YELLOW = 2,
    SWATCHES = 2 * (HUES + 1)
};

static const Kind *chosen_kind(const View *view) {
    return kind_of(view->lab->scene, lab_monster(view->lab));
}

static const Breed *chosen_breed(const View *view) {
    return &lab_world(view->lab)->breeds[lab_monster(view->lab)->breed];
}

static const Rig *chosen_rig(const View *view) {
    return monster_rig(view, lab_world(view->lab), lab_monster(view->lab));
}

static void describe_species(Rows *rows, const View *view) {
    const int species = species_of(lab_subject(view->lab));
    const KindPick pick = kinds_describe(rows, view, species, false);
    if (pick.touch.tapped && pick.kind != species) {
        set_species(lab_subject(view->lab), pick.kind);
        edit_commit(view);
    }
}

static void describe_numbers(Rows *rows, const View *view) {
    Ui *ui = view->ui;
    for (int i = 0; i < FIELD_COUNT; i++) {
        const Field *field = &PROFILE_FIELDS[i];
        const Box box = rows_take(rows, max_float(ui_target(ui), px(ui, 50)));
        const Control control = {field_term((ProfileField)i), field->label, field->slider, false};
        double value = chosen_breed(view)->base.of[i];
        if (rows->draws &&
            control_slider(view, ID_AT("number", i), box, &control, &value).changed) {
            set_profile_number(lab_subject(view->lab), (ProfileField)i, value);
            edit_commit(view);
        }
    }
}

// A light row and a dark one, each ending in a grey. Yellow has to be lighter to look yellow.
static Oklch swatch_colour(int index) {
    static const float HUE[HUES] = {25, 60, 100, 145, 215, 265, 330};
    const int column = index % (HUES + 1);
    const bool is_light = index <= HUES;
    if (column == HUES) {
        return (Oklch){is_light ? 0.92f : 0.35f, 0, 0};
    }
    return (Oklch){!is_light ? 0.58f : column == YELLOW ? 0.9f : 0.78f, 0.17f, HUE[column]};
}

static void describe_swatches(Rows *rows, const View *view, const char *name, Dye dye) {
    Ui *ui = view->ui;
    const Grid grid = grid_take(rows, SWATCHES, vec(44, 50));
    for (int i = 0; i < grid.count; i++) {
        const Oklch colour = swatch_colour(i);
        const bool is_chosen = has_dye(lab_subject(view->lab), dye, colour);
        const Pick pick = pick_show(ui, ID_AT(name, i), grid, NULL, false);
        MEAN(ui, ID_AT(name, i), .name = say_colour_name(view->words, oklch_to_colour(colour)),
             .is_on = is_chosen);
        const float radius = box_width(pick.picture) / 2;
        draw_disc(ui->draw, box_centre(pick.picture), radius, is_chosen ? INK : LINE);
        draw_disc(ui->draw, box_centre(pick.picture), radius - px(ui, 2), oklch_to_colour(colour));
        if (is_chosen) {
            draw_verdict(ui, box_inset(pick.picture, radius * 0.45f, radius * 0.45f), true);
        }
        if (pick.touch.tapped) {
            switch_dye(lab_subject(view->lab), chosen_rig(view), dye, colour);
            edit_commit(view);
        }
    }
}

static void describe_colours(Rows *rows, const View *view) {
    rows_text(rows, say(view->words, "Skin"), strong(SIZE_SMALL_SENTENCE, ALIGN_LEFT));
    describe_swatches(rows, view, "skin", DYE_SKIN);
    rows_text(rows, say(view->words, "Eyes"), strong(SIZE_SMALL_SENTENCE, ALIGN_LEFT));
    describe_swatches(rows, view, "eyes", DYE_EYES);
}

static void describe_parts(Rows *rows, const View *view) {
    if (has_needs(lab_world(view->lab), lab_monster(view->lab))) {
        option_describe(rows, view, OPTION_BODY);
        option_describe(rows, view, OPTION_DIET);
    }
    const Rig *rig = chosen_rig(view);
    int parts[RIG_MOST_PARTS] = {0};
    int count = 0;
    for (int i = rig->full.count - 1; i >= 0; i--) {
        if (rig->full.parts[i].when == 0) {
            parts[count++] = i;
        }
    }
    const Grid grid = grid_take(rows, count, vec(96, 96));
    for (int i = 0; i < grid.count; i++) {
        const Pick pick = pick_show(view->ui, ID_AT("part", i), grid, NULL,
                                    (rig->full.hidden >> parts[i] & 1) == 0);
        draw_portrait(view, rig, pick.picture, STANDS_STILL, 0.88f);
        Rig part = *rig;
        part.full.hidden = ~(UINT64_C(1) << parts[i]);
        part.shadow = NULL;
        draw_portrait(view, &part, pick.picture, STANDS_STILL, 0);
        if (pick.touch.tapped) {
            switch_part(lab_subject(view->lab), rig, parts[i]);
            edit_commit(view);
        }
    }
}

// The shape of its danger zone, or what it shoots.
static void draw_attack(const View *view, const AttackNote *note, Box box) {
    DrawList *draw = view->ui->draw;
    const Attack *attack = &note->attack;
    const Vec2 centre = box_centre(box);
    const float radius = box_width(box) * 0.46f;
    const Vec2 left = vec(centre.x - radius, centre.y);
    const Vec2 right = vec(centre.x + radius, centre.y);
    if (note->picture != NULL) {
        draw_icon(draw, note->picture, box, 0);
    } else if (attack->style == STYLE_SWING) {
        draw_disc(draw, centre, radius, TRACK);
        draw_pie(draw, centre, radius * (0.5f + attack->reach / 2), -attack->angle / 2,
                 attack->angle, DANGER);
        draw_disc(draw, centre, radius * 0.25f, INK);
        if (note->spins) {
            draw_icon(draw, "icons/restart", box_inset(box, radius * 0.3f, radius * 0.3f), WHITE);
        }
    } else if (attack->style == STYLE_LEAP) {
        draw_disc(draw, vec_mix(centre, right, 0.5f), radius * 0.5f, DANGER);
        draw_arc(draw, vec_mix(left, centre, 0.75f), radius * 0.75f, 180, 180,
                 (Stroke){.colour = INK, .width = radius * 0.16f, .gap = radius * 0.32f});
    } else {
        const Colour colour =
            attack->style == STYLE_RAM ? DANGER : colour_mix(note->beam, INK, 0.3f);
        draw_arrow(draw, (Vec2[]){left, right}, 2,
                   (Stroke){.colour = colour, .width = radius * (0.1f + 0.14f * attack->width)});
    }
}

static void describe_attacks(Rows *rows, const View *view) {
    const AttackNotes notes = view->lab->scene->bestiary->attacks;
    const Attacks attacks = chosen_kind(view)->attacks;
    const Grid grid = grid_take(rows, notes.count, vec(128, 78));
    for (int i = 0; i < grid.count; i++) {
        bool has_it = false;
        for (int slot = 0; slot < attacks.count; slot++) {
            has_it |= attacks.each[slot].note == i;
        }
        const Pick pick = pick_show(view->ui, ID_AT("attack", i), grid,
                                    say(view->words, notes.all[i].label), has_it);
        draw_attack(view, &notes.all[i], pick.picture);
        if (pick.touch.tapped) {
            switch_attack(lab_subject(view->lab), i);
            edit_commit(view);
        }
    }
}

static void show_head(const View *view, Box box) {
    Ui *ui = view->ui;
    const Box portrait = box_cut_left(&box, box_height(box), px(ui, 12));
    draw_box(ui->draw, portrait, px(ui, SIZE_CORNER), view->lab->look->floor);
    draw_portrait(view, chosen_rig(view), box_inset(portrait, px(ui, 6), px(ui, 6)), STANDS_STILL,
                  0);
    const int species = species_of(lab_subject(view->lab));
    const bool is_unnamed =
        species >= 0 &&
        same_name(chosen_kind(view)->label, view->lab->scene->bestiary->kinds[species].label);
    const char *name =
        text_field(ui, ID("monster name"), box_cut_top(&box, ui_target(ui), px(ui, 4)),
                   (TextField){say(view->words, chosen_kind(view)->label), say(view->words, "Name"),
                               MOST_NAME_LETTERS, .is_suggestion = is_unnamed});
    if (name != NULL) {
        set_kind_name(lab_subject(view->lab), name);
        edit_commit(view);
    }
    const Field *field = &SETTING_FIELDS[SETTING_LEVEL];
    const Control control = {setting_term(SETTING_LEVEL), field->label, field->slider, false};
    double level = chosen_breed(view)->level;
    if (control_slider(view, ID("level"), box, &control, &level).changed) {
        set_level(lab_subject(view->lab), level);
        edit_commit(view);
    }
}

static void describe_first_monster(Rows *rows, const View *view) {
    const KindPick pick = kinds_describe(rows, view, -1, true);
    if (pick.touch.tapped) {
        Creation *creation = lab_creation(view->lab);
        add_monster(creation, pick.kind, roomiest_cell(creation));
        edit_commit(view);
    }
}

static void monster_card_show(const View *view, Box box) {
    static const Drawer DRAWERS[] = {{TRANSLATABLE("Colours"), describe_colours},
                                     {TRANSLATABLE("Species"), describe_species},
                                     {TRANSLATABLE("Numbers"), describe_numbers},
                                     {TRANSLATABLE("Parts"), describe_parts},
                                     {TRANSLATABLE("Attacks"), describe_attacks}};
    static const Drawer FIRST = {TRANSLATABLE("Pick a monster"), describe_first_monster};
    Ui *ui = view->ui;
    Workshop *workshop = workshop_of(view->lab);
    if (workshop == NULL) {
        return;
    }
    if (piece_count(lab_creation(view->lab), PIECE_MONSTER) == 0) {
        drawers_show(view, "monster tab", box, &FIRST, 1, &(int){0});
        return;
    }
    const float head = max_float(px(ui, PORTRAIT_SIDE), 2 * ui_target(ui) + px(ui, 4));
    show_head(view, box_cut_top(&box, head, px(ui, 6)));
    drawers_show(view, "monster tab", box, DRAWERS, COUNT_OF(DRAWERS), &workshop->monster_tab);
}

const Instrument MONSTER_CARD = {"monster_card", TRANSLATABLE("Monster"), .show = monster_card_show,
                                 .is_words = true};
