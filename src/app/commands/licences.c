// A program that is one file has to carry its licences inside.
#include "app/commands/commands.h"

#include <stdlib.h>

extern const FileSet built_in_licences;

static int print_licences(const Call *call) {
    (void)call;
    fputs(built_in_licences.files[0].bytes, stdout);
    return EXIT_SUCCESS;
}

const Subcommand SUBCOMMAND_LICENCES = {
    "licences", "", "print the licences of the program and its parts", print_licences, 0, 0};
