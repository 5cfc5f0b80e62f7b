// The instrument in which a child changes a brain.
// Shown: in the brain editor, below the diagram and on its buttons.
#include "views/brain/desk.h"

#include "views/instruments.h"
#include "views/instruments/reasons.h"

enum { SHEET_WIDTH = 290, NOTE_HEIGHT = 66, TOOL_GAP = 4, TOOLS_IN_A_ROW = 5 };

// With larger type than this, long words would not fit the narrow sheet.
static const float MOST_SHEET_ZOOM = 1.2f;

static const char *say_hint(const Desk *desk, Hint hint) {
    Words *words = desk->view->words;
    if (hint.kind == HINT_FLICKERS) {
        const int state = desk->brain->table.rules[hint.subject].to;
        return say_with(
            words,
            "Its health stays the same, so it jumps back to **{state}** again and again. Add an “and …”!",
            WITH(TEXT("state", say_state(desk->view, desk->brain, state))));
    }
    if (hint.kind == HINT_HIDDEN) {
        return say_with(
            words, "Rule {later} never gets a turn: rule {earlier} always comes first.",
            WITH(NUMBER("later", hint.subject + 1), NUMBER("earlier", hint.hidden_by + 1)));
    }
    return say_with(
        words,
        hint.kind == HINT_UNREACHED
            ? TRANSLATABLE("It cannot get to **{state}** yet. Drag a blue button there.")
            : TRANSLATABLE("It would stay in **{state}** for ever. Add a way out?"),
        WITH(TEXT("state", say_state(desk->view, desk->brain, hint.subject))));
}

// A tap opens what the hint is about, and the next tap goes on to the next hint.
static void show_hint(const Desk *desk, Box box) {
    const Hints *hints = &desk->hints;
    Ui *ui = desk->view->ui;
    BrainEditing *editing = desk->editing;
    int number = editing->hint % hints->count;
    if (button(ui, ID("brain hint"), box, (Button){.fill = NOTE_TINT})) {
        const Hint shown = hints->each[number];
        const bool is_open = hint_is_about_rule(shown)
                                 ? editing->sheet == SHEET_RULE && editing->rule == shown.subject
                                 : editing->sheet == SHEET_STATE && editing->state == shown.subject;
        number = (number + is_open) % hints->count;
        const Hint next = hints->each[number];
        (hint_is_about_rule(next) ? desk_open_rule : desk_open_state)(desk, next.subject);
        editing->hint = number;
    }
    Box room = box_inset(box, px(ui, 8), px(ui, 2));
    const Vec2 at = box_centre(box_cut_left(&room, px(ui, 28), px(ui, 6)));
    const float lift = hints->count > 1 ? px(ui, 10) : 0;
    draw_icon(ui->draw, "icons/bulb", box_around(vec(at.x, at.y - lift), px(ui, 28), px(ui, 28)),
              0);
    if (hints->count > 1) {
        text_at(ui, vec(at.x, at.y + px(ui, 16)), say_whole(desk->view, hints->count),
                strong(SIZE_LABEL, ALIGN_CENTRE));
    }
    text_squeezed(ui, room, say_hint(desk, hints->each[number]), plain(SIZE_SMALL_SENTENCE));
}

static void show_note(const Desk *desk, Box box) {
    Ui *ui = desk->view->ui;
    const BrainEditing *editing = desk->editing;
    const char *advice =
        editing->is_aiming               ? TRANSLATABLE("Now tap the state where the arrow ends.")
        : editing->sheet == SHEET_SENSES ? TRANSLATABLE("Pick the sentence that must be true.")
        : editing->sheet == SHEET_WHY    ? TRANSLATABLE("Tap a state or an arrow to ask: why not?")
        : desk->hints.count > 0          ? NULL
        : editing->sheet == SHEET_STATE
            ? TRANSLATABLE("For a new arrow, drag a blue button to a state.")
            : TRANSLATABLE("Tap a state or an arrow to change it.");
    if (advice == NULL) {
        show_hint(desk, box);
    } else {
        text_squeezed(ui, draw_note(ui, box, ACTION_TINT), say(desk->view->words, advice),
                      plain(SIZE_SMALL_SENTENCE));
    }
}

