#include "ui/ui_state.h"
#include "ui/widgets.h"

#include <string.h>

enum { PADDING = 12, PENCIL = 20 };

static bool continues_letter(char byte) {
    return (byte & 0xc0) == 0x80;
}

static int next_letter(const char *text, int at, int direction) {
    if (direction < 0 ? at == 0 : text[at] == '\0') {
        return at;
    }
    do {
        at += direction;
    } while (at > 0 && continues_letter(text[at]));
    return at;
}

static int letters_in(const char *text) {
    int count = 0;
    for (; *text != '\0'; text++) {
        count += !continues_letter(*text);
    }
    return count;
}

static void cut(Typing *typing, int from, int to) {
    memmove(typing->text + from, typing->text + to, strlen(typing->text + to) + 1);
    typing->caret = from;
    typing->has_changed |= to > from;
    typing->is_all_chosen = false;
}

static void insert(Typing *typing, const char *text) {
    if (typing->is_all_chosen) {
        cut(typing, 0, (int)strlen(typing->text));
    }
    for (int size; (size = next_letter(text, 0, 1)) > 0; text += size) {
        if (letters_in(typing->text) >= typing->most_letters ||
            (int)strlen(typing->text) + size >= MOST_FIELD_BYTES) {
            return;
        }
        char *at = typing->text + typing->caret;
        memmove(at + size, at, strlen(at) + 1);
        memcpy(at, text, (size_t)size);
        *at = (char)(*at == '{' ? '(' : *at == '}' ? ')' : (unsigned char)*at < ' ' ? ' ' : *at);
        typing->caret += size;
        typing->has_changed = true;
    }
}

static void take_key(Typing *typing, Key key) {
    const int end = (int)strlen(typing->text);
    const int before = typing->is_all_chosen ? 0 : next_letter(typing->text, typing->caret, -1);
    const int after = next_letter(typing->text, typing->caret, 1);
    if (key == KEY_BACKSPACE || (key == KEY_DELETE && typing->is_all_chosen)) {
        cut(typing, before, typing->caret);
    } else if (key == KEY_DELETE) {
        cut(typing, typing->caret, after);
    } else if (key == KEY_LEFT || key == KEY_RIGHT || key == KEY_HOME || key == KEY_END) {
        typing->caret = key == KEY_LEFT    ? before
                        : key == KEY_RIGHT ? after
                        : key == KEY_END   ? end
                                           : 0;
        typing->is_all_chosen = false;
    }
}

bool typing_takes(UiState *state, const Input *input) {
    Typing *typing = &state->typing;
    const bool is_on = typing->field.name != NULL;
    const bool is_key = input->kind == INPUT_KEY_DOWN;
    if (input->kind == INPUT_SHORTCUT) {
        typing->shortcut = input->key == 'z' && input->shift ? 'y' : input->key;
    } else if (input->kind == INPUT_PASTE && !is_on) {
        typing->pasted = input->text;
        return true;
    }
    if (!is_on) {
        return input->kind == INPUT_SHORTCUT || input->kind == INPUT_TEXT;
    }
    if (input->kind == INPUT_TEXT || input->kind == INPUT_PASTE) {
        insert(typing, input->text);
    } else if (input->kind == INPUT_SHORTCUT && input->key == 'a') {
        typing->caret = (int)strlen(typing->text);
        typing->is_all_chosen = true;
    } else if (input->kind == INPUT_SHORTCUT || (is_key && input->key == KEY_TAB)) {
        typing->field = NO_ID;
        return input->kind == INPUT_SHORTCUT;
    } else if (is_key && !input->repeat && (input->key == KEY_ENTER || input->key == KEY_ESCAPE)) {
        typing->field = NO_ID;
    } else if (is_key) {
        take_key(typing, input->key);
    } else {
        return false;
    }
    return true;
}

void typing_notes_press(Typing *typing, UiId on) {
    typing->field = same_id(typing->field, on) ? on : NO_ID;
}

void typing_begin_frame(Typing *typing) {
    typing->field = typing->was_shown ? typing->field : NO_ID;
    typing->was_shown = false;
    typing->has_changed = false;
    typing->shortcut = 0;
    typing->pasted = NULL;
    typing->copied = NULL;
}

