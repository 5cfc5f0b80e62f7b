// The monster's scripts in Scratch.
// Shown: in a Scratch project, as the name of a variable or block (keep it short), or as a comment.
// "It" is the monster, and "you" the child at the mouse.
#include "content/export/scratch_scripts.h"

#include "base/json_text.h"
#include "content/code/spelling.h"
#include "content/export/costumes.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_IN_A_NAME = 5, MOST_IN_A_ROW = 3 };
enum { MAIN_COLUMN = 640, BRAIN_COLUMN = 1600, BODY_COLUMN = 1600 };

// clang-format off
static const struct {
    NameKind kind;
    const char *key, *label, *inputs;
} OWN_NAMES[] = {
    {NAME_VARIABLE, "state", TRANSLATABLE("state"), ""},
    {NAME_VARIABLE, "bites", TRANSLATABLE("bites"), ""},
    {NAME_VARIABLE, "cell", TRANSLATABLE("steps in a cell"), ""},
    {NAME_VARIABLE, "clock", TRANSLATABLE("now"), ""},
    {NAME_VARIABLE, "frame", TRANSLATABLE("time since last round"), ""},
    {NAME_VARIABLE, "is_time", TRANSLATABLE("time to think"), ""},
    {NAME_VARIABLE, "hunting", TRANSLATABLE("is hunting"), ""},
    {NAME_VARIABLE, "asleep", TRANSLATABLE("is asleep"), ""},
    {NAME_VARIABLE, "visible", TRANSLATABLE("can see it"), ""},
    {NAME_VARIABLE, "sight", TRANSLATABLE("how far it sees"), ""},
    {NAME_VARIABLE, "facing", TRANSLATABLE("old direction"), ""},
    {NAME_VARIABLE, "angle", TRANSLATABLE("angle"), ""},
    {NAME_VARIABLE, "arrived", TRANSLATABLE("has arrived"), ""},
    {NAME_VARIABLE, "stride", TRANSLATABLE("length of a step"), ""},
    {NAME_VARIABLE, "seen_x", TRANSLATABLE("last seen x"), ""},
    {NAME_VARIABLE, "seen_y", TRANSLATABLE("last seen y"), ""},
    {NAME_VARIABLE, "seen_at", TRANSLATABLE("last seen at"), ""},
    {NAME_VARIABLE, "goal_x", TRANSLATABLE("goal x"), ""},
    {NAME_VARIABLE, "goal_y", TRANSLATABLE("goal y"), ""},
    {NAME_VARIABLE, "decided_at", TRANSLATABLE("decided at"), ""},
    {NAME_VARIABLE, "hit_at", TRANSLATABLE("hit at"), ""},
    {NAME_VARIABLE, "ready_at", TRANSLATABLE("ready at"), ""},
    {NAME_VARIABLE, "busy_at", TRANSLATABLE("last busy at"), ""},
    {NAME_VARIABLE, "quiet_at", TRANSLATABLE("speaks until"), ""},
    {NAME_VARIABLE, "pause", TRANSLATABLE("length of the rest"), ""},
    {NAME_VARIABLE, "has_bitten", TRANSLATABLE("has bitten"), ""},
    {NAME_VARIABLE, "corner", TRANSLATABLE("next corner"), ""},
    {NAME_VARIABLE, "corners", TRANSLATABLE("corners passed"), ""},
    {NAME_LIST, "load", TRANSLATABLE("what it carries"), ""},
    {NAME_MESSAGE, "call", TRANSLATABLE("call for friends"), ""},
    {NAME_INPUT, "to", TRANSLATABLE("new state"), ""},
    {NAME_INPUT, "words", TRANSLATABLE("words"), ""},
    {NAME_INPUT, "target", TRANSLATABLE("target"), ""},
    {NAME_INPUT, "speed", TRANSLATABLE("speed"), ""},
    {NAME_BLOCK, "start", TRANSLATABLE("get ready"), ""},
    {NAME_BLOCK, "feel", TRANSLATABLE("use the senses"), ""},
    {NAME_BLOCK, "decide", TRANSLATABLE("decide"), ""},
    {NAME_BLOCK, "act", TRANSLATABLE("do the job"), ""},
    {NAME_BLOCK, "forget", TRANSLATABLE("forget the news"), ""},
    {NAME_BLOCK, "switch", TRANSLATABLE("switch to"), "to"},
    {NAME_BLOCK, "speak", TRANSLATABLE("speak"), "words"},
    {NAME_BLOCK, "look", TRANSLATABLE("look for"), "target"},
    {NAME_BLOCK, "walk", TRANSLATABLE("walk to x, y, speed"), "to_x to_y speed"},
};