static void show_tool(const Desk *desk, Box box, Sheet sheet, Button look) {
    look.look = desk->editing->sheet == sheet ? BUTTON_CHOSEN : BUTTON_PLAIN;
    if (button(desk->view->ui, ID_AT("sheet", (int)sheet), box, look)) {
        desk_open_sheet(desk, sheet);
    }
}

// Only the workshop offers other brains, and it has undo in its own bar.
static void show_tools(const Desk *desk, Box row) {
    static const struct {
        Sheet sheet;
        const char *icon, *hint;
    } TOOLS[] = {
        {SHEET_NEW_STATES, "icons/plus", TRANSLATABLE("New states")},
        {SHEET_ORDER, "icons/list", TRANSLATABLE("All rules")},
        {SHEET_STARTERS, "icons/spider", TRANSLATABLE("Start with another brain")},
    };
    const View *view = desk->view;
    Ui *ui = view->ui;
    const bool is_workshop = lab_is_in_workshop(view->lab);
    for (int i = 0; i < COUNT_OF(TOOLS) - !is_workshop; i++) {
        show_tool(desk, box_cut_left(&row, ui_target(ui), px(ui, TOOL_GAP)), TOOLS[i].sheet,
                  (Button){.icon = TOOLS[i].icon, .hint = say(view->words, TOOLS[i].hint)});
    }
    const char *why = say(view->words, "Why?");
    if (is_workshop) {
        show_tool(desk, row, SHEET_WHY, (Button){.label = why});
    } else {
        show_tool(desk, box_cut_left(&row, ui_target(ui), 0), SHEET_WHY,
                  (Button){.icon = "icons/guess", .hint = why});
        edit_show_undo(view, &row);
    }
}

static void show_sheet(Desk *desk, Box box) {
    static const RowsFunction SHEETS[SHEET_COUNT] = {
        [SHEET_NEW_STATES] = new_states_sheet, [SHEET_STATE] = state_sheet,
        [SHEET_ACTIONS] = actions_sheet,       [SHEET_RULE] = rule_sheet,
        [SHEET_SENSES] = senses_sheet,         [SHEET_SOURCES] = sources_sheet,
        [SHEET_ORDER] = order_sheet,           [SHEET_STARTERS] = starters_sheet};
    const Sheet sheet = desk->editing->sheet;
    if (sheet == SHEET_WHY) {
        (desk->view->lab->inspection.is_open ? reasons_show : reasons_show_briefly)(desk->view,
                                                                                    box);
    } else {
        rows_show(desk->view->ui, ID_AT("brain sheet", (int)sheet), box, SHEETS[sheet], desk);
    }
}

BrainEditing *brain_editing_of(Lab *lab) {
    static const ScratchKind EDITING = {.size = sizeof(BrainEditing)};
    return lab_scratch(lab, &EDITING);
}

// The sheet is about what "Show me" has just added.
static void follow_solution(Lab *lab) {
    const Solution solution = lab->scene->solution;
    if (lab->is_showing && lab->player.step < solution.count && lab->player.ticks_in_step > 0 &&
        step_edits(&solution.steps[lab->player.step])) {
        const bool is_state = solution.steps[lab->player.step].kind == STEP_ADD_STATE;
        *brain_editing_of(lab) =
            (BrainEditing){is_state ? SHEET_STATE : SHEET_RULE,
                           .state = brain_of(lab_world(lab), lab_monster(lab))->state_count - 1};
    }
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
    Desk desk = {.view = view, .editing = brain_editing_of(view->lab)};
    follow_solution(view->lab);
    desk_refresh(&desk);
    canvas_show(&desk, box);
    desk_refresh(&desk);
    desk.hints = brain_hints(&desk.brain->table);
    show_note(&desk, note);
    show_tools(&desk, box_cut_top(&side, ui_target(ui), px(ui, SIZE_GAP)));
    desk_refresh(&desk);
    const float unit = ui_zoom(ui, min_float(ui->comfort.text_scale, MOST_SHEET_ZOOM));
    show_sheet(&desk, side);
    ui->unit = unit;
    canvas_take_carried(&desk);
    invitation_draw(&desk);
}

// TRANSLATORS: on a tab (one or two short words).
const Instrument BRAIN_EDITOR = {"brain_editor", TRANSLATABLE("Its brain"),
                                 .show = brain_editor_show, .needs_room = true};
