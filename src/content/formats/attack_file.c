#include "content/formats/attack_file.h"

#include "content/formats/picture_name.h"

enum { MOST_ATTACK_NOTES = 64 };

static float read_size(Reader *reader, const Node *map, const char *key, double least, double most,
                       double usual) {
    return (float)read_number(reader, node_find(map, key), least, most, usual);
}

static Attack read_rules(Reader *reader, const Node *node) {
    Attack attack = {0};
    attack.style = (AttackStyle)read_choice(reader, read_required(reader, node, "style"), "style",
                                            NAMES("swing", "ram", "leap", "shot"), STYLE_SWING);
    attack.effect = (Effect)read_choice(reader, node_find(node, "effect"), "effect",
                                        NAMES("none", "burning", "slowed", "fallen"), EFFECT_NONE);
    attack.reach = read_size(reader, node, "reach", 0, 1, 1);
    attack.angle = read_size(reader, node, "angle", 1, 360, 360);
    attack.width = read_size(reader, node, "width", 0.1, 4, 0.7);
    attack.speed = read_size(reader, node, "speed", 1, 60, 7);
    attack.reverse = read_size(reader, node, "reverse", 0, 4, 0);
    return attack;
}

static AttackNote read_note(Source *source, const FileSet *files, const Node *node) {
    Reader *reader = &source->reader;
    read_map(reader, node,
             NAMES("label", "style", "effect", "reach", "angle", "width", "speed", "reverse",
                   "picture", "beam", "height", "spins"));
    AttackNote note = {.name = node->key};
    note.label = read_phrase(source, read_required(reader, node, "label"), "an attack's name");
    note.attack = read_rules(reader, node);
    note.picture = read_picture_name(reader, node_get(node, "picture"), files);
    note.beam = read_colour(reader, node_get(node, "beam"), OPAQUE(0xffffff));
    note.height = read_size(reader, node, "height", 0, 2, 0);
    note.spins = read_flag(reader, node_find(node, "spins"), false);
    return note;
}

bool attacks_read(const FileSet *files, Phrases *phrases, Arena *arena, AttackNotes *notes,
                  Problem *problem) {
    Source source = {.phrases = phrases, .owner = "attacks"};
    Reader *reader = &source.reader;
    const Node *top = source_open(&source, file_find(files, "lessons/attacks.yaml"),
                                  NAMES("format", "attacks"), arena, problem);
    const Node *map = read_table(reader, top, "attacks", MOST_ATTACK_NOTES);
    *notes = (AttackNotes){room_for(&source, map, sizeof(AttackNote)), 0};
    FOR_EACH_NODE (node, map) {
        notes->all[notes->count] = read_note(&source, files, node);
        notes->all[notes->count].attack.note = notes->count;
        notes->count++;
    }
    return !reader->failed;
}

Attack read_attack_name(Reader *reader, const Node *node, AttackNotes notes) {
    return notes.all[read_choice(reader, node, "attack", NAMES_IN(notes.all, notes.count), 0)]
        .attack;
}
