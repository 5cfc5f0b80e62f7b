// The keyboard, and the focus that it moves.
#include "ui/ui_state.h"

static Vec2 arrow_direction(Key key) {
    return vec((float)((key == KEY_RIGHT) - (key == KEY_LEFT)),
               (float)((key == KEY_DOWN) - (key == KEY_UP)));
}

static bool is_arrow(Key key) {
    return vec_length(arrow_direction(key)) > 0;
}

const Area *focused_area(const Keys *keys, const Areas *areas) {
    const Area *area = keys->in_use ? areas_find(areas, keys->focus) : NULL;
    return area != NULL && (area->flags & AREA_FOCUS) ? area : NULL;
}

static bool focus_has_arrows(const UiState *state) {
    const Area *area = focused_area(&state->keys, &state->last);
    return area != NULL && (area->flags & AREA_ARROWS);
}

static void move_focus(Keys *keys, const Areas *areas, bool backwards) {
    const Area *from = areas_find(areas, keys->focus);
    const int before_first = backwards ? 0 : -1;
    int index = from != NULL ? (int)(from - areas->items) : before_first;
    for (int tried = 0; tried < areas->count; tried++) {
        index = (index + (backwards ? areas->count - 1 : 1)) % areas->count;
        if (areas->items[index].flags & AREA_FOCUS) {
            keys->focus = areas->items[index].id;
            return;
        }
    }
}

// Arrows go together in a frame, so that a diagonal starts as one.
static bool must_wait(const UiState *state, const Input *input) {
    const Keys *keys = &state->keys;
    const bool has_rival =
        is_arrow(input->key) ? keys->frame.pressed[input->key] : keys->frame.any_pressed;
    return !input->repeat && (state->has_acted || has_rival);
}

static void key_down(UiState *state, const Input *input) {
    Keys *keys = &state->keys;
    const Key key = input->key;
    if (key == KEY_TAB) {
        move_focus(keys, &state->last, input->shift);
    } else if (key == KEY_ENTER && focused_area(keys, &state->last) != NULL) {
        if (!input->repeat) {
            keys->frame.entered = keys->focus;
        }
    } else if (is_arrow(key) && focus_has_arrows(state)) {
        keys->frame.nudged = keys->focus;
        keys->frame.nudge = vec_add(keys->frame.nudge, arrow_direction(key));
    } else {
        keys->frame.pressed[key] |= !input->repeat;
        keys->frame.strokes[key]++;
        keys->frame.went_down[key] = true;
    }
    keys->frame.any_pressed |= !input->repeat;
    state->has_acted |= !input->repeat && !is_arrow(key);
}

bool keys_take(UiState *state, const Input *input) {
    const bool is_down = input->kind == INPUT_KEY_DOWN;
    Keys *keys = &state->keys;
    if (is_down && must_wait(state, input)) {
        return false;
    }
    keys->is_down[input->key] = is_down;
    // Shift may come up before the frame that tells of the key it went with.
    if (is_down || !keys->frame.any_pressed) {
        keys->shift = input->shift;
    }
    if (is_down) {
        keys->in_use = true;
        key_down(state, input);
    }
    return true;
}

void keys_describe(const Keys *keys, const Area *area, Touch *touch) {
    touch->focused = keys->in_use && same_id(keys->focus, area->id);
    if (same_id(keys->frame.entered, area->id)) {
        touch->tapped = true;
        touch->at = box_centre(area->box);
    }
    if (same_id(keys->frame.nudged, area->id)) {
        touch->nudge = keys->frame.nudge;
    }
}

void ui_focus(Ui *ui, UiId id) {
    ui->state->keys.focus = id;
}

int ui_key_repeated(Ui *ui, Key key) {
    if (ui->is_picture) {
        return 0;
    }
    Keys *keys = &ui->state->keys;
    const int strokes = keys->frame.strokes[key];
    keys->frame.strokes[key] = 0;
    keys->frame.pressed[key] = false;
    return strokes;
}

bool ui_key(Ui *ui, Key key) {
    return ui->state->keys.frame.pressed[key] && ui_key_repeated(ui, key) > 0;
}

void ui_drop_keys(Ui *ui) {
    Keys *keys = &ui->state->keys;
    for (int key = 0; key < KEY_COUNT; key++) {
        ui_key_repeated(ui, (Key)key);
        keys->is_down[key] = false;
        keys->frame.went_down[key] = false;
    }
    ui_second_button(ui);
}

bool ui_shift(const Ui *ui) {
    return ui->state->keys.shift;
}

Vec2 ui_arrows(const Ui *ui) {
    const Keys *keys = &ui->state->keys;
    Vec2 sum = {0};
    if (ui->is_picture || focus_has_arrows(ui->state)) {
        return sum;
    }
    for (Key key = KEY_LEFT; key <= KEY_DOWN; key++) {
        if (keys->is_down[key] || keys->frame.went_down[key]) {
            sum = vec_add(sum, arrow_direction(key));
        }
    }
    return sum;
}
