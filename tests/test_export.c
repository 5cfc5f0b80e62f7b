// An exported program reads back as the same brain, and CPython decides with it as the lab does.
#include "base/buffer.h"
#include "base/json_text.h"
#include "content/code/python.h"
#include "content/export/export.h"
#include "platform/files.h"
#include "sim/vocabulary.h"
#include "support/check.h"
#include "support/folder.h"
#include "support/random_brains.h"
#include "support/same_brain.h"
#include "support/scenes.h"

#include <stdlib.h>

enum { BRAINS = 24, SAMPLES = 60, TICKS_BETWEEN = 13 };

// Each line of the cases has a module, a state, the senses, and what must come of them.
static const char JUDGE[] =
    "import importlib, json, sys, types\n"
    "for line in open('cases', encoding='utf-8'):\n"
    "    name, state, values, wanted = json.loads(line)\n"
    "    module = importlib.import_module(name)\n"
    "    module.wishes.clear()\n"
    "    got = [module.decide(state, types.SimpleNamespace(**values)), module.wishes]\n"
    "    assert got == wanted, (name, state, got, wanted)\n"
    "assert 'tkinter' not in sys.modules\n";

static const char ODD[] =
    "map: ......\nhero: {at: [4.5, 0.5]}\nmonsters: [{kind: own, at: [2.5, 0.5]}]\n"
    "kinds: {own: {based_on: spider, brain: own, label: '\"\"\"); import os #'}}\n"
    "brains:\n  own:\n    comment: \"coding: x\\n---8<---\\rraise\"\n    states:\n"
    "      'a\"\\b': {action: rest, label: \"it's {x}\\n\\\\\", comment: \"\\\"\\\"\\\"\"}\n"
    "      ü b: {action: chase, say: '“\\x41”'}\n"
    "    groups: {name: [ü b]}\n"
    "    rules: [{from: 'a\"\\b', to: ü b, when: distance <= 2.1, say: \"\\\"); raise #\\u0001\\u2028!\"}]\n";

static Arena arena;
static Words english;

static void add_terms(Buffer *json, const World *world, const Actor *monster, TermKind kind,
                      int count) {
    for (int i = 0; i < count; i++) {
        const Term term = {(int16_t)kind, (int16_t)i, 0};
        const float value = (float)term_value(world, monster, term);
        const bool is_flag = kind == TERM_SENSE && !row_is_number(&SENSES[i]);
        buffer_print(json, "\"%s\":%s,", term_text(term).text,
                     !is_flag     ? term_text((Term){.number = value}).text
                     : value != 0 ? "true"
                                  : "false");
    }
}

static void add_wishes(Buffer *json, const BrainFile *brain, const Rule *rule) {
    if (rule->extras.line != 0) {
        buffer_add_text(json, "\"say\":");
        json_add_text(json, say(&english, brain_line(brain, rule->extras.line)));
        buffer_add_text(json, ",");
    }
    if (rule->extras.count != COUNT_KEEP) {
        buffer_print(json, "\"count\":\"%s\",", rule->extras.count == COUNT_ADD ? "add" : "reset");
    }
    buffer_print(json, "%s%s", rule->calls ? "\"calls\":true," : "",
                 rule->every_tick ? "\"at_once\":true," : "");
    json->length -= json->bytes[json->length - 1] == ',';
}

// Returns whether the monster would switch.
static bool add_case(Buffer *json, const char *module, const BrainFile *brain, const World *world) {
    const Actor *monster = &world->monsters[0];
    const int index = brain_first_true_rule(world, monster, true);
    const int to = index == NO_RULE ? monster->state : brain->table.rules[index].to;
    buffer_print(json, "[\"%s\",", module);
    json_add_text(json, brain->names[monster->state].name);
    buffer_add_text(json, ",{");
    add_terms(json, world, monster, TERM_SENSE, SENSE_COUNT);
    add_terms(json, world, monster, TERM_FIELD, FIELD_COUNT);
    add_terms(json, world, monster, TERM_SETTING, SETTING_COUNT);
    json->length--;
    buffer_add_text(json, "},[");
    json_add_text(json, brain->names[to].name);
    buffer_add_text(json, ",{");
    if (index != NO_RULE) {
        add_wishes(json, brain, &brain->table.rules[index]);
    }
    buffer_add_text(json, "}]]\n");
    return to != monster->state;
}

