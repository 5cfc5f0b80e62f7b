#include "tabs.h"

#include "app/address.h"
#include "app/autosave.h"
#include "app/resuming.h"
#include "check.h"

static const char *lasting(User *user, const char *text) {
    return text ? arena_copy(&user->app.library->arena, text, strlen(text)) : NULL;
}

Address user_entry(User *user) {
    const Address now = screen_address(user->app.screen);
    return (Address){lasting(user, now.text), lasting(user, now.note)};
}

void user_reloads_tab(User *user) {
    const App old = user->app;
    app_free(&user->app);
    app_init(&user->app, old.library, old.screen, 0);
    autosave_start(&user->app, old.recall.storage);
    place_resume(&user->app, NULL);
    address_start(&user->app);
    user_waits(user, 0);
}

User *user_opens(const char *folder, const char *address) {
    User *user = user_starts(folder);
    screen_arrive_at(user->app.screen, (Address){address, NULL});
    user_reloads_tab(user);
    return user;
}

void user_goes_to(User *user, Address entry) {
    screen_arrive_at(user->app.screen, entry);
    user_waits(user, 0);
}

const char *user_clipboard(User *user) {
    Input input = {0};
    screen_paste(user->app.screen);
    while (input.kind != INPUT_PASTE) {
        assert_true(screen_next_input(user->app.screen, &input));
    }
    return lasting(user, input.text);
}
