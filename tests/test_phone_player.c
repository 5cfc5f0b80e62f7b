// The slow and clumsy child wins the pages with one finger on a phone, upright and sideways.
#include "support/trials.h"

int main(int count, char **arguments) {
    return try_pages(finger_wins_on_a_phone, count, arguments);
}
