// Tells, and lets a child set, what a monster says, counts and calls.
// Shown: in the brain editor, on the sheet of a state or a rule.
#include "views/brain/extras.h"

#include "base/utf8.h"
#include "ui/typing.h"
#include "views/editing.h"

enum { SHOWN_LETTERS = 14, MOST_TAGS = 3, GAP = 4 };

typedef struct {
    const char *icon, *text;
} Tag;

static Extras extras_of(const Brain *table, BrainPart part) {
    return part.is_rule ? table->rules[part.index].extras : table->extras[part.index];
}

static bool calls(const Brain *table, BrainPart part) {
    return part.is_rule ? table->rules[part.index].calls : state_in(part.index, table->calling);
}

static const char *say_start(Words *words, const char *line) {
    const char *text = say(words, line);
    size_t size = 0;
    for (int i = 0; i < SHOWN_LETTERS; i++) {
        size += (size_t)utf8_letter(text + size).length;
    }
    if (text[size] == '\0') {
        return text;
    }
    const char *start = arena_copy(&words->sentences, text, size);
    return words_join(words, start, "", "…");
}

static int list_tags(const View *view, BrainPart part, Tag tags[MOST_TAGS]) {
    const BrainFile *brain = open_brain(view);
    const Extras extras = extras_of(&brain->table, part);
    int count = 0;
    if (extras.count != COUNT_KEEP) {
        tags[count++] = (Tag){"icons/count", extras.count == COUNT_ADD ? "+1" : "→ 0"};
    }
    if (brain_line(brain, extras.line) != NULL) {
        tags[count++] = (Tag){"icons/say", say_start(view->words, brain_line(brain, extras.line))};
    }
    if (calls(&brain->table, part)) {
        const bool is_mute = count > 0 || part.is_rule;
        // TRANSLATORS: below a state: it calls its friends (one short word).
        tags[count++] = (Tag){"icons/call", is_mute ? "" : say(view->words, "calls")};
    }
    return count;
}

static TextStyle tag_style(const Ui *ui, float height) {
    return (TextStyle){roundf(0.72f * height / ui->unit), ACTION, true, ALIGN_LEFT};
}

static float tag_width(const Ui *ui, Tag tag, float height) {
    return height + ceilf(text_width(ui, tag.text, tag_style(ui, height))) + 2 * px(ui, GAP);
}

float extras_width(const View *view, BrainPart part, float height) {
    Tag tags[MOST_TAGS];
    float width = 0;
    for (int i = list_tags(view, part, tags) - 1; i >= 0; i--) {
        width += tag_width(view->ui, tags[i], height);
    }
    return width;
}

void extras_draw(const View *view, BrainPart part, Vec2 left, float height) {
    Ui *ui = view->ui;
    Tag tags[MOST_TAGS];
    const int count = list_tags(view, part, tags);
    for (int i = 0; i < count; i++) {
        const Box icon =
            box_around(vec(left.x + height / 2, left.y), 0.85f * height, 0.85f * height);
        draw_icon(ui->draw, tags[i].icon, box_rounded(icon), ACTION);
        text_at(ui, vec(left.x + height + px(ui, GAP), left.y), tags[i].text,
                tag_style(ui, height));
        left.x += tag_width(ui, tags[i], height);
    }
}

// A row that begins with an icon. Returns the rest of it.
static Box take_row(Rows *rows, const char *icon) {
    Ui *ui = rows->ui;
    Box row = rows_take(rows, ui_target(ui));
    const Vec2 at = box_centre(box_cut_left(&row, px(ui, 30), px(ui, GAP)));
    if (rows->draws) {
        draw_icon(ui->draw, icon, box_rounded(box_around(at, px(ui, 26), px(ui, 26))), ACTION);
    }
    return row;
}

static void show_line(const View *view, BrainPart part, Box box) {
    const BrainFile *brain = open_brain(view);
    const char *line = brain_line(brain, extras_of(&brain->table, part).line);
    const TextField field = {line != NULL ? say(view->words, line) : "",
                             say(view->words, "It says …"), .most_letters = LONGEST_LINE / 2};
    const char *typed = text_field(view->ui, ID("says"), box, field);
    if (typed != NULL) {
        wire_set_line(lab_subject(view->lab), part, typed);
        edit_commit(view);
    }
}

// A second tap switches it off again.
static void show_counting(const View *view, BrainPart part, Box row) {
    for (Counting way = COUNT_ADD; way <= COUNT_RESET; way++) {
        const bool is_on = extras_of(&open_brain(view)->table, part).count == (int)way;
        const Button look = {say(view->words, way == COUNT_ADD ? TRANSLATABLE("Count +1")
                                                               : TRANSLATABLE("Back to 0")),
                             .look = is_on ? BUTTON_CHOSEN : BUTTON_PLAIN, .once = true};
        const Box box = box_grid_part(row, 2, 1, px(view->ui, GAP), (int)way - COUNT_ADD);
        if (button(view->ui, ID_AT("counts", (int)way), box_rounded(box), look)) {
            wire_set_counting(lab_subject(view->lab), part, is_on ? COUNT_KEEP : way);
            edit_commit(view);
        }
    }
}

static void show_calling(const View *view, BrainPart part, Box row) {
    const bool is_on = calls(&open_brain(view)->table, part);
    if (toggle(view->ui, ID("calls"), row, say(view->words, "It calls the others"), is_on)) {
        wire_set_calls(lab_subject(view->lab), part, !is_on);
        edit_commit(view);
    }
}

void extras_rows(Rows *rows, const View *view, EditorParts offered, BrainPart part) {
    const struct {
        bool is_offered;
        const char *icon;
        void (*show)(const View *view, BrainPart part, Box row);
    } kinds[] = {{offered.count, "icons/count", show_counting},
                 {offered.say, "icons/say", show_line},
                 {offered.calls, "icons/call", show_calling}};
    if (offered.count || offered.say || offered.calls) {
        rows_heading(rows, say(view->words, part.is_rule ? TRANSLATABLE("On the way:")
                                                         : TRANSLATABLE("When it gets here:")));
    }
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const Box row = kinds[i].is_offered ? take_row(rows, kinds[i].icon) : (Box){0};
        if (kinds[i].is_offered && rows->draws) {
            kinds[i].show(view, part, row);
        }
    }
}
