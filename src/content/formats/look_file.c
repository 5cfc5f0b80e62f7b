#include "content/formats/look_file.h"

#include "content/formats/picture_name.h"

enum { MOST_LOOKS = 64 };

static Colour read_paint(Reader *reader, const Node *map, const char *key) {
    return read_colour(reader, read_required(reader, map, key), 0);
}

static void read_look(Source *source, const FileSet *files, const Node *node, Look *look) {
    Reader *reader = &source->reader;
    read_map(reader, node,
             NAMES("label", "floor", "floor_dark", "wall_top", "wall_side", "wall_shine", "water",
                   "water_bank", "decorations"));
    look->name = node->key;
    look->label = read_phrase(source, read_required(reader, node, "label"), "the name of a place");
    look->floor = read_paint(reader, node, "floor");
    look->floor_dark = read_paint(reader, node, "floor_dark");
    look->wall_top = read_paint(reader, node, "wall_top");
    look->wall_side = read_paint(reader, node, "wall_side");
    look->wall_shine = read_paint(reader, node, "wall_shine");
    look->water = read_paint(reader, node, "water");
    look->water_bank = read_paint(reader, node, "water_bank");
    FOR_EACH_NODE (entry, read_list(reader, node_get(node, "decorations"), MOST_DECORATIONS)) {
        look->decorations[look->decoration_count++] = read_picture_name(reader, entry, files);
    }
}

bool looks_read(const FileSet *files, Phrases *phrases, Arena *arena, Looks *looks,
                Problem *problem) {
    Source source = {.phrases = phrases, .owner = "looks"};
    Reader *reader = &source.reader;
    const Node *top = source_open(&source, file_find(files, "lessons/looks.yaml"),
                                  NAMES("format", "looks"), arena, problem);
    const Node *map = read_table(reader, top, "looks", MOST_LOOKS);
    *looks = (Looks){room_for(&source, map, sizeof(Look)), 0};
    FOR_EACH_NODE (node, map) {
        read_look(&source, files, node, &looks->all[looks->count++]);
    }
    return !reader->failed;
}

const Look *read_look_name(Reader *reader, const Node *node, Looks looks) {
    return &looks.all[read_choice(reader, node, "look", NAMES_IN(looks.all, looks.count), 0)];
}
