#include "content/formats/bestiary.h"

#include "content/formats/kind_file.h"
#include "content/formats/numbers_file.h"

static const char BRAINS[] = "lessons/brains/";

static bool read_rules(const FileSet *files, Arena *arena, Settings *settings, Problem *problem) {
    Source source = {0};
    Reader *reader = &source.reader;
    const Node *top = source_open(&source, file_find(files, "lessons/rules.yaml"),
                                  NAMES("format", "swords", "rules"), arena, problem);
    read_swords(reader, read_required(reader, top, "swords"), settings);
    read_settings(reader, read_required(reader, top, "rules"), settings, true);
    return !reader->failed;
}

static bool read_brains(const FileSet *files, Phrases *phrases, Arena *arena, Bestiary *bestiary,
                        Problem *problem) {
    const Matches found = files_matching(files, BRAINS, ".yaml", arena);
    bestiary->brains = arena_zeroed(arena, sizeof(BrainFile) * (size_t)found.count);
    for (int i = 0; i < found.count; i++) {
        BrainFile *brain = &bestiary->brains[bestiary->brain_count++];
        Source source = {.phrases = phrases, .owner = found.all[i].stem};
        brain->name = source.owner;
        if (!brain_read(&source, found.all[i].file, arena, brain, problem)) {
            return false;
        }
    }
    return true;
}

static bool read_guardians(const FileSet *files, Arena *arena, Bestiary *bestiary,
                           Problem *problem) {
    Source source = {0};
    Reader *reader = &source.reader;
    const Node *top = source_open(&source, file_find(files, "lessons/guardians.yaml"),
                                  NAMES("format", "brain", "times"), arena, problem);
    bestiary->guardian_brain = read_choice(reader, read_required(reader, top, "brain"), "brain",
                                           bestiary_brains(bestiary), 0);
    bestiary->guardian_times = no_multipliers();
    read_multipliers(reader, node_get(top, "times"), &bestiary->guardian_times);
    return !reader->failed;
}

static bool read_bodies(const FileSet *files, Arena *arena, Bestiary *bestiary, Problem *problem) {
    static const char *const RIGS[BODY_COUNT] = {"sprites/shy-climber/rig.yaml",
                                                 "sprites/shy-digger/rig.yaml",
                                                 "sprites/shy-swimmer/rig.yaml"};
    bool is_fine = true;
    for (int body = 0; is_fine && body < BODY_COUNT; body++) {
        is_fine = rig_read(file_find(files, RIGS[body]), arena, &bestiary->bodies[body], problem);
    }
    return is_fine;
}

bool bestiary_read(const FileSet *files, Phrases *phrases, Arena *arena, Bestiary *bestiary,
                   Problem *problem) {
    *bestiary = (Bestiary){.files = *files};
    return read_rules(files, arena, &bestiary->settings, problem) &&
           read_brains(files, phrases, arena, bestiary, problem) &&
           read_guardians(files, arena, bestiary, problem) &&
           attacks_read(files, phrases, arena, &bestiary->attacks, problem) &&
           looks_read(files, phrases, arena, &bestiary->looks, problem) &&
           kinds_read(files, phrases, arena, bestiary, problem) &&
           read_bodies(files, arena, bestiary, problem) &&
           rig_read(file_find(files, "sprites/hero/rig.yaml"), arena, &bestiary->hero, problem) &&
           rig_read(file_find(files, "sprites/robot/rig.yaml"), arena, &bestiary->robot, problem);
}

Breed bestiary_breed(const Bestiary *bestiary, const Kind *kind, int level, Guardian guardian) {
    Breed breed = {
        .base = kind->profile, .times = kind->times, .level = level, .attacks = kind->attacks};
    for (int i = 0; guardian != GUARDIAN_NONE && i < FIELD_COUNT; i++) {
        breed.times.of[i] *= bestiary->guardian_times.of[i];
    }
    return breed;
}