static const char LOOK[] =
    "(define look) (set facing (direction)) (face target)"
    "(set angle (abs (- (mod (+ (- (direction) facing) 180) 360) 180))) (point facing)"
    "(if_else (< angle (/ view_angle 2)) [(set sight aggro)] [(set sight (* aggro side_sight))])"
    "(if hunting [(set sight give_up)]) (if asleep [(set sight 0)])"
    "(set visible (< (distance_to target) (* sight cell)))";

static const char WALK[] =
    "(define walk) (set stride (* speed (* cell frame)))"
    "(set arrived (not (> (+ (abs (- to_x (x))) (abs (- to_y (y)))) (+ stride 2))))"
    "(if (not arrived) [(point (atan (/ (- to_x (x)) (abs (- to_y (y))))))"
    " (if (< to_y (y)) [(point (- 180 (direction)))]) (move stride)])";

static const char FEEL[] =
    "(define feel) (set frame (- (timer) clock)) (set clock (timer))"
    "(set distance (/ (distance_to 'hero) cell)) (look 'hero) (set sees_hero visible)"
    "(set hears_hero (< distance hearing)) (set notices_hero (or sees_hero hears_hero))"
    "(set in_reach (and notices_hero (< distance reach)))"
    "(if (and (mouse_down) (and (< distance sword_reach) (> clock (+ hit_at sword_pace))))"
    " [(set was_hit true) (set hit_at clock) (change health_left %d)])"
    "(if (or notices_hero was_hit) [(set seen_x (x_of 'hero)) (set seen_y (y_of 'hero)) (set seen_at clock)])";
// clang-format on

typedef struct {
    const Exported *monster;
    const Brain *table;
    BodyNeeds needs;
    Words *words;
    ScratchSheet *sheet;
    ScratchProject *project;
    Buffer script;
    int text_count;
} Author;

static void end_script(Author *author, const char *english) {
    scratch_script(author->sheet, english != NULL ? say(author->words, english) : NULL,
                   buffer_finish(&author->script, author->project->arena));
}

static void add(Author *author, const char *notation) {
    buffer_add_text(&author->script, notation);
}

static Excerpt numbered(const char *stem, unsigned number) {
    Excerpt key;
    snprintf(key.text, sizeof key.text, "%s%u", stem, number);
    return key;
}

static const char *state_label(const Author *author, int state) {
    return scratch_find(author->project, NAME_TEXT, numbered("s", (unsigned)state).text)->label;
}

// Scratch takes "1" and "1.0" for the same, so a name that could be a number gets a # before it.
static void name_states(Author *author) {
    Arena *arena = author->project->arena;
    const StateNames names =
        spell_states(author->monster->brain, NAMING_SCREEN, author->words, arena);
    for (int i = 0; i < author->table->state_count; i++) {
        char *end = NULL;
        (void)strtod(names.of[i], &end);
        scratch_name(author->project, NAME_TEXT, numbered("s", (unsigned)i).text,
                     *end == '\0' ? words_join(author->words, "#", "", names.of[i]) : names.of[i]);
    }
}

