// Shown: in the brain editor, below the diagram and on its buttons.
#include "views/brain/desk.h"

#include "sim/brain_hints.h"
#include "views/editing.h"
#include "views/instruments.h"
#include "views/instruments/diagram.h"

enum { SHEET_WIDTH = 290, NOTE_HEIGHT = 66, TOOL_GAP = 4, TOOLS_IN_A_ROW = 5 };

static const float INVITATION_SECONDS = 3;

static const char *say_hint(const Desk *desk, Hint hint) {
    Words *words = desk->view->words;
    if (hint.kind == HINT_HIDDEN) {
        return say_with(
            words, "Rule {later} never gets a turn: rule {earlier} always comes first.",
            WITH(NUMBER("later", hint.subject + 1), NUMBER("earlier", hint.hidden_by + 1)));
    }
    return say_with(words,
                    hint.kind == HINT_UNREACHED
                        ? TRANSLATABLE("It cannot get to **{state}** yet. Drag an arrow there.")
                        : TRANSLATABLE("It would stay in **{state}** for ever. Add a way out?"),
                    WITH(TEXT("state", say_state(desk->view, desk->brain, hint.subject))));
}

// A tap opens what the hint is about, and the next tap goes on to the next hint.
static void show_hint(const Desk *desk, Box box, const Hints *hints) {
    Ui *ui = desk->view->ui;
    BrainEditing *editing = desk->editing;
    int number = editing->hint % hints->count;
    if (button(ui, ID("brain hint"), box, (Button){.fill = NOTE_TINT})) {
        const Hint shown = hints->each[number];
        const bool is_open = shown.kind == HINT_HIDDEN
                                 ? editing->sheet == SHEET_RULE && editing->rule == shown.subject
                                 : editing->sheet == SHEET_STATE && editing->state == shown.subject;
        number = (number + is_open) % hints->count;
        const Hint next = hints->each[number];
        (next.kind == HINT_HIDDEN ? desk_open_rule : desk_open_state)(desk, next.subject);
        editing->hint = number;
    }
    Box room = box_inset(box, px(ui, 8), px(ui, 2));
    const Vec2 at = box_centre(box_cut_left(&room, px(ui, 28), px(ui, 6)));
    const float lift = hints->count > 1 ? px(ui, 10) : 0;
    draw_icon(ui->draw, "icons/bulb", box_around(vec(at.x, at.y - lift), px(ui, 28), px(ui, 28)),
              0);
    if (hints->count > 1) {
        text_at(ui, vec(at.x, at.y + px(ui, 16)), say_number(desk->view->words, hints->count, 0),
                strong(SIZE_LABEL, ALIGN_CENTRE));
    }
    text_squeezed(ui, room, say_hint(desk, hints->each[number]), plain(SIZE_SMALL_SENTENCE));
}

static void show_note(const Desk *desk, Box box) {
    Ui *ui = desk->view->ui;
    const BrainEditing *editing = desk->editing;
    const Hints hints = brain_hints(&desk->brain->table);
    const char *advice =
        editing->is_aiming               ? TRANSLATABLE("Now tap the state where the arrow ends.")
        : editing->sheet == SHEET_SENSES ? TRANSLATABLE("Pick the sentence that must be true.")
        : hints.count > 0                ? NULL
        : editing->sheet == SHEET_STATE
            ? TRANSLATABLE("Drag the blue button to another state to draw an arrow.")
            : TRANSLATABLE("Tap a state or an arrow to change it.");
    if (advice == NULL) {
        show_hint(desk, box, &hints);
    } else {
        text_squeezed(ui, draw_note(ui, box, ACTION_TINT), say(desk->view->words, advice),
                      plain(SIZE_SMALL_SENTENCE));
    }
}

static void show_tools(const Desk *desk, Box row) {
    static const struct {
        Sheet sheet;
        const char *icon, *hint;
    } TOOLS[] = {
        {SHEET_NEW_STATES, "icons/plus", TRANSLATABLE("New states")},
        {SHEET_ORDER, "icons/list", TRANSLATABLE("All rules")},
        {SHEET_STARTERS, "icons/spider", TRANSLATABLE("Start with another brain")},
    };
    Ui *ui = desk->view->ui;
    for (int i = 0; i < COUNT_OF(TOOLS); i++) {
        const Sheet sheet = TOOLS[i].sheet;
        const Button look = {.icon = TOOLS[i].icon,
                             .hint = say(desk->view->words, TOOLS[i].hint),
                             .look = desk->editing->sheet == sheet ? BUTTON_CHOSEN : BUTTON_PLAIN};
        const Box box = box_cut_left(&row, ui_target(ui), px(ui, TOOL_GAP));
        if (button(ui, ID_AT("sheet", sheet), box, look)) {
            *desk->editing = (BrainEditing){.sheet = sheet};
        }
    }
    const Editing *editing = desk->view->lab->editing;
    if (editing == NULL || editing->workshop == NULL) { // the workshop has its own
        edit_show_undo(desk->view, &row);
    }
}

