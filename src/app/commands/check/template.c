// `monsterlab template`: lets a translator begin with nothing but the program.
#include "app/commands/commands.h"
#include "platform/files.h"

#include <stdlib.h>

static int save_template(const Call *call) {
    const File *template = file_find(&call->library->files, "lessons/monsterlab.pot");
    Problem problem;
    return files_write(call->words[0], template->bytes, template->size, &problem)
               ? EXIT_SUCCESS
               : bad_file(&problem);
}

const Subcommand SUBCOMMAND_TEMPLATE = {
    "template",    "OUT.pot", "save all the English, to begin a translation with",
    save_template, 1,         1};
