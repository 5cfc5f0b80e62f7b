#include "ui/letter_arrows.h"

#include "ui/ui_state.h"

static float pull_of(const Keys *keys, char letter) {
    return keys->is_down[(int)letter] || keys->frame.went_down[(int)letter] ? 1.0f : 0.0f;
}

Vec2 ui_letter_arrows(const Ui *ui) {
    const Keys *keys = &ui->state->keys;
    return ui->is_picture ? vec(0, 0)
                          : vec(pull_of(keys, 'd') - pull_of(keys, 'a'),
                                pull_of(keys, 's') - pull_of(keys, 'w'));
}
