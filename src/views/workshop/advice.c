// What a child cannot see for themselves: that the world which they have built cannot be won.
// Shown: on top of the workshop's stage, in one line (keep it short).
#include "content/edits/brain_edits.h"
#include "content/edits/monster_edits.h"
#include "sim/gates.h"
#include "sim/regions.h"
#include "sim/snapshot.h"
#include "views/workshop/goal_offers.h"
#include "views/workshop/workshop.h"

#include <stdlib.h>

// As of one version of the creation, since flooding a large map takes too long for every frame.
typedef struct {
    uint64_t version;
    const char *english;
} Advice;

static void open_gate(World *world, int index) {
    const Box box = world->gates[index].box;
    for (Cell cell = cell_at(vec(box.x0, box.y0)); cell.y < (int)box.y1; cell.y++) {
        for (cell.x = (int)box.x0; cell.x < (int)box.x1; cell.x++) {
            map_set(&world->map, cell, TILE_FLOOR);
        }
    }
}

static bool can_reach(const World *world, const Regions *regions, Vec2 place) {
    return regions_join(regions, cell_at(world->hero.home), cell_at(place));
}

// One bit for each gate that has a guardian, either any or one that the hero cannot get to.
static unsigned kept_gates(const World *world, const Regions *out_of_reach) {
    unsigned gates = 0;
    for (int i = 0; i < world->monster_count; i++) {
        const Actor *monster = &world->monsters[i];
        if (monster->guardian != GUARDIAN_NONE &&
            (out_of_reach == NULL || !can_reach(world, out_of_reach, monster->home))) {
            const int32_t gate = gate_nearest(world, monster->home);
            gates |= gate == NO_GATE ? 0 : 1U << gate;
        }
    }
    return gates;
}

// Plays it through: a gate opens once all its guardians can be got at.
static bool has_guardian_behind_gate(World *world) {
    Regions *regions = memory_zeroed(sizeof *regions);
    unsigned shut = kept_gates(world, NULL);
    for (const Thing *thing = world->things; thing < world->things + world->thing_count; thing++) {
        if (thing->gate != NO_GATE) { // a key or a plate opens it
            open_gate(world, thing->gate);
        }
    }
    for (unsigned before = 0; shut != before;) {
        before = shut;
        regions_label(regions, &world->map);
        shut = kept_gates(world, regions);
        for (int i = 0; i < world->gate_count; i++) {
            if ((before & ~shut) >> i & 1) {
                open_gate(world, i);
            }
        }
    }
    for (int i = 0; i < world->gate_count; i++) {
        open_gate(world, i);
    }
    regions_label(regions, &world->map);
    const bool is_behind = (shut & ~kept_gates(world, regions)) != 0;
    free(regions);
    return is_behind;
}

static const char *advice_on_goals(const Creation *creation, const World *start) {
    for (const GoalOffer *offer = HERO_GOALS; offer < HERO_GOALS + HERO_GOAL_COUNT; offer++) {
        if (goal_asking(creation, &offer->goal, NOBODY) >= 0 &&
            !goal_is_possible(offer, creation, start)) {
            return offer->advice;
        }
    }
    for (int i = 0; i < start->challenge.goal_count; i++) {
        const int monster = goal_monster(&start->challenge.goals[i]);
        if (monster >= start->monster_count) {
            return TRANSLATABLE("A goal is about a monster that is not here.");
        }
        const GoalOffer *leaving = &MONSTER_GOALS[GOAL_IT_LEAVES];
        if (goal_asking(creation, &leaving->goal, monster) == i &&
            !goal_is_possible(leaving, creation, start)) {
            return leaving->advice;
        }
    }
    return NULL;
}

// The first monster that has a route and no state to walk it in, or NOBODY.
static int with_idle_route(const World *world) {
    for (int i = 0; i < world->monster_count; i++) {
        const Brain *brain = brain_of(world, &world->monsters[i]);
        bool patrols = world->monsters[i].corner_count == 0;
        for (int state = 0; !patrols && state < brain->state_count; state++) {
            patrols = brain->actions[state] == ACTION_PATROL;
        }
        if (!patrols) {
            return i;
        }
    }
    return NOBODY;
}

