#include "app/exporting.h"

#include "app/screens/visit.h"
#include "views/code/take_along.h"

void exporting_frame(App *app) {
    Lab *lab = app_shown_lab(app);
    ExportWish *wish = export_wish(lab);
    if (!wish->is_made) {
        return;
    }
    wish->is_made = false;
    Arena arena = {0};
    const Exported monster = chosen_for_export(lab);
    const ExportBytes file = export_bytes(&monster, wish->kind, &app->words, &arena);
    const char *name =
        storage_safe_name(say(&app->words, monster.kind->label), export_ending(wish->kind), &arena);
    const Editing *editing = lab->editing;
    share_bytes(app_sharer(app), name, file.bytes, file.size,
                editing != NULL ? editing->creation.now->text : NULL);
    arena_free(&arena);
}
