// A child at a desktop program whose save folder is empty opens a file of "My work", prints the
// page that it is then on, and saves its file again, into the Downloads folder of HOME. usage:
// next-week FILE FOLDER
#include "../support/builder.h"
#include "../support/check.h"
#include "../support/windows.h"

#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words) {
    assert_int_equal(count, 3);
    User *user = user_starts(words[2]);
    user_presses(user, SDLK_m);
    user_reaches(user, ID("to my work"));
    user_drops(user, words[1]);
    user_reaches(user, ID("save my work"));
    user_reaches(user, ID("go on"));
    puts(user->app.lab.scene->id);
    return EXIT_SUCCESS;
}
