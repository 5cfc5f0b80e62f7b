// `judge`: runs a puzzle's trials with a brain, and prints what came of each.
// Shown: only on the command line.
#include "app/commands/commands.h"
#include "app/commands/json.h"
#include "base/strings.h"
#include "content/arena/entry.h"
#include "content/formats/puzzle.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

static const char *json_flag(bool is_true) {
    return is_true ? "true" : "false";
}

static bool print_trial(const Scene *trial, int number) {
    History *history = scene_begin(trial);
    const World *world = history_world(history);
    while (!trial_is_over(trial, world)) {
        history_step(history);
    }
    const bool has_won = world->progress.outcome == OUTCOME_WON;
    printf("{\"trial\":%d,\"won\":%s,\"t\":", number, json_flag(has_won));
    json_print_number((double)world->tick / TICKS_PER_SECOND);
    if (world->progress.outcome == OUTCOME_LOST && world->progress.remark >= REMARK_WRONG_WAY) {
        printf(",\"wrong_way\":%d", world->progress.remark - REMARK_WRONG_WAY);
    } else if (world->progress.outcome == OUTCOME_OPEN) {
        printf(",\"goals\":%d", goals_met(world));
    }
    puts("}");
    history_free(history);
    return has_won;
}

static void print_trials(const Scene *scene) {
    const Puzzle *puzzle = scene->puzzle;
    bool has_won = true;
    for (int i = 0; i < puzzle->trial_count; i++) {
        has_won &= print_trial(&puzzle->trials[i], i);
    }
    printf("{\"event\":\"end\",\"won\":%s,\"rules\":%d,\"par\":%d}\n", json_flag(has_won),
           pupil_rule_count(scene), puzzle->par);
}

static const Node *read_given_brain(Reader *reader, const char *path) {
    File file;
    Entry entry = {0};
    reader->path = path;
    reader->failed = !files_read(path, reader->arena, &file, reader->problem) ||
                     !entry_read(&file, reader->arena, &entry, reader->problem);
    return entry.brain;
}

static const Node *pick_brain(const Call *call, const Scene *scene, Source *source) {
    Reader *reader = &source->reader;
    const Puzzle *puzzle = scene->puzzle;
    if (call->word_count > 1) {
        return read_given_brain(reader, call->words[1]);
    }
    if (call_option(call, "--solution") == NULL) {
        return puzzle->brain;
    }
    const Node *solution = read_required(reader, node_get(scene->tree, "puzzle"), "solution");
    return puzzle_changed_brain(puzzle, solution, reader->arena);
}

static int judge(const Call *call) {
    Library *library = call->library;
    const char *asked = call->words[0];
    if (call->word_count > 1 && call_option(call, "--solution") != NULL) {
        return wrong_call("give either a brain or --solution");
    }
    const Bookmark place = library_find(library, asked);
    if (place.chapter == NULL && strchr(last_part_of(asked), '.') == NULL) {
        return wrong_call_unknown("page", asked, library_page_ids(library, &library->arena));
    }
    Problem problem;
    const Scene *scene = place.chapter ? chapter_page(place.chapter, place.page)
                                       : open_scene_file(library, asked, &problem);
    if (scene == NULL) {
        return bad_file(&problem);
    }
    const char *path = place.chapter ? library_page_file(library, scene)->path : asked;
    Source own = {.reader = {.path = path, .arena = &library->arena, .problem = &problem},
                  .owner = scene->id};
    Source given = own;
    Scene changed;
    if (read_required(&own.reader, scene->tree, "puzzle") == NULL) {
        return bad_file(&problem);
    }
    const Node *brain = pick_brain(call, scene, &given);
    puzzle_check_offers(&given, scene->puzzle, brain);
    if (given.reader.failed || !puzzle_with_brain(&own, scene, brain, &changed)) {
        return bad_file(&problem);
    }
    print_trials(&changed);
    return EXIT_SUCCESS;
}

const Subcommand SUBCOMMAND_JUDGE = {
    "judge",
    "PAGE|FILE [BRAIN] [--solution]",
    "run a puzzle's trials; with neither, on the brain that it starts with",
    judge,
    1,
    2};
