// Shown: where a child makes a challenge. Goals and rules also show in the finished challenge.
#include "sim/snapshot.h"
#include "ui/typing.h"
#include "views/instruments.h"
#include "views/workshop/choices.h"
#include "views/workshop/goal_offers.h"
#include "views/workshop/map_edits.h"

#include <stdlib.h>

enum { MOST_TASK_LETTERS = 80, MOST_TIP_LETTERS = 180 };

static const struct {
    const char *label, *when, *text;
} RULES[] = {
    {TRANSLATABLE("Unnoticed"), "alarms > 0", TRANSLATABLE("You were noticed. Try another way!")},
    {TRANSLATABLE("Unhurt"), "hero_hurt", TRANSLATABLE("Ouch! Try again.")},
};

static Node *challenge_of(const View *view) {
    return tree_get(edit_tree(view), "challenge");
}

static bool asks_for(const Node *entry, const char *when) {
    return node_get(entry, "when") != NULL && same_name(node_get(entry, "when")->text, when);
}

static int goal_index(const View *view, const GoalOffer *offer) {
    int index = 0;
    FOR_EACH_NODE (goal, node_get(challenge_of(view), "goals")) {
        if (asks_for(goal, offer->when)) {
            return index;
        }
        index++;
    }
    return -1;
}

static void supply_needs(const View *view, const GoalOffer *offer) {
    if (offer->thing != NO_THING && !offer->is_possible(lab_world(view->lab))) {
        add_item(view, offer->thing, roomiest_cell(view));
    }
    const Page *page = &view->lab->editing->creation.now->scene.page;
    if (offer->needs_sword && !page_offers(page, TOOL_SWORD)) {
        Node *tools = tree_ensure(edit_arena(view), edit_page(view), "tools", NODE_LIST);
        tree_append(tools, tree_text(edit_arena(view), "sword"));
    }
}

static void add_goal(const View *view, const GoalOffer *offer) {
    Arena *arena = edit_arena(view);
    if (lab_world(view->lab)->challenge.goal_count == MOST_GOALS) {
        edit_advise(view, say_with(view->words, "There is room for only {most} goals.",
                                   WITH(NUMBER("most", MOST_GOALS))));
        return;
    }
    supply_needs(view, offer);
    Node *challenge = tree_ensure(arena, edit_tree(view), "challenge", NODE_MAP);
    if (tree_get(challenge, "text") == NULL) {
        tree_set_text(arena, challenge, "text", TRANSLATABLE("Can you do it?"));
    }
    Node *goals = tree_ensure(arena, challenge, "goals", NODE_LIST);
    Node *goal = tree_append(goals, tree_empty(arena, NODE_MAP));
    tree_set_text(arena, goal, "label", offer->label);
    tree_set_text(arena, goal, "when", offer->when);
    if (offer->hold > 0) {
        tree_set_number(arena, goal, "hold", offer->hold);
    }
}

// A changed challenge is tried from its start.
static void commit_afresh(const View *view) {
    edit_commit(view);
    lab_restart(view->lab);
}

static void remove_goal(const View *view, int index) {
    Node *goals = tree_get(challenge_of(view), "goals");
    tree_remove_at(goals, index);
    if (goals->count == 0) {
        tree_remove(edit_tree(view), "challenge");
    }
}

static void describe_offers(Rows *rows, const View *view) {
    const Grid grid = grid_take(rows, GOAL_OFFER_COUNT, vec(190, 54));
    for (int i = 0; i < grid.count; i++) {
        const int index = goal_index(view, &GOAL_OFFERS[i]);
        const Pick pick = pick_show(view->ui, ID_AT("goal", i), grid,
                                    say(view->words, GOAL_OFFERS[i].label), index >= 0);
        draw_icon(view->ui->draw, GOAL_OFFERS[i].picture, pick.picture, 0);
        if (pick.touch.tapped && index >= 0) {
            remove_goal(view, index);
        } else if (pick.touch.tapped) {
            add_goal(view, &GOAL_OFFERS[i]);
        }
        if (pick.touch.tapped) {
            commit_afresh(view);
        }
    }
}

