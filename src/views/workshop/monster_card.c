// Shown: on the card where a child makes a monster (one short word on a tab).
#include "base/strings.h"
#include "content/formats/wild_file.h"
#include "ui/typing.h"
#include "views/instruments.h"
#include "views/instruments/controls.h"
#include "views/workshop/choices.h"
#include "views/workshop/map_edits.h"

#include <stdio.h>
#include <string.h>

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

static void set_sprite(const View *view, Node *kind, const Rig *rig) {
    const char *picture = rig->full.parts[0].picture;
    tree_set_text(edit_arena(view), kind, "sprite",
                  arena_copy(edit_arena(view), picture, strcspn(picture, "/")));
    tree_remove(kind, "hide");
}

// Colours and parts are for the picture that the child sees, be it the robot or a shy one's body.
static Node *edit_looks(const View *view) {
    Node *kind = edit_kind(view);
    if (chosen_rig(view) != &chosen_kind(view)->rig) {
        set_sprite(view, kind, chosen_rig(view));
    }
    return kind;
}

// The kind from the lessons that it comes from.
static int base_of(const View *view) {
    const Scene *scene = view->lab->scene;
    const char *name = chosen_kind(view)->name;
    for (const Node *own; (own = node_get(node_get(edit_tree(view), "kinds"), name)) != NULL;) {
        name = node_get(own, "based_on") ? node_get(own, "based_on")->text : "";
    }
    return names_find(bestiary_kinds(scene->bestiary), name);
}

static bool is_wild_kind(const View *view, const Kind *kind) {
    return view->lab->scene->bestiary->brains[kind->brain].table.is_wild;
}

// Only a shy monster has these, and its brain suits no other.
static void forget_nature(const View *view, Node *kind) {
    tree_remove(kind, "brain");
    for (Node *entry = tree_get(edit_tree(view), "monsters")->first; entry; entry = entry->next) {
        if (same_name(tree_get(entry, "kind")->text, kind->key)) {
            tree_remove(entry, "body");
            tree_remove(entry, "diet");
            tree_remove(entry, "needs");
        }
    }
}

static void change_species(const View *view, const Kind *base, const Kind *wanted) {
    Node *kind = edit_kind(view);
    tree_set_text(edit_arena(view), kind, "based_on", wanted->name);
    if (base != NULL && same_name(chosen_kind(view)->label, base->label)) {
        tree_set_text(edit_arena(view), kind, "label", wanted->label);
    }
    // These fit only the body that it had.
    tree_remove(kind, "sprite");
    tree_remove(kind, "hide");
    tree_remove(kind, "projectile");
    if (is_wild_kind(view, wanted) != is_wild_kind(view, chosen_kind(view))) {
        forget_nature(view, kind);
    }
    edit_commit(view);
}

static void describe_species(Rows *rows, const View *view) {
    const Kind *kinds = view->lab->scene->bestiary->kinds;
    const int base = base_of(view);
    const KindPick pick = kinds_describe(rows, view, base, false);
    if (pick.touch.tapped && pick.kind != base) {
        change_species(view, base >= 0 ? &kinds[base] : NULL, &kinds[pick.kind]);
    }
}

