#include "views/code/block_shapes.h"

#include <string.h>

enum { GAP = 5, ARM = 14, FOOT = 12, HAT = 13, ICON = 22, NOTCH = 5, POINT = 12, LEAST_WIDTH = 96 };
enum { MOST_CORNERS = 64, ROOMY_WIDTH = 440 };

static const TextStyle STYLE = {SIZE_LABEL + 1, INK, true, ALIGN_LEFT};

Block *block_new(Arena *arena, BlockShape shape, Colour fill, const char *text) {
    Block *block = arena_zeroed(arena, sizeof *block);
    *block = (Block){.shape = shape, .fill = fill, .text = text};
    return block;
}

void block_append(Block **list, Block *block) {
    while (*list != NULL) {
        list = &(*list)->next;
    }
    *list = block;
}

static void add_words(Arena *arena, Block *block, const char *words, size_t length) {
    const size_t spaces = strspn(words, " ");
    while (length > spaces && words[length - 1] == ' ') {
        length--;
    }
    if (length > spaces) {
        const char *text = arena_copy(arena, words + spaces, length - spaces);
        block_append(&block->first, block_new(arena, SHAPE_WORDS, 0, text));
    }
}

Block *block_write(Arena *arena, Block *block, const char *words, Block *slot) {
    const size_t before = strcspn(words, slot != NULL ? "{" : "");
    const char *after = strchr(words + before, '}');
    add_words(arena, block, words, before);
    block_append(&block->first, slot);
    if (after != NULL) {
        add_words(arena, block, after + 1, strlen(after + 1));
    }
    return block;
}

static Vec2 padding_of(const Ui *ui, const Block *block) {
    return block->shape == SHAPE_ROUND ? vec(px(ui, 9), px(ui, 1))
           : block->shape == SHAPE_POINTED
               ? vec(px(ui, block->fill == BLOCK_OPERATOR ? 8 : POINT + 1), px(ui, 3))
               : vec(px(ui, 9), px(ui, 5));
}

static void centre_row(Block *first, const Block *end, float height) {
    for (Block *part = first; part != end; part = part->next) {
        part->box = box_moved(part->box, vec(0, floorf((height - box_height(part->box)) / 2)));
    }
}

// Where there is room, a claw's "then" does not get a row to itself.
static float room_for_last_word(const Ui *ui, const Block *slot, float width) {
    const Block *last = slot->next;
    return last != NULL && last->shape == SHAPE_WORDS && width >= px(ui, ROOMY_WIDTH)
               ? text_width(ui, last->text, STYLE) + px(ui, GAP)
               : 0;
}

// What is written on it flows into as many rows as it takes.
// NOLINTNEXTLINE(misc-no-recursion): slots lie only a few deep
static Vec2 lay_out_face(const Ui *ui, Block *block, float width) {
    if (block->shape == SHAPE_ICON) {
        return vec(px(ui, ICON), px(ui, ICON));
    }
    if (block->shape == SHAPE_WORDS) {
        const float own = min_float(text_width(ui, block->text, STYLE), width);
        return vec(own, text_height(ui, block->text, own, STYLE));
    }
    const Vec2 padding = padding_of(ui, block);
    Vec2 at = vec(padding.x, padding.y + (block->shape == SHAPE_HAT ? px(ui, HAT) : 0));
    float right = padding.x;
    float row_height = 0;
    Block *row = block->first;
    for (Block *part = block->first; part != NULL; part = part->next) {
        // What follows a block's first word or its icon stays beside that.
        const bool is_second = part == block->first->next &&
                               (block->shape == SHAPE_CLAW || block->first->shape == SHAPE_ICON);
        const float spare = is_second ? at.x - padding.x + room_for_last_word(ui, part, width) : 0;
        const Vec2 size =
            lay_out_face(ui, part, max_float(px(ui, ICON), width - 2 * padding.x - spare));
        if (part != row && !is_second && at.x + size.x > width - padding.x) {
            centre_row(row, part, row_height);
            at = vec(padding.x, at.y + row_height + px(ui, 2));
            row = part;
            row_height = 0;
        }
        part->box = box_at(at.x, at.y, size.x, size.y);
        right = max_float(right, part->box.x1);
        row_height = max_float(row_height, size.y);
        at.x += size.x + px(ui, GAP);
    }
    centre_row(row, NULL, row_height);
    return vec(right + padding.x, at.y + row_height + padding.y);
}

// NOLINTNEXTLINE(misc-no-recursion): a claw holds no claw
Vec2 stack_lay_out(const Ui *ui, Block *stack, float width) {
    Vec2 whole = {0};
    for (Block *block = stack; block != NULL; block = block->next) {
        Vec2 size = lay_out_face(ui, block, width);
        block->head = size.y;
        if (block->shape == SHAPE_CLAW) {
            const Vec2 held = stack_lay_out(ui, block->held, width - px(ui, ARM));
            size.y += held.y + px(ui, FOOT);
            whole.x = max_float(whole.x, held.x + px(ui, ARM));
        }
        block->box = box_at(0, whole.y, max_float(size.x, px(ui, LEAST_WIDTH)), size.y);
        whole = vec(max_float(whole.x, block->box.x1), block->box.y1);
    }
    return whole;
}