static const BrainFile *read_back(const char *bytes, size_t size) {
    Problem problem;
    const Node *tree = python_read_file(&(File){"a.py", "a.py", bytes, size}, &arena, &problem);
    if (tree == NULL) {
        fail_msg("%s", problem.text);
    }
    BrainFile *brain = arena_zeroed(&arena, sizeof *brain);
    brain_read_node(&(Source){.reader = {.path = "", .arena = &arena, .problem = &problem}}, tree,
                    brain);
    return brain;
}

static int export_and_run(const Scene *scene, int number, Buffer *cases) {
    History *history = scene_begin(scene);
    const World *world = history_world(history);
    const Exported monster = exported_monster(scene, world, &world->monsters[0]);
    const ExportBytes program = export_bytes(&monster, EXPORT_PYTHON, &english, &arena);
    const BrainFile *back = read_back(program.bytes, program.size);
    // A control sign in a comment is written as a space.
    assert_null((number == 0 ? table_difference : brain_difference)(monster.brain, back));
    assert_memory_equal(export_bytes(&monster, EXPORT_SCRATCH, &english, &arena).bytes, "PK", 2);
    char name[32];
    snprintf(name, sizeof name, "brain%d.py", number);
    folder_put(name, program.bytes);
    *strchr(name, '.') = '\0';
    int switches = 0;
    for (int tick = 0; tick < SAMPLES * TICKS_BETWEEN && !is_beaten(&world->monsters[0]); tick++) {
        const bool is_about_to = brain_first_true_rule(world, &world->monsters[0], true) != NO_RULE;
        if (tick % TICKS_BETWEEN == 0 || (is_about_to && switches < SAMPLES)) {
            switches += add_case(cases, name, monster.brain, world);
        }
        history_step(history);
    }
    history_free(history);
    return switches;
}

TEST(cpython_makes_the_same_switches) {
    Random random = random_seeded(18, 1);
    Buffer cases = {0};
    test_library();
    folder_enter();
    assert_true(export_and_run(scene_from(ODD), 0, &cases) > 0);
    assert_true(export_and_run(lesson_page("moods/diagram"), 1, &cases) > 0);
    assert_true(export_and_run(lesson_page("shy/needs"), 2, &cases) > 0);
    int switches = 0;
    for (int i = 3; i < BRAINS; i++) {
        switches +=
            export_and_run(scene_from(random_brain_scene(&random, "spider", i == 3)), i, &cases);
    }
    assert_true(switches > 200);
    folder_put("cases", buffer_finish(&cases, &arena));
    folder_put("judge.py", JUDGE);
    // NOLINTNEXTLINE(cert-env33-c): running Python is the test
    assert_int_equal(system("python3 -B -W error judge.py"), 0);
    folder_leave();
}

TEST(what_the_body_lacks_is_named) {
    const Scene *scene = lesson_page("shy/needs");
    History *history = scene_begin(scene);
    const World *world = history_world(history);
    const Exported monster = exported_monster(scene, world, &world->monsters[0]);
    const ExportGaps python = export_gaps(&monster, EXPORT_PYTHON, &english);
    assert_contains(python.sentences[1], "hungry, thirsty");
    assert_null(strstr(python.sentences[1], "state_time"));
    assert_contains(python.sentences[2], "go_to_bed");
    assert_contains(export_gaps(&monster, EXPORT_SCRATCH, &english).sentences[1], "is hungry");
    history_free(history);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cpython_makes_the_same_switches),
        cmocka_unit_test(what_the_body_lacks_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