// A lesson page or a typed file may have goals that are not on offer.
static void describe_other_goals(Rows *rows, const View *view) {
    for (int i = 0; i < lab_world(view->lab)->challenge.goal_count; i++) {
        bool is_offered = false;
        for (int offer = 0; offer < GOAL_OFFER_COUNT; offer++) {
            is_offered |= goal_index(view, &GOAL_OFFERS[offer]) == i;
        }
        if (!is_offered && rows_toggle(rows, ID_AT("other goal", i),
                                       say_lesson(view, lab_page(view->lab)->goals[i]), true)) {
            remove_goal(view, i);
            commit_afresh(view);
        }
    }
}

static void describe_rules(Rows *rows, const View *view) {
    Ui *ui = view->ui;
    const Box row = rows_take(rows, ui_target(ui));
    for (int i = 0; rows->draws && i < COUNT_OF(RULES); i++) {
        const bool is_on = asks_for(node_get(challenge_of(view), "lost"), RULES[i].when);
        if (toggle(ui, ID_AT("rule", i), box_grid_part(row, COUNT_OF(RULES), 1, 0, i),
                   say(view->words, RULES[i].label), is_on)) {
            Arena *arena = edit_arena(view);
            tree_remove(challenge_of(view), "lost");
            if (!is_on) {
                Node *lost = tree_ensure(arena, challenge_of(view), "lost", NODE_MAP);
                tree_set_text(arena, lost, "when", RULES[i].when);
                tree_set_text(arena, lost, "text", RULES[i].text);
            }
            commit_afresh(view);
        }
    }
}

static void describe_goals(Rows *rows, const View *view) {
    describe_offers(rows, view);
    describe_other_goals(rows, view);
    if (challenge_of(view) != NULL) {
        describe_rules(rows, view);
    }
}

// Returns the new text, or NULL.
static const char *describe_field(Rows *rows, const View *view, UiId id, const char *label,
                                  const char *english, int most_letters) {
    rows_text(rows, label, strong(SIZE_SMALL_SENTENCE, ALIGN_LEFT));
    const Box box = rows_take(rows, ui_target(view->ui));
    const TextField field = {say_lesson(view, english), NULL, most_letters};
    return rows->draws ? text_field(view->ui, id, box, field) : NULL;
}

static void describe_words(Rows *rows, const View *view) {
    const Page *page = &view->lab->editing->creation.now->scene.page;
    const char *task = challenge_of(view) == NULL
                           ? NULL
                           : describe_field(rows, view, ID("task"), say(view->words, "The task"),
                                            page->challenge, MOST_TASK_LETTERS);
    if (task != NULL) {
        tree_set_text(edit_arena(view), challenge_of(view), "text", task[0] != '\0' ? task : " ");
        edit_commit(view);
    }
    const char *tip = describe_field(rows, view, ID("tip"), say(view->words, "A story or a tip"),
                                     page->text, MOST_TIP_LETTERS);
    if (tip != NULL) {
        tree_set_text(edit_arena(view), edit_page(view), "text", tip);
        edit_commit(view);
    }
}

static void follow_recording(const View *view) {
    Lab *lab = view->lab;
    const World *world = lab_world(lab);
    if (world->progress.outcome == OUTCOME_WON) {
        tree_set(edit_arena(view), edit_tree(view), "solution",
                 recorder_solution(lab->recorder, world->progress.ended_at, edit_arena(view)));
        edit_commit(view);
    } else if (recorder_is_full(lab->recorder)) {
        lab->recorder = NULL;
        edit_advise(view, say(view->words, "That was too long to record. Try a shorter way!"));
    }
}

// What the map lacks as it starts, or NULL. By now the bait may be eaten.
static const char *advice_on_map(const View *view) {
    World *start = world_restored(view->lab->scene->snapshot);
    const char *advice = start->hero.is_present ? NULL : TRANSLATABLE("Put a hero on the map.");
    for (int i = 0; i < GOAL_OFFER_COUNT; i++) {
        const GoalOffer *offer = &GOAL_OFFERS[i];
        advice =
            goal_index(view, offer) >= 0 && !offer->is_possible(start) ? offer->advice : advice;
    }
    free(start);
    return advice;
}