static void name_everything(Author *author) {
    ScratchProject *project = author->project;
    Words *words = author->words;
    for (int i = 0; i < COUNT_OF(OWN_NAMES); i++) {
        scratch_name(project, OWN_NAMES[i].kind, OWN_NAMES[i].key, say(words, OWN_NAMES[i].label))
            ->inputs = OWN_NAMES[i].inputs;
    }
    scratch_name(project, NAME_INPUT, "to_x", "x");
    scratch_name(project, NAME_INPUT, "to_y", "y");
    scratch_name(project, NAME_TEXT, "nothing", "");
    scratch_find(project, NAME_VARIABLE, "bites")->is_shared = true;
    scratch_find(project, NAME_LIST, "load")->is_shared = true;
    scratch_find(project, NAME_LIST, "load")->value = "[]";
    for (int i = 0; i < SENSE_COUNT; i++) {
        scratch_name(project, NAME_VARIABLE, SENSES[i].key, body_sense_label((Sense)i, words))
            ->value = row_is_number(&SENSES[i]) ? "0" : "false";
    }
    for (int i = 0; i < FIELD_COUNT + SETTING_COUNT; i++) {
        const Field *field =
            i < FIELD_COUNT ? &PROFILE_FIELDS[i] : &SETTING_FIELDS[i - FIELD_COUNT];
        scratch_name(project, NAME_VARIABLE, field->key, say(words, field->label));
    }
    for (int i = 0; i < ACTION_COUNT; i++) {
        if (author->needs.actions[i]) {
            scratch_name(
                project, NAME_BLOCK, numbered("job", (unsigned)i).text,
                say_with(words, "job: {job}", WITH(TEXT("job", say(words, ACTIONS[i].label)))));
        }
    }
    name_states(author);
}

static void add_text(Author *author, const char *block, const char *english) {
    if (english != NULL) {
        const Excerpt key = numbered("t", (unsigned)author->text_count++);
        scratch_name(author->project, NAME_TEXT, key.text, say(author->words, english));
        buffer_print(&author->script, "(%s '%s)", block, key.text);
    }
}

// A list is named after the states in it, while those are few.
static const char *list_of(Author *author, StateSet states) {
    const Excerpt key = numbered("l", states);
    ScratchName *list = scratch_find(author->project, NAME_LIST, key.text);
    if (list != NULL) {
        return list->key;
    }
    Buffer label = {0};
    Buffer items = {0};
    buffer_add_text(&items, "[");
    for (int count = 0; states != 0; states &= states - 1, count++) {
        const char *state = state_label(author, lowest_state(states));
        buffer_add_text(&items, count > 0 ? "," : "");
        json_add_text(&items, state);
        if (count <= MOST_IN_A_NAME) {
            buffer_print(&label, "%s%s", count > 0 ? ", " : "",
                         count < MOST_IN_A_NAME ? state : "…");
        }
    }
    buffer_add_text(&items, "]");
    list = scratch_name(author->project, NAME_LIST, key.text,
                        buffer_finish(&label, author->project->arena));
    list->value = buffer_finish(&items, author->project->arena);
    return list->key;
}

static void add_state_test(Author *author, StateSet states) {
    const StateSet others = all_states(author->table->state_count) & ~states;
    const int first = lowest_state(states);
    if (states == 0) {
        add(author, "(= state 'nothing)");
    } else if (count_states(states) == 1) {
        buffer_print(&author->script, "(= state 's%d)", first);
    } else if (count_states(others) == 1) {
        buffer_print(&author->script, "(not (= state 's%d))", lowest_state(others));
    } else if (count_states(states) == 2) {
        buffer_print(&author->script, "(or (= state 's%d) (= state 's%d))", first,
                     lowest_state(states & (states - 1)));
    } else {
        buffer_print(&author->script, "(has %s state)", list_of(author, states));
    }
}