static void offer_patrol(const View *view, Box stage) {
    Ui *ui = view->ui;
    Lab *lab = view->lab;
    const int idle = with_idle_route(lab_world(lab));
    if (idle == NOBODY) {
        return;
    }
    const bool is_guardian = lab_world(lab)->monsters[idle].guardian != GUARDIAN_NONE;
    // TRANSLATORS: {who} is a monster's name, or its kind with no article.
    const char *english = is_guardian ? TRANSLATABLE("{who}: patrol instead of guarding")
                                      : TRANSLATABLE("{who}: walk the route");
    const Button look = {say_about(view, english, idle), "icons/play", .look = BUTTON_PRIMARY,
                         .once = true};
    const float width = min_float(button_width(ui, look), box_width(stage));
    if (button(ui, ID("walk route"),
               box_at(box_centre(stage).x - width / 2, stage.y0, width, ui_target(ui)), look)) {
        const Subject subject = {lab_creation(lab), idle};
        if (is_guardian) { // it gets its kind's brain back, and that is the one to change
            set_guardian(subject, GUARDIAN_NONE);
            edit_commit(view);
            set_on_patrol(subject, true);
            edit_commit(view);
        }
        if (with_idle_route(lab_world(lab)) == idle) {
            wire_patrol(subject);
            edit_commit(view);
        }
        lab->chosen = idle;
    }
}

// A puzzle's starting brain may lack anything, and it needs no hero.
static const char *find_advice(const Creation *creation) {
    World *start = world_restored(creation->now->scene.snapshot);
    const bool is_puzzle = creation->now->whole.puzzle != NULL;
    const char *advice = advice_on_goals(creation, start);
    if (advice == NULL &&
        things_of_kind(creation, "locked_door") > things_of_kind(creation, "key")) {
        advice = TRANSLATABLE("Each locked door needs a key of its own.");
    }
    if (advice == NULL && !is_puzzle && !start->hero.is_present &&
        start->challenge.goal_count > 0) {
        advice = TRANSLATABLE("Put a hero on the map.");
    } else if (advice == NULL && start->hero.is_present && has_guardian_behind_gate(start)) {
        advice = TRANSLATABLE("A guardian is behind its own gate. Move it in front!");
    }
    free(start);
    return advice;
}

const char *advice_on_map(Lab *lab) {
    static const ScratchKind ADVICE = {.size = sizeof(Advice)};
    Advice *advice = lab_scratch(lab, &ADVICE);
    const Creation *creation = lab_creation(lab);
    if (advice->version != creation->now->number) {
        *advice = (Advice){creation->now->number, find_advice(creation)};
    }
    return advice->english;
}

// On the challenge's side, the card says all this.
void advice_show(const View *view, Box stage) {
    Ui *ui = view->ui;
    const Verdict verdict = trial_of_solution(view);
    const bool is_puzzle = lab_creation(view->lab)->now->whole.puzzle != NULL;
    if ((lab_side(view->lab) == SIDE_CHALLENGE && !is_puzzle) || verdict == TRIAL_SOLUTION_WINS) {
        return;
    }
    const char *advice = advice_on_map(view->lab);
    if (advice == NULL && verdict == TRIAL_SOLUTION_FAILS) {
        advice = TRANSLATABLE("Your recorded solution no longer wins.");
    }
    if (advice != NULL) {
        const char *text = say(view->words, advice);
        const TextStyle style = strong(SIZE_LABEL, ALIGN_LEFT);
        const float width = min_float(text_width(ui, text, style) + px(ui, 56), box_width(stage));
        const float height = text_height(ui, text, width - px(ui, 55), style) + px(ui, 14);
        draw_warning(ui, box_at(box_centre(stage).x - width / 2, stage.y0, width, height), text,
                     style);
    } else if (!is_puzzle) {
        offer_patrol(view, stage);
    }
}

void draw_warning(Ui *ui, Box box, const char *text, TextStyle style) {
    Box room = draw_note(ui, box, BAD_TINT);
    const float side = px(ui, 22);
    draw_icon(ui->draw, "icons/warning",
              box_around(box_centre(box_cut_left(&room, side, px(ui, 8))), side, side), BAD);
    text_in_box(ui, room, text, style);
}
