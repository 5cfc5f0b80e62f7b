// The workshop's card for a creation's challenge.
// Shown: where a child makes a challenge. Goals and rules also show in the finished challenge.
#include "content/edits/page_edits.h"
#include "ui/typing.h"
#include "views/instruments.h"
#include "views/workshop/choices.h"
#include "views/workshop/goal_offers.h"

enum { MOST_TASK_LETTERS = 80, MOST_STORY_LETTERS = 240 };

static bool has_challenge(const View *view) {
    return lab_creation(view->lab)->now->scene.page.challenge != NULL;
}

static int goal_index(const View *view, const GoalOffer *offer) {
    return goal_asking(lab_creation(view->lab), offer->when);
}

// What the goal needs comes with it.
static void take_offer(const View *view, const GoalOffer *offer) {
    Creation *creation = lab_creation(view->lab);
    if (lab_world(view->lab)->challenge.goal_count == MOST_GOALS) {
        edit_advise_limit(view, TRANSLATABLE("There is room for only {most} goals."), MOST_GOALS);
        return;
    }
    if (offer->thing != NO_THING && !offer->is_possible(lab_world(view->lab)) &&
        has_room_for(view, PIECE_THING)) {
        add_item(creation, offer->thing, roomiest_cell(creation));
    }
    if (offer->needs_sword) {
        offer_sword(creation);
    }
    add_goal(creation, offer->label, offer->when, offer->hold);
}

// A changed challenge is tried from its start.
static void commit_afresh(const View *view) {
    edit_commit(view);
    lab_restart(view->lab);
}

static void describe_offers(Rows *rows, const View *view) {
    const Grid grid = grid_take(rows, GOAL_OFFER_COUNT, vec(190, 54));
    for (int i = 0; i < grid.count; i++) {
        const int index = goal_index(view, &GOAL_OFFERS[i]);
        const Pick pick = pick_show(view->ui, ID_AT("goal", i), grid,
                                    say(view->words, GOAL_OFFERS[i].label), index >= 0);
        draw_icon(view->ui->draw, GOAL_OFFERS[i].picture, pick.picture, 0);
        if (pick.touch.tapped && index >= 0) {
            remove_goal(lab_creation(view->lab), index);
        } else if (pick.touch.tapped) {
            take_offer(view, &GOAL_OFFERS[i]);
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
            remove_goal(lab_creation(view->lab), i);
            commit_afresh(view);
        }
    }
}

static void describe_proviso(Rows *rows, const View *view) {
    Creation *creation = lab_creation(view->lab);
    const int tapped = answers_describe(rows, view, "proviso", proviso_labels(),
                                        (int)proviso_of(&creation->now->scene));
    if (tapped >= 0) {
        set_proviso(creation, (Proviso)tapped);
        commit_afresh(view);
    }
}

static void describe_goals(Rows *rows, const View *view) {
    describe_offers(rows, view);
    describe_other_goals(rows, view);
    if (has_challenge(view)) {
        describe_proviso(rows, view);
    }
}

// Returns the new text, or NULL.
static const char *describe_field(Rows *rows, UiId id, const char *label, TextField field) {
    rows_text(rows, label, strong(SIZE_SMALL_SENTENCE, ALIGN_LEFT));
    const Box box = rows_take(rows, text_field_height(rows->ui, field.lines));
    return rows->draws ? text_field(rows->ui, id, box, field) : NULL;
}

static void describe_words(Rows *rows, const View *view) {
    Creation *creation = lab_creation(view->lab);
    const Page *page = &creation->now->scene.page;
    if (has_challenge(view)) {
        const TextField field = {say_lesson(view, page->challenge), NULL, MOST_TASK_LETTERS, 2,
                                 .is_suggestion = same_name(page->challenge, USUAL_TASK)};
        const char *task = describe_field(rows, ID("task"), say(view->words, "The task"), field);
        if (task != NULL) {
            set_task(creation, task);
            edit_commit(view);
        }
    }
    const TextField field = {say_lesson(view, page->text), NULL, MOST_STORY_LETTERS, .lines = 4};
    const char *story =
        describe_field(rows, ID("tip"), say(view->words, "A story or a tip"), field);
    if (story != NULL) {
        set_story(creation, story);
        edit_commit(view);
    }
}

static void follow_recording(const View *view) {
    Lab *lab = view->lab;
    const World *world = lab_world(lab);
    if (world->progress.outcome == OUTCOME_WON) {
        recorder_write(lab->recorder, world->progress.ended_at, lab_creation(lab));
        edit_commit(view);
    } else if (recorder_is_full(lab->recorder)) {
        lab->recorder = NULL;
        edit_advise(view, say(view->words, "That was too long to record. Try a shorter way!"));
    }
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
    *tint = NOTE_TINT;
    if (view->lab->recorder != NULL) {
        *tint = BAD_TINT;
        return say(view->words, "Recording! Now win your challenge.");
    }
    if (world->challenge.goal_count == 0) {
        return say(view->words, "First pick a goal.");
    }
    const Verdict verdict = trial_of_challenge(view->lab);
    view->ui->is_moving |= verdict == TRIAL_RUNNING;
    *tint = verdict == TRIAL_SOLUTION_WINS ? GOOD_TINT : NOTE_TINT;
    const char *advice = verdict == TRIAL_SOLUTION_WINS ? NULL : advice_on_map(view->lab);
    return say(view->words, advice ? advice : VERDICTS[verdict]);
}

// Once the solution works, the button no longer calls for a tap.
static Button record_button(const View *view) {
    Words *words = view->words;
    if (view->lab->recorder != NULL) {
        return (Button){say(words, "Stop"), "icons/cross", .look = BUTTON_CHOSEN};
    }
    return trial_of_solution(view) == TRIAL_SOLUTION_WINS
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