// Scratch has no <= and no >=.
static void add_condition(Author *author, const Condition *condition) {
    static const char *const SIGNS[] = {[TEST_LESS] = "<",
                                        [TEST_AT_MOST] = ">",
                                        [TEST_EQUAL] = "=",
                                        [TEST_AT_LEAST] = "<",
                                        [TEST_MORE] = ">"};
    const Test test = condition->test;
    const SenseRow *row = sense_row(condition->left);
    const bool is_flag = row != NULL && !row_is_number(row);
    const bool compares = condition_compares(condition);
    const bool is_denied =
        compares ? test == TEST_AT_MOST || test == TEST_AT_LEAST : (test == TEST_NO) == is_flag;
    buffer_print(&author->script, "%s(%s %s %s)%s", is_denied ? "(not " : "",
                 compares ? SIGNS[test] : "=", term_text(condition->left).text,
                 compares  ? term_text(condition->right).text
                 : is_flag ? "true"
                           : "0",
                 is_denied ? ")" : "");
}

static void add_extras(Author *author, Extras extras, bool calls) {
    add_text(author, "speak", brain_line(author->monster->brain, extras.line));
    add(author, extras.count == COUNT_ADD     ? "(change count 1)"
                : extras.count == COUNT_RESET ? "(set count 0)"
                                              : "");
    add(author, calls ? "(broadcast call)" : "");
}

// A long row of questions is split, with the state in an `if` of its own.
static void add_rule(Author *author, const Rule *rule) {
    const bool is_for_all = rule->from == all_states(author->table->state_count);
    const bool asks_state = !is_for_all || rule->when.count == 0;
    const int width = rule->when.count + (count_states(rule->from) == 1 ? 1 : 2);
    const bool is_split = asks_state && width > MOST_IN_A_ROW;
    add(author, asks_state && !is_split && rule->when.count > 0 ? "(if (and " : "(if ");
    if (asks_state) {
        add_state_test(author, rule->from);
    }
    add(author, is_split ? "[(if " : "");
    for (int i = 0; i < rule->when.count; i++) {
        add(author, i < rule->when.count - 1 ? "(and " : "");
        add_condition(author, &rule->when.each[i]);
    }
    for (int i = asks_state && !is_split ? 0 : 1; i < rule->when.count; i++) {
        add(author, ")");
    }
    add(author, "[");
    add_extras(author, rule->extras, rule->calls);
    buffer_print(&author->script, "(switch 's%d) (stop)])%s", rule->to, is_split ? "])" : "");
}

static void write_decide(Author *author) {
    const BrainFile *brain = author->monster->brain;
    bool waits = false; // for the time to think
    if (brain->comments[COMMENT_FIRST] != NULL) {
        scratch_note(author->sheet, say(author->words, brain->comments[COMMENT_FIRST]));
    }
    add(author, "(define decide)");
    for (int i = 0; i < author->table->rule_count; i++) {
        const Rule *rule = &author->table->rules[i];
        const bool must_wait = author->needs.has_at_once && !rule->every_tick;
        add(author, must_wait == waits ? "" : must_wait ? "(if is_time [" : "])");
        waits = must_wait;
        add_text(author, "note", brain->rules[i].comment);
        add_rule(author, rule);
    }
    add(author, waits ? "])" : "");
    end_script(author,
               TRANSLATABLE("The brain. The first true rule wins. Add a rule of your own!"));
    for (int i = COMMENT_LAST; i < COMMENT_PLACES; i++) {
        if (brain->comments[i] != NULL) {
            scratch_note(author->sheet, say(author->words, brain->comments[i]));
        }
    }
}