static void describe_nature(Rows *rows, const View *view) {
    static const Option BODIES[] = {{"climber", TRANSLATABLE("Climber")},
                                    {"digger", TRANSLATABLE("Digger")},
                                    {"swimmer", TRANSLATABLE("Swimmer")}};
    static const Option DIETS[] = {{"both", TRANSLATABLE("Eats both")},
                                   {"plants", TRANSLATABLE("Plants")},
                                   {"meat", TRANSLATABLE("Meat")}};
    if (!is_wild_kind(view, chosen_kind(view))) {
        return;
    }
    Node *monster = edit_monster(view);
    const bool has_new_body =
        options_describe(rows, view, monster, "body", BODIES, COUNT_OF(BODIES));
    if (options_describe(rows, view, monster, "diet", DIETS, COUNT_OF(DIETS)) || has_new_body) {
        Node *kind = edit_kind(view);
        const Node *body = node_get(monster, "body");
        if (has_new_body) {
            const int index = body ? names_find(body_names(), body->text) : BODY_CLIMBER;
            set_sprite(view, kind, &view->lab->scene->bestiary->bodies[index]);
        }
        share_nature(view, monster);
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
            Node *profile = tree_ensure(edit_arena(view), edit_kind(view), "profile", NODE_MAP);
            tree_set_number(edit_arena(view), profile, field->key, value);
            tree_remove(tree_get(edit_monster(view), "set"), field->key);
            edit_commit(view);
        }
    }
}

// A light row and a dark one, each ending in a grey. Yellow has to be lighter to look yellow.
static const char *swatch_text(const View *view, int index, Oklch *colour) {
    static const float HUE[HUES] = {25, 60, 100, 145, 215, 265, 330};
    const int column = index % (HUES + 1);
    const bool is_light = index <= HUES;
    *colour = column == HUES ? (Oklch){is_light ? 0.92f : 0.35f, 0, 0}
                             : (Oklch){!is_light          ? 0.58f
                                       : column == YELLOW ? 0.9f
                                                          : 0.78f,
                                       0.17f, HUE[column]};
    enum { LONGEST = 40 };
    char *text = arena_zeroed(&view->words->sentences, LONGEST);
    snprintf(text, LONGEST, "oklch(%d%% %g %g)", round_int(colour->lightness * 100), colour->chroma,
             colour->hue);
    return text;
}

static void describe_swatches(Rows *rows, const View *view, const char *key) {
    Ui *ui = view->ui;
    const Node *given =
        node_get(node_get(node_get(edit_tree(view), "kinds"), chosen_kind(view)->name), key);
    const Grid grid = grid_take(rows, SWATCHES, vec(44, 50));
    for (int i = 0; i < grid.count; i++) {
        Oklch colour;
        const char *text = swatch_text(view, i, &colour);
        const bool is_chosen = given != NULL && same_name(given->text, text);
        const Pick pick = pick_show(ui, ID_AT(key, i), grid, NULL, false);
        const float radius = box_width(pick.picture) / 2;
        draw_disc(ui->draw, box_centre(pick.picture), radius, is_chosen ? INK : LINE);
        draw_disc(ui->draw, box_centre(pick.picture), radius - px(ui, 2), oklch_to_colour(colour));
        if (is_chosen) {
            draw_verdict(ui, box_inset(pick.picture, radius * 0.45f, radius * 0.45f), true);
        }
        if (pick.touch.tapped && is_chosen) {
            tree_remove(edit_kind(view), key);
        } else if (pick.touch.tapped) {
            tree_set_text(edit_arena(view), edit_looks(view), key, text);
        }
        if (pick.touch.tapped) {
            edit_commit(view);
        }
    }
}

static void describe_colours(Rows *rows, const View *view) {
    rows_text(rows, say(view->words, "Skin"), strong(SIZE_SMALL_SENTENCE, ALIGN_LEFT));
    describe_swatches(rows, view, "skin");
    rows_text(rows, say(view->words, "Eyes"), strong(SIZE_SMALL_SENTENCE, ALIGN_LEFT));
    describe_swatches(rows, view, "eyes");
}

static const char *part_name(const Rig *rig, int part) {
    return last_part_of(rig->full.parts[part].picture);
}

static bool is_hidden(const Rig *rig, int part) {
    return (rig->full.hidden >> part & 1) != 0;
}

