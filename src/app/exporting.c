#include "app/exporting.h"

#include "views/code/take_along.h"

void exporting_frame(App *app) {
    ExportWish *wish = export_wish(&app->lab);
    if (!wish->is_made) {
        return;
    }
    wish->is_made = false;
    Arena arena = {0};
    const Exported monster = chosen_for_export(&app->lab);
    const ExportBytes file = export_bytes(&monster, wish->kind, &app->words, &arena);
    const char *name =
        storage_safe_name(say(&app->words, monster.kind->label), export_ending(wish->kind), &arena);
    const Editing *editing = app->lab.editing;
    share_bytes(app_sharer(app), name, file.bytes, file.size,
                editing != NULL ? editing->creation.now->text : NULL);
    arena_free(&arena);
}