static void write_states(Author *author) {
    const Brain *table = author->table;
    add(author, "(define act) (if_else hunting [(costume 'hunting)] [(costume 'calm)])");
    for (int i = 0; i < table->state_count; i++) {
        add_text(author, "note", author->monster->brain->states[i].comment);
        buffer_print(&author->script, "(if (= state 's%d) [(job%u)])", i, table->actions[i]);
    }
    add(author, "(change state_time frame) (if (> clock quiet_at) [(say 'nothing)])");
    end_script(author, TRANSLATABLE("Each state has a job. For a new state, add an “if” here."));

    add(author,
        "(define switch) (if (= state to) [(stop)]) (set state to) (set state_time 0) (set done false)"
        "(set asleep false) (set hunting ");
    if (table->hunting == 0) {
        add(author, "false");
    } else {
        add_state_test(author, table->hunting);
    }
    add(author, ")");
    for (int i = 0; i < table->state_count; i++) {
        const Extras extras = table->extras[i];
        if (extras.line != 0 || extras.count != COUNT_KEEP || state_in(i, table->calling)) {
            buffer_print(&author->script, "(if (= state 's%d) [", i);
            add_extras(author, extras, state_in(i, table->calling));
            add(author, "])");
        }
    }
    end_script(author, TRANSLATABLE("What happens when it comes into a new state."));
}

static const struct {
    Sense sense;
    const char *key;
} KNOCKS[] = {{SENSE_KNOCK, "space"}, {SENSE_KNOCK_RED, "r"}, {SENSE_KNOCK_BLUE, "b"}};

static bool hears_knocks(const Author *author) {
    const bool *senses = author->needs.senses;
    return senses[SENSE_KNOCK] || senses[SENSE_KNOCK_RED] || senses[SENSE_KNOCK_BLUE];
}

static void write_senses(Author *author) {
    const Settings *settings = author->monster->settings;
    buffer_print(&author->script, FEEL, -settings->sword_damage[(int)settings->of[SETTING_SWORD]]);
    for (int i = 0; i < SENSE_COUNT; i++) {
        if (author->needs.senses[i] && BODY_SENSES[i].scratch != NULL) {
            add(author,
                body_code(&BODY_SENSES[i], EXPORT_SCRATCH, SENSES[i].key, author->project->arena));
        }
    }
    add(author, author->needs.senses[SENSE_DIE] ? "(set die (random 1 6))" : "");
    add(author, hears_knocks(author) ? "(set is_time (or knock (> clock (+ decided_at think))))"
                                     : "(set is_time (> clock (+ decided_at think)))");
    end_script(author,
               TRANSLATABLE("Its senses. Add one of your own, and ask about it in “decide”."));
    add(author, LOOK);
    end_script(author,
               TRANSLATABLE("A hunter sees far, all round. A calm monster sees far only ahead."));

    add(author, "(define forget) (set was_hit false) (if is_time [(set decided_at clock)");
    for (int i = 0; hears_knocks(author) && i < COUNT_OF(KNOCKS); i++) {
        buffer_print(&author->script, "(set %s false)", SENSES[KNOCKS[i].sense].key);
    }
    add(author, "])");
    end_script(author, TRANSLATABLE("A hit or a knock is news only once."));
    for (int i = 0; hears_knocks(author) && i < COUNT_OF(KNOCKS); i++) {
        buffer_print(&author->script, "(when_key %s) (set %s true)%s", KNOCKS[i].key,
                     SENSES[KNOCKS[i].sense].key, i > 0 ? "(set knock true)" : "");
        end_script(author, NULL);
    }
}

static void write_jobs(Author *author) {
    for (int i = 0; i < ACTION_COUNT; i++) {
        if (author->needs.actions[i]) {
            const BodyRow *row = &BODY_ACTIONS[i];
            const char *job = say(author->words, ACTIONS[i].job);
            buffer_print(&author->script, "(define job%d) %s", i,
                         row->scratch != NULL
                             ? body_code(row, EXPORT_SCRATCH, "", author->project->arena)
                             : "(set done true)");
            scratch_note(author->sheet,
                         row->scratch != NULL
                             ? job
                             : words_join(author->words, job, "\n",
                                          say(author->words, "You can build this yourself.")));
            end_script(author, NULL);
        }
    }
    add(author, WALK);
    end_script(author,
               TRANSLATABLE("One step towards a spot. It has arrived when it stands there."));
    add(author, "(define speak) (say words) (set quiet_at (+ clock 2.5))");
    end_script(author, NULL);
}

