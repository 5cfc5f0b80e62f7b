#include "content/bestiary.h"

#include "content/numbers_file.h"

#include <stdio.h>

static const char BRAINS[] = "lessons/brains/";
static const char MONSTERS[] = "lessons/monsters/";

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

static const File *find_rig(const FileSet *files, const char *sprite) {
    char name[128];
    snprintf(name, sizeof name, "sprites/%s/rig.yaml", sprite);
    return file_find(files, name);
}

static bool read_kind(Source *source, const Node *top, const FileSet *files,
                      const Bestiary *bestiary, Kind *kind) {
    Reader *reader = &source->reader;
    kind->name = source->owner;
    kind->label = read_phrase(source, read_required(reader, top, "label"), "a monster's name");
    kind->reason = read_phrase(source, read_required(reader, top, "reason"),
                               "on the stage, when this monster has beaten the hero");
    kind->brain = read_choice(reader, read_required(reader, top, "brain"), "brain",
                              NAMES_IN(bestiary->brains, bestiary->brain_count), 0);
    read_profile(reader, read_required(reader, top, "profile"), &kind->profile, true);

    const Node *sprite = read_required(reader, top, "sprite");
    const File *rig = find_rig(files, read_text(reader, sprite, ""));
    if (rig == NULL && sprite != NULL) {
        read_fail(reader, sprite->line, "there is no sprite '%.40s'; try 'spider'", sprite->text);
    }
    return !reader->failed && rig_read(rig, reader->arena, &kind->rig, reader->problem);
}

static bool read_kinds(const FileSet *files, Phrases *phrases, Arena *arena, Bestiary *bestiary,
                       Problem *problem) {
    const Matches found = files_matching(files, MONSTERS, ".yaml", arena);
    bestiary->kinds = arena_zeroed(arena, sizeof(Kind) * (size_t)found.count);
    for (int i = 0; i < found.count; i++) {
        Source source = {.phrases = phrases, .owner = found.all[i].stem};
        const Node *top = source_open(
            &source, found.all[i].file,
            NAMES("format", "label", "reason", "sprite", "brain", "profile"), arena, problem);
        if (!read_kind(&source, top, files, bestiary, &bestiary->kinds[bestiary->kind_count++])) {
            return false;
        }
    }
    return true;
}

bool bestiary_read(const FileSet *files, Phrases *phrases, Arena *arena, Bestiary *bestiary,
                   Problem *problem) {
    *bestiary = (Bestiary){0};
    return read_rules(files, arena, &bestiary->settings, problem) &&
           read_brains(files, phrases, arena, bestiary, problem) &&
           read_kinds(files, phrases, arena, bestiary, problem) &&
           rig_read(find_rig(files, "hero"), arena, &bestiary->hero, problem);
}
