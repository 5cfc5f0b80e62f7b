#include "views/lab.h"

#include "sim/knobs.h"
#include "views/editing.h"
#include "views/workshop/recorder.h"

#include <stdlib.h>

static void drop_runs(Lab *lab) {
    history_free(lab->history);
    history_free(lab->comparison.earlier);
}

void lab_close_insets(Lab *lab) {
    for (int i = 0; i < MOST_INSETS; i++) {
        if (lab->insets[i] != NULL) {
            drop_runs(lab->insets[i]);
            free(lab->insets[i]);
            lab->insets[i] = NULL;
        }
    }
}

void lab_close(Lab *lab) {
    lab_close_insets(lab);
    drop_runs(lab);
    if (lab->editing != NULL && lab->editing->workshop == NULL) {
        creation_close(&lab->editing->creation);
        free(lab->editing);
    }
    *lab = (Lab){0};
}

void lab_open(Lab *lab, const Scene *scene) {
    const bool has_moved_hero = lab->has_moved_hero;
    // A fresh start keeps the edits.
    Editing *editing = lab->editing && scene == &lab->editing->shown ? lab->editing : NULL;
    lab->editing = editing ? NULL : lab->editing;
    lab_close(lab);
    const Page *page = &scene->page;
    *lab = (Lab){
        .scene = scene,
        .editing = editing,
        .history = scene_begin(scene),
        .look = scene->look,
        .is_waiting = page->view == THE_STAGE && page->text != NULL,
        .speed = page->starts_slowly ? SLOW_START_SPEED : USUAL_SPEED,
        .between = 1,
        .tab = page->starts_guessing ? TAB_GUESS : TAB_PAGE,
        .tool = page_offers(page, TOOL_BAIT)    ? TOOL_BAIT
                : page_offers(page, TOOL_WALL)  ? TOOL_WALL
                : page_offers(page, TOOL_WATER) ? TOOL_WATER
                                                : NO_TOOL,
        .has_moved_hero = has_moved_hero,
    };
    lab->cursor = (Cell){lab_world(lab)->map.width / 2, lab_world(lab)->map.height / 2};
}

// On a lesson page, that is the scene without the edits.
static const Scene *scene_as_given(const Lab *lab) {
    return lab->editing && lab->editing->workshop == NULL ? lab->editing->host : lab->scene;
}

void lab_restart(Lab *lab) {
    const Lab old = *lab;
    lab_open(lab, lab_world(lab)->progress.was_shown ? scene_as_given(lab) : old.scene);
    lab->speed = lab_page(lab)->starts_slowly ? lab->speed : old.speed;
    lab_play(lab);
    lab->recorder = old.recorder;
    if (lab->recorder != NULL) {
        recorder_free(lab->recorder);
    }
    lab->tool = old.tool;
    lab->tab = old.tab == TAB_WHAT_IF ? lab->tab : old.tab;
}

void lab_try_again(Lab *lab) {
    // A script goes by the clock, and after "Show me" only a fresh start can earn the star.
    if (lab->scene->script.count > 0 || lab->recorder != NULL ||
        lab_world(lab)->progress.was_shown) {
        lab_restart(lab);
    } else {
        lab_act(lab, (Command){.kind = COMMAND_NEW_ROUND});
        lab_set_paused(lab, false);
    }
}

void lab_show_me(Lab *lab) {
    lab_open(lab, scene_as_given(lab));
    history_act(lab->history, (Command){.kind = COMMAND_SHOW});
    lab->is_showing = true;
    lab_play(lab);
}

void lab_reopen_inset(Lab *inset, const Scene *scene) {
    const int number = inset->inset_number;
    lab_open(inset, scene);
    inset->inset_number = number;
    lab_play(inset);
}

Lab *lab_inset(Lab *lab, int index) {
    if (lab->insets[index] == NULL) {
        lab->insets[index] = memory_zeroed(sizeof(Lab));
        lab->insets[index]->inset_number = index + 1;
        lab_reopen_inset(lab->insets[index], lab->scene);
    }
    return lab->insets[index];
}

const Actor *lab_monster(const Lab *lab) {
    const World *world = lab_world(lab);
    return &world->monsters[lab->chosen < world->monster_count ? lab->chosen : 0];
}

bool lab_earns_star(const Lab *lab) {
    const Progress *progress = &lab_world(lab)->progress;
    return progress->outcome == OUTCOME_WON && !progress->was_shown &&
           lab->comparison.earlier == NULL && lab_page(lab)->challenge != NULL;
}

float lab_seconds(const Lab *lab) {
    return lab->waited + lab_since(lab, 0);
}

float lab_since(const Lab *lab, int32_t tick) {
    return max_float(0,
                     seconds_of(lab_world(lab)->tick - tick) - (1 - lab->between) * TICK_SECONDS);
}

void lab_act(Lab *lab, Command command) {
    lab->is_waiting = false;
    if (lab->recorder != NULL) {
        recorder_wish(lab->recorder, lab_world(lab), command);
        return;
    }
    if (lab->comparison.earlier != NULL) {
        lab->comparison.left_at = lab_world(lab)->tick;
        lab_choose_tab(lab, TAB_PAGE);
    }
    // The question was about a future that this command may change.
    if (lab->guess.phase == GUESS_ASKING) {
        lab->guess.phase = GUESS_WATCHING;
    }
    // A toy has no row of time buttons, so playing with it ends a pause.
    lab->is_paused = lab->is_paused && lab_has_stage(lab);
    lab->is_showing = false;
    lab->acted_at = lab_world(lab)->tick;
    history_act(lab->history, command);
}

void lab_set(Lab *lab, Term knob, double value) {
    if (knob_value(lab_world(lab), lab_monster(lab), knob) != value) {
        lab_act(lab, (Command){.kind = COMMAND_SET, .term = knob, .value = value});
    }
}

void lab_choose_tab(Lab *lab, Tab tab) {
    if (tab == lab->tab) {
        return;
    }
    lab_end_comparison(lab);
    lab->comparison.has_change = false;
    lab->guess.phase = GUESS_WATCHING;
    lab->tab = tab;
    if (tab == TAB_WHAT_IF) {
        lab_set_paused(lab, true);
    } else if (tab == TAB_GUESS) {
        lab_play(lab);
    }
}

void lab_compare(Lab *lab) {
    Comparison *comparison = &lab->comparison;
    lab_end_comparison(lab);
    comparison->left_at = lab_world(lab)->tick;
    comparison->earlier = lab->history;
    lab->history = what_if(comparison->earlier, comparison->change, &comparison->difference);
    lab->is_showing = false;
    lab_set_paused(lab, false);
}

void lab_end_comparison(Lab *lab) {
    if (lab->comparison.earlier != NULL) {
        history_free(lab->history);
        lab->history = lab->comparison.earlier;
        lab->comparison.earlier = NULL;
        lab_seek(lab, lab->comparison.left_at);
    }
}