// The first visit chooses all, so that a name that was given is simply typed over.
static void begin_typing(Typing *typing, UiId id, TextField field) {
    *typing = (Typing){.field = id,
                       .last_field = id,
                       .most_letters = field.most_letters,
                       .is_all_chosen = !same_id(typing->last_field, id)};
    copy_whole_characters(typing->text, MOST_FIELD_BYTES, field.text);
    typing->caret = (int)strlen(typing->text);
}

// Stars are shown as they were typed, so this goes round the text layout.
static void draw_line_of_text(Ui *ui, Box room, const char *text, Colour colour,
                              const Typing *typing) {
    const Font font = {round_int(px(ui, SIZE_SENTENCE)), false};
    const int length = (int)strlen(text);
    const float width = ui->measure.width(ui->measure.fonts, font, text, length);
    const float caret =
        typing ? ui->measure.width(ui->measure.fonts, font, text, typing->caret) : 0;
    const float left = room.x0 - max_float(0, caret + px(ui, 4) - box_width(room));
    const Box strip = box_around(box_centre(room), box_width(room), px(ui, 28));
    const Box old_clip = draw_clip(ui->draw, room);
    if (typing != NULL) {
        const bool is_all = typing->is_all_chosen && caret > 0;
        draw_box(ui->draw,
                 (Box){is_all ? left : left + caret, strip.y0, left + caret + px(ui, 2), strip.y1},
                 0, colour_faded(ACTION, is_all ? 0.25f : 1));
    }
    draw_text(ui->draw, vec(left, box_centre(room).y + px(ui, 7)), width, text, length, font,
              colour);
    draw_unclip(ui->draw, old_clip);
}

const char *text_field(Ui *ui, UiId id, Box box, TextField field) {
    Typing *typing = &ui->state->typing;
    const Touch touch = ui_area(ui, id, box, AREA_FOCUS);
    if (touch.tapped) {
        begin_typing(typing, id, field);
        ui_focus(ui, id);
    }
    const bool is_on = same_id(typing->field, id);
    const bool has_changed = typing->has_changed && same_id(typing->last_field, id);
    const char *text = is_on || has_changed ? typing->text : field.text;
    typing->was_shown |= is_on;
    draw_outlined(ui, box, px(ui, 10), is_on ? WHITE : PAPER,
                  is_on || touch.hovered ? ACTION : LINE);
    Box room = box_inset(box, px(ui, PADDING), 0);
    const Box corner = box_cut_right(&room, px(ui, PENCIL), px(ui, 4));
    draw_icon(ui->draw, "icons/pencil",
              whole_pixels(box_around(box_centre(corner), px(ui, PENCIL), px(ui, PENCIL))),
              is_on ? ACTION : SOFT_INK);
    const bool prompts = text[0] == '\0' && field.prompt != NULL;
    draw_line_of_text(ui, room, prompts ? field.prompt : text, prompts ? SOFT_INK : INK,
                      is_on ? typing : NULL);
    return has_changed ? typing->text : NULL;
}

bool ui_is_typing(const Ui *ui) {
    return ui->state->typing.field.name != NULL;
}

bool ui_shortcut(Ui *ui, Key letter) {
    Typing *typing = &ui->state->typing;
    const bool is_pressed = typing->shortcut == letter;
    typing->shortcut = is_pressed ? 0 : typing->shortcut;
    return is_pressed;
}

const char *ui_pasted(Ui *ui) {
    const char *text = ui->state->typing.pasted;
    ui->state->typing.pasted = NULL;
    return text;
}

const char *ui_copied(const Ui *ui) {
    return ui->state->typing.copied;
}

bool ui_is_in_gesture(const Ui *ui) {
    bool goes_on = ui_is_typing(ui);
    for (int i = 0; i < MOST_POINTERS; i++) {
        const Pointer *pointer = &ui->state->pointers.all[i];
        goes_on |= (pointer->phase == POINTER_HOLDING || pointer->phase == POINTER_ENDING) &&
                   !pointer->began;
    }
    return goes_on;
}
