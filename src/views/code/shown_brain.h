// What the blocks and the Python both ask about the chosen monster's brain.
#pragma once

#include "views/view.h"

static inline const BrainFile *open_brain(const View *view) {
    return brain_file_of(view->lab->scene, lab_monster(view->lab));
}

// Larger type, for as long as a rule still has room in `box`.
static inline float code_zoom(const Ui *ui, Box box) {
    return clamp_float(box_width(box) / px(ui, 440), 1, ui->comfort.text_scale);
}

// Puts each state's name in the place of its {key}, as a lesson's faulty Python needs.
const char *say_with_states(const View *view, const char *text);

// Changes with the brain, and with the words that it is shown in.
uint64_t shown_brain_version(const View *view);
int shown_brain_lit_rule(const View *view); // the one that it took last, or NO_RULE
// Changes with each switch, and when the run is rewound past one.
uint64_t shown_brain_lit_since(const View *view);
