// What outlasts a frame: gliding numbers, and how far windows are scrolled.
#include "base/memory.h"
#include "ui/ui_state.h"

Memo *memo_for(UiState *state, UiId id) {
    int index = 0;
    while (index < state->memo_count && !same_id(state->memos[index].id, id)) {
        index++;
    }
    if (index == state->memo_count) {
        state->memos =
            memory_reserve(state->memos, &state->memo_capacity, ++state->memo_count, sizeof(Memo));
        state->memos[index] = (Memo){.id = id};
    }
    state->memos[index].is_wanted = true;
    return &state->memos[index];
}

void memos_forget_unwanted(UiState *state) {
    int kept = 0;
    for (int i = 0; i < state->memo_count; i++) {
        if (state->memos[i].is_wanted) {
            state->memos[i].is_wanted = false;
            state->memos[kept++] = state->memos[i];
        }
    }
    state->memo_count = kept;
}

// Starts at full speed, so that it keeps up with a target that changes in every frame.
static float glide_value(Glide glide, double now, float seconds) {
    const float left = clamp_float(1 - (float)(now - glide.since) / seconds, 0, 1);
    return mix_float(glide.target, glide.from, left * left);
}

float ui_glide(Ui *ui, UiId id, float target, float seconds) {
    Memo *memo = memo_for(ui->state, id);
    if (!memo->has_glide || seconds <= 0 || ui->comfort.is_calm || ui->is_picture) {
        memo->has_glide = true;
        memo->glide = (Glide){target, target, ui->seconds};
        return target;
    }
    const float value = glide_value(memo->glide, ui->seconds, seconds);
    if (target != memo->glide.target) {
        memo->glide = (Glide){value, target, ui->seconds};
    }
    ui->is_moving |= value != target;
    return value;
}
