#!/bin/sh
# The template and the German keep up with the code and the lessons. `make po` mends the template.
# shellcheck source=tests/support/cases.sh
. tests/support/cases.sh
fresh=$scratch/lessons/monsterlab.pot

cp -R lessons "$scratch"
tools/update_catalogues.sh "$1/checked/lesson-strings" "$scratch/lessons" || exit

the_template_has_every_text_and_no_other() {
    msgcmp --use-untranslated lessons/monsterlab.pot "$fresh"
    msgcmp --use-untranslated "$fresh" lessons/monsterlab.pot
}

every_text_has_its_german() {
    msgcmp lessons/de.po "$fresh"
}

run_cases the_template_has_every_text_and_no_other every_text_has_its_german
