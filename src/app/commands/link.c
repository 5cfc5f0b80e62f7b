// `monsterlab link`: the link that carries a scene or a lesson.
#include "content/formats/link.h"
#include "app/commands/school.h"
#include "content/file_text.h"
#include "content/formats/sequence.h"
#include "platform/files.h"

#include <stdlib.h>

static const char *link_for(const Call *call, const char *base, Problem *problem) {
    Arena *arena = &call->library->arena;
    File file;
    if (!files_read(call->words[0], arena, &file, problem) ||
        showing_read(call->library, &file, arena, problem).scene == NULL) {
        return NULL;
    }
    const char *link = link_carrying(base, file_text(&file, NULL, arena, problem), 0, arena);
    if (link == NULL) {
        problem_set(problem, file.path, 0,
                    "its link would be longer than {most} kB; hand out the file itself",
                    WITH(NUMBER("most", LINK_MOST_BYTES / 1024.0)));
    }
    return link;
}

static int print_link(const Call *call) {
    Arena *arena = &call->library->arena;
    const char *given = call_option(call, "--base");
    Problem problem;
    SchoolSettings school = {0};
    if (given == NULL && !school_gather(call, &school, &problem)) {
        return bad_file(&problem);
    }
    const char *address = given ? web_address_in(given, arena) : school.web_address;
    if (address == NULL) {
        return wrong_call("give the web page's address, as in --base "
                          "https://school.example/monsterlab.html");
    }
    const char *link = link_for(call, address, &problem);
    if (link == NULL) {
        return bad_file(&problem);
    }
    puts(link);
    return EXIT_SUCCESS;
}

const Subcommand SUBCOMMAND_LINK = {"link",
                                    "FILE [--base URL] [--settings FILE]",
                                    "print the link that carries a scene or a lesson",
                                    print_link,
                                    1,
                                    1};