static const char *say_status(const View *view, Colour *tint) {
    static const char *const VERDICTS[] = {
        [TRIAL_RUNNING] = TRANSLATABLE("Trying it out …"),
        [TRIAL_WON_BY_IDLING] = TRANSLATABLE("Too easy: doing nothing wins!"),
        [TRIAL_NO_SOLUTION] = TRANSLATABLE("Show that it can be done!"),
        [TRIAL_SOLUTION_FAILS] = TRANSLATABLE("The solution no longer works. Record a new one!"),
        [TRIAL_SOLUTION_WINS] = TRANSLATABLE("The solution works. Your page is ready!"),
    };
    const World *world = lab_world(view->lab);
    const Version *now = view->lab->editing->creation.now;
    *tint = NOTE_TINT;
    if (view->lab->recorder != NULL) {
        *tint = BAD_TINT;
        return say(view->words, "Recording! Now win your challenge.");
    }
    if (world->challenge.goal_count == 0) {
        return say(view->words, "First pick a goal.");
    }
    // The trial reads the scene's script, which each commit makes anew.
    const Verdict verdict = trial_go_on(&workshop_of(view->lab)->trial, &now->scene, now->number);
    view->ui->is_moving |= verdict == TRIAL_RUNNING;
    *tint = verdict == TRIAL_SOLUTION_WINS ? GOOD_TINT : NOTE_TINT;
    const char *advice = verdict == TRIAL_SOLUTION_WINS ? NULL : advice_on_map(view);
    return say(view->words, advice ? advice : VERDICTS[verdict]);
}

// Once the solution works, the button no longer calls for a tap.
static Button record_button(const View *view) {
    Words *words = view->words;
    if (view->lab->recorder != NULL) {
        return (Button){say(words, "Stop"), "icons/cross", .look = BUTTON_CHOSEN};
    }
    return workshop_of(view->lab)->trial.verdict == TRIAL_SOLUTION_WINS &&
                   challenge_of(view) != NULL
               ? (Button){say(words, "Record another"), "icons/record", .look = BUTTON_PLAIN}
               : (Button){say(words, "Record a solution"), "icons/record", .look = BUTTON_PRIMARY};
}

static void show_recording(const View *view, Box box) {
    Ui *ui = view->ui;
    Lab *lab = view->lab;
    const World *world = lab_world(lab);
    const bool is_on = lab->recorder != NULL;
    Button look = record_button(view);
    look.once = true;
    look.disabled =
        world->challenge.goal_count == 0 || !world->hero.is_present || !lab_has_stage(lab);
    if (button(ui, ID("record"), box_cut_bottom(&box, ui_target(ui), px(ui, 6)), look)) {
        lab->recorder = is_on ? NULL : &workshop_of(lab)->recorder;
        lab_restart(lab);
        ui_focus(ui, ID(NULL));
    }
    Colour tint;
    const char *status = say_status(view, &tint);
    text_squeezed(ui, draw_note(ui, box, tint), status, plain(SIZE_SMALL_SENTENCE));
}

static void challenge_card_show(const View *view, Box box) {
    static const Drawer DRAWERS[] = {{TRANSLATABLE("Goals"), describe_goals},
                                     {TRANSLATABLE("Words"), describe_words}};
    Ui *ui = view->ui;
    Workshop *workshop = workshop_of(view->lab);
    if (workshop == NULL) {
        return;
    }
    if (view->lab->recorder != NULL) {
        follow_recording(view);
    }
    const Box foot = box_cut_bottom(&box, ui_target(ui) + px(ui, 62), px(ui, 6));
    drawers_show(view, "challenge tab", box, DRAWERS, COUNT_OF(DRAWERS), &workshop->challenge_tab);
    show_recording(view, foot);
}

const Instrument CHALLENGE_CARD = {"challenge_card", TRANSLATABLE("Challenge"),
                                   .show = challenge_card_show};