static bool is_used(const Author *author, const char *variable) {
    return scratch_find(author->project, NAME_VARIABLE, variable)->is_used;
}

// This comes last, when it is known which variables the other scripts use.
static void write_start(Author *author) {
    static const struct {
        const char *variable, *value;
    } FIRST_VALUES[] = {{"health_left", "health"}, {"clock", "0"},       {"decided_at", "-1000"},
                        {"hit_at", "-1000"},       {"seen_at", "-1000"}, {"seen_x", "(x)"},
                        {"seen_y", "(y)"},         {"ready_at", "0"},    {"busy_at", "0"},
                        {"quiet_at", "0"},         {"count", "0"},       {"provoked", "false"}};
    const Exported *monster = author->monster;
    scratch_find(author->project, NAME_VARIABLE, "health")->is_used = true;
    buffer_print(&author->script, "(define start) (set cell %d)", STAGE_CELL);
    for (int i = 0; i < FIELD_COUNT + SETTING_COUNT; i++) {
        const bool is_own = i < FIELD_COUNT;
        const char *key = is_own ? PROFILE_FIELDS[i].key : SETTING_FIELDS[i - FIELD_COUNT].key;
        const double value =
            is_own ? monster->profile.of[i] : monster->settings->of[i - FIELD_COUNT];
        if (is_used(author, key)) {
            buffer_print(&author->script, "(set %s %s)", key,
                         term_text((Term){.number = (float)value}).text);
        }
    }
    add(author, "(reset_timer) (go_to 'home) (point 90) (clear load)");
    for (int i = 0; i < COUNT_OF(FIRST_VALUES); i++) {
        if (is_used(author, FIRST_VALUES[i].variable)) {
            buffer_print(&author->script, "(set %s %s)", FIRST_VALUES[i].variable,
                         FIRST_VALUES[i].value);
        }
    }
    add(author, "(set state 'nothing) (switch 's0)");
    end_script(author, TRANSLATABLE("Its numbers, in cells and seconds. Try changing them!"));
}

static void write_main(Author *author) {
    Words *words = author->words;
    const ExportGaps gaps = export_gaps(author->monster, EXPORT_SCRATCH, words);
    buffer_print(&author->script,
                 "(when_started) (set bites 0) (start) (forever [(feel) %s (act)"
                 " (if (< health_left 1) [(costume 'dizzy) (wait 2) (start)])])",
                 author->needs.has_at_once ? "(decide) (forget)"
                                           : "(if is_time [(decide) (forget)])");
    end_script(
        author,
        TRANSLATABLE("Again and again: it senses, it decides, and it does the job of its state."));
    const char *note = say(words, "The mouse is the hero. Click near the monster to hit it.");
    for (int i = 0; i < gaps.count; i++) {
        note = words_join(words, note, "\n- ", gaps.sentences[i]);
    }
    scratch_note(author->sheet, note);
}

void scratch_monster_scripts(const Exported *monster, Words *words, ScratchSheet *sheet) {
    Author author = {monster, &monster->brain->table,   body_needs(monster->brain), words,
                     sheet,   .project = sheet->project};
    name_everything(&author);
    scratch_next_column(sheet, MAIN_COLUMN);
    write_main(&author);
    const ScratchSheet first_column = *sheet;
    scratch_next_column(sheet, BRAIN_COLUMN);
    write_decide(&author);
    scratch_next_column(sheet, BODY_COLUMN);
    write_states(&author);
    write_jobs(&author);
    scratch_next_column(sheet, BODY_COLUMN);
    write_senses(&author);
    sheet->x = first_column.x;
    sheet->y = first_column.y;
    write_start(&author);
}