typedef struct {
    Vec2 corners[MOST_CORNERS];
    int count;
    float unit;
} Outline;

static void add_corner(Outline *outline, float x, float y) {
    outline->corners[outline->count++] = vec(x, y);
}

// A level edge from `from` to `to`, with the dip that joins two blocks near its left end.
static void add_edge(Outline *outline, float from, float to, float y, bool has_notch) {
    static const Vec2 DIP[] = {{12, 0}, {17, NOTCH}, {31, NOTCH}, {36, 0}};
    const float way = from < to ? 1 : -1;
    const float round = 3 * outline->unit;
    add_corner(outline, from, y + way * round);
    add_corner(outline, from + way * round, y);
    for (int i = 0; has_notch && i < COUNT_OF(DIP); i++) {
        const Vec2 dip = DIP[from < to ? i : COUNT_OF(DIP) - 1 - i];
        add_corner(outline, min_float(from, to) + dip.x * outline->unit, y + dip.y * outline->unit);
    }
    add_corner(outline, to - way * round, y);
    add_corner(outline, to, y + way * round);
}

static void add_hat(Outline *outline, Box box) {
    enum { STEPS = 12, WIDTH = 84 };
    const float brim = box.y0 + roundf(HAT * outline->unit);
    for (int i = 0; i <= STEPS; i++) {
        const float share = (float)i / STEPS;
        add_corner(outline, box.x0 + share * WIDTH * outline->unit,
                   mix_float(brim, box.y0, 4 * share * (1 - share)));
    }
    add_corner(outline, box.x1 - 3 * outline->unit, brim);
    add_corner(outline, box.x1, brim + 3 * outline->unit);
}

static Outline outline_of(const Ui *ui, const Block *block, Box box) {
    Outline outline = {.unit = ui->unit};
    if (block->shape == SHAPE_POINTED) {
        const float point = min_float(px(ui, POINT), padding_of(ui, block).x * 1.3f);
        const float middle = box_centre(box).y;
        return (Outline){{{box.x0, middle},
                          {box.x0 + point, box.y0},
                          {box.x1 - point, box.y0},
                          {box.x1, middle},
                          {box.x1 - point, box.y1},
                          {box.x0 + point, box.y1}},
                         .count = 6};
    }
    if (block->shape == SHAPE_HAT) {
        add_hat(&outline, box);
    } else {
        add_edge(&outline, box.x0, box.x1, box.y0, true);
    }
    if (block->shape == SHAPE_CLAW) {
        const float arm = box.x0 + px(ui, ARM);
        add_edge(&outline, box.x1, arm, box.y0 + block->head, true);
        outline.corners[outline.count - 1].y += 6 * ui->unit; // this corner is a hollow one
        box.x1 = min_float(box.x1, box.x0 + px(ui, 1.5f * LEAST_WIDTH));
        add_corner(&outline, arm, box.y1 - px(ui, FOOT));
        add_corner(&outline, box.x1 - 3 * ui->unit, box.y1 - px(ui, FOOT));
        add_corner(&outline, box.x1, box.y1 - px(ui, FOOT) + 3 * ui->unit);
    }
    add_edge(&outline, box.x1, box.x0, box.y1, block->shape != SHAPE_CAP);
    return outline;
}

static void draw_outline(Ui *ui, const Outline *outline, Colour colour, float width) {
    draw_polyline(ui->draw, outline->corners, outline->count,
                  (Stroke){.colour = colour, .width = ui->unit * width, .closed = true});
}

static void draw_shape(Ui *ui, const Block *block, Box box) {
    const Colour line = colour_mix(block->fill, INK, 0.4f);
    if (block->shape == SHAPE_WORDS) {
        text_in_box(ui, box, block->text, STYLE);
    } else if (block->shape == SHAPE_ICON) {
        draw_icon(ui->draw, block->text, box_rounded(box), block->fill);
    } else if (block->shape == SHAPE_ROUND) {
        const float radius = min_float(box_height(box) / 2, px(ui, 14));
        draw_box(ui->draw, box, radius, block->fill);
        draw_frame(ui->draw, box, radius, ui->unit * 1.25f, line);
    } else {
        const Outline outline = outline_of(ui, block, box);
        draw_polygon(ui->draw, outline.corners, outline.count, block->fill);
        draw_outline(ui, &outline, line, 1.25f);
    }
}

// NOLINTNEXTLINE(misc-no-recursion): blocks lie only a few deep
static void draw_blocks(Ui *ui, const Block *first, Vec2 at, Colour glow) {
    for (const Block *block = first; block != NULL; block = block->next) {
        const Box box = box_moved(block->box, at);
        if (glow != 0) {
            const Outline outline = outline_of(ui, block, box);
            draw_outline(ui, &outline, glow, 12);
        } else {
            draw_shape(ui, block, box);
            draw_blocks(ui, block->first, vec(box.x0, box.y0), 0);
        }
        draw_blocks(ui, block->held, vec(box.x0 + px(ui, ARM), box.y0 + block->head), glow);
    }
}

void stack_draw(Ui *ui, const Block *stack, Vec2 at, Colour glow) {
    if (glow != 0) {
        draw_blocks(ui, stack, at, glow);
    }
    draw_blocks(ui, stack, at, 0);
}
