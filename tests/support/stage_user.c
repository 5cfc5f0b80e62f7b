#include "stage_user.h"

#include "check.h"
#include "ui/draw_ops.h"

User *user_with(const char *yaml) {
    User *user = user_at("senses/playground");
    app_show(&user->app, (Showing){.scene = scene_from(yaml)});
    lab_play(&user->app.lab);
    user_resize(user, 1024, 600);
    return user;
}

const char *user_state(const User *user) {
    return state_name(user->app.lab.scene, user_world(user), 0);
}

// Runs of text are joined by one space, so it does not matter where lines break.
const char *user_screen_text(const User *user) {
    static char text[16384];
    const DrawList *list = user->app.ui.draw;
    size_t length = 1;
    text[0] = ' ';
    for (const Op *op = list->ops; op < list->ops + list->op_count; op++) {
        for (int i = 0; op->kind == OP_TEXT && i <= op->text.length; i++) {
            assert_true(length + 1 < sizeof text);
            text[length] = *(i < op->text.length ? &op_letters(list, op)[i] : " ");
            length += text[length] != ' ' || text[length - 1] != ' ';
        }
    }
    text[length] = '\0';
    return text;
}

void user_carries(User *user, Vec2 from_cell, Vec2 to_cell) {
    user_drags(user, user_finds_cell(user, from_cell), user_finds_cell(user, to_cell));
}

void user_taps_at(User *user, int finger, Vec2 at) {
    user_finger(user, finger, GOES_DOWN, at);
    user_finger(user, finger, GOES_UP, at);
}