// A name hides every part that begins with it, so showing a flame also shows its tail.
static void switch_part(const View *view, const Rig *rig, int part) {
    Arena *arena = edit_arena(view);
    Node *list = tree_set(arena, edit_looks(view), "hide", tree_empty(arena, NODE_LIST));
    for (int i = 0; i < rig->full.count; i++) {
        const bool covers = starts_with(part_name(rig, part), part_name(rig, i));
        if (is_hidden(rig, part) ? is_hidden(rig, i) && !covers : is_hidden(rig, i) || i == part) {
            tree_append(list, tree_text(arena, part_name(rig, i)));
        }
    }
    edit_commit(view);
}

static void describe_parts(Rows *rows, const View *view) {
    describe_nature(rows, view);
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
        const Pick pick =
            pick_show(view->ui, ID_AT("part", i), grid, NULL, !is_hidden(rig, parts[i]));
        draw_still(view, rig, pick.picture, 0.88f);
        draw_still_part(view, rig, parts[i], pick.picture);
        if (pick.touch.tapped) {
            switch_part(view, rig, parts[i]);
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

// The last one stays, and a third takes the place of the first.
static void switch_attack(const View *view, Attacks old, int note, bool has_it) {
    Arena *arena = edit_arena(view);
    const AttackNotes notes = view->lab->scene->bestiary->attacks;
    Node *kind = edit_kind(view);
    Node *list = tree_set(arena, kind, "attacks", tree_empty(arena, NODE_LIST));
    for (int i = !has_it && old.count == MOST_ATTACKS; i < old.count; i++) {
        if (old.each[i].note != note) {
            tree_append(list, tree_text(arena, notes.all[old.each[i].note].name));
        }
    }
    if (!has_it || list->count == 0) {
        tree_append(list, tree_text(arena, notes.all[note].name));
    }
    tree_remove(kind, "projectile");
    edit_commit(view);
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
            switch_attack(view, attacks, i, has_it);
        }
    }
}

static void show_head(const View *view, Box box) {
    Ui *ui = view->ui;
    const Box portrait = box_cut_left(&box, box_height(box), px(ui, 12));
    draw_box(ui->draw, portrait, px(ui, SIZE_CORNER), view->lab->look->floor);
    draw_still(view, chosen_rig(view), box_inset(portrait, px(ui, 6), px(ui, 6)), 0);
    const char *name =
        text_field(ui, ID("monster name"), box_cut_top(&box, ui_target(ui), px(ui, 4)),
                   (TextField){say(view->words, chosen_kind(view)->label), say(view->words, "Name"),
                               MOST_NAME_LETTERS});
    if (name != NULL) {
        // A kind must have a label, and the reader takes an empty one for none.
        tree_set_text(edit_arena(view), edit_kind(view), "label", name[0] != '\0' ? name : " ");
        edit_commit(view);
    }
    const Field *field = &SETTING_FIELDS[SETTING_LEVEL];
    const Control control = {setting_term(SETTING_LEVEL), field->label, field->slider, false};
    double level = chosen_breed(view)->level;
    if (control_slider(view, ID("level"), box, &control, &level).changed) {
        tree_set_number(edit_arena(view), edit_monster(view), "level", level);
        edit_commit(view);
    }
}

static void describe_first_monster(Rows *rows, const View *view) {
    const KindPick pick = kinds_describe(rows, view, -1, true);
    if (pick.touch.tapped) {
        add_monster(view, pick.kind, roomiest_cell(view));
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
    if (node_first(node_get(edit_tree(view), "monsters")) == NULL) {
        drawers_show(view, "monster tab", box, &FIRST, 1, &(int){0});
        return;
    }
    const float head = max_float(px(ui, PORTRAIT_SIDE), 2 * ui_target(ui) + px(ui, 4));
    show_head(view, box_cut_top(&box, head, px(ui, 6)));
    drawers_show(view, "monster tab", box, DRAWERS, COUNT_OF(DRAWERS), &workshop->monster_tab);
}

const Instrument MONSTER_CARD = {"monster_card", TRANSLATABLE("Monster"),
                                 .show = monster_card_show};