static void show_sheet(Desk *desk, Box box) {
    static const RowsFunction SHEETS[SHEET_COUNT] = {
        [SHEET_NEW_STATES] = new_states_sheet, [SHEET_STATE] = state_sheet,
        [SHEET_ACTIONS] = actions_sheet,       [SHEET_RULE] = rule_sheet,
        [SHEET_SENSES] = senses_sheet,         [SHEET_SOURCES] = sources_sheet,
        [SHEET_ORDER] = order_sheet,           [SHEET_STARTERS] = starters_sheet};
    const Sheet sheet = desk->editing->sheet;
    rows_show(desk->view->ui, ID_AT("brain sheet", sheet), box, SHEETS[sheet], desk);
}

// Until the first edit, a hand carries the first new state over, in place of the stage's hand.
static void draw_invitation(const Desk *desk) {
    Ui *ui = desk->view->ui;
    Lab *lab = desk->view->lab;
    const Action action = (Action)(offered_actions(desk->view) - 1);
    Box offer;
    if (lab->editing != NULL || lab->is_showing || desk->carried.touch.held ||
        !ui_find(ui, ID_AT("new state", action), &offer)) {
        return;
    }
    lab->has_moved_hero = true;
    const float turns = ui->comfort.is_calm ? 0 : lab_seconds(lab) / INVITATION_SECONDS;
    const float share = turns - floorf(turns);
    const Vec2 from = vec(offer.x1 - px(ui, 28), box_centre(offer).y);
    const Vec2 to = vec(box_centre(desk->centres).x, desk->centres.y0);
    const Vec2 at = vec_mix(from, to, ease((share - 0.25f) / 0.5f));
    if (share > 0.25f && share < 0.9f) {
        const ActionNote note = action_note(desk->view, action);
        const Vec2 centre = vec(at.x - px(ui, 30), at.y);
        diagram_draw_state(ui, box_around(centre, desk->state_size.x, desk->state_size.y),
                           say(desk->view->words, note.label), note.colour, false, GOLD);
    }
    draw_picture(ui->draw,
                 (Picture){"things/hand", at, vec(px(ui, 56), px(ui, 56)),
                           vec(44.0f / 128, 10.0f / 128), .fade = ease((share - 0.85f) / 0.15f)});
}

static void brain_editor_show(const View *view, Box box) {
    Ui *ui = view->ui;
    card(ui, box);
    box = box_inset(box, px(ui, 10), px(ui, 10));
    if (lab_world(view->lab)->monster_count == 0) {
        text_in_box(ui, box, say(view->words, "A brain needs a monster. Put one on the map first."),
                    strong(SIZE_SENTENCE, ALIGN_CENTRE));
        return;
    }
    const float tools = TOOLS_IN_A_ROW * (ui_target(ui) + px(ui, TOOL_GAP));
    Box side = box_cut_right(&box, max_float(px(ui, SHEET_WIDTH), tools), px(ui, 10));
    const Box note = box_cut_bottom(&box, max_float(ui_target(ui), px(ui, NOTE_HEIGHT)), px(ui, 6));
    Desk desk = {.view = view, .editing = &view->lab->brain_editing};
    desk_refresh(&desk);
    canvas_show(&desk, box);
    desk_refresh(&desk);
    show_note(&desk, note);
    show_tools(&desk, box_cut_top(&side, ui_target(ui), px(ui, SIZE_GAP)));
    desk_refresh(&desk);
    show_sheet(&desk, side);
    canvas_take_carried(&desk);
    draw_invitation(&desk);
}

static void make_edit(const View *view, Step step) {
    const Brain *table = &open_brain(view)->table;
    const int count = table->state_count;
    if (step.kind == STEP_ADD_STATE) {
        wire_add_state(view, (Action)step.command.index, step.command.at);
        view->lab->brain_editing = (BrainEditing){SHEET_STATE, .state = count};
    } else {
        wire_add_rule(view, group_states(table, GROUP_ANY), GROUP_ANY, count - 1, step.until);
        view->lab->brain_editing = (BrainEditing){.sheet = SHEET_RULE};
    }
}

void brain_editing_follow_solution(Lab *lab) {
    const Solution solution = lab->scene->solution;
    if (lab->player.step >= solution.count || lab->player.ticks_in_step > 0) {
        return;
    }
    const Step step = solution.steps[lab->player.step];
    if (step.kind == STEP_ADD_STATE || step.kind == STEP_ADD_ARROW) {
        // A lab also runs with no window, so the notice about a refused edit goes nowhere.
        Ui ui;
        Words words = {0};
        ui_init(&ui, (TextMeasure){0});
        make_edit(&(View){&ui, &words, lab}, step);
        words_forget(&words);
        ui_free(&ui);
    }
}

// TRANSLATORS: on a tab (one or two short words).
const Instrument BRAIN_EDITOR = {"brain_editor", TRANSLATABLE("Its brain"),
                                 .show = brain_editor_show, .needs_room = true};
