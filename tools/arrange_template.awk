# Puts the template's entries in the order in which a child meets them, and gives each the notes
# on grammar that its English calls for. The first file is what `lesson-strings --seen` prints, and
# the second the template, unwrapped.

# The entry's msgid as one line, with its keyword and quotes.
function english_of(entry,    text) {
    text = substr(entry, index(entry, "\nmsgid ") + 1)
    sub(/\nmsg(str|id_plural).*/, "", text)
    gsub(/"\n"/, "", text)
    return text
}

# Placeholders that are names take no plural, and units and small words none either.
function counted_name(text,    found, name, word) {
    while (match(text, /\{[a-z_0-9]+\}( |\302\240|\*)+[a-z]+/)) {
        found = substr(text, RSTART + 1, RLENGTH - 1)
        text = substr(text, RSTART + RLENGTH)
        name = substr(found, 1, index(found, "}") - 1)
        word = found
        sub(/.*[^a-z]/, "", word)
        if (name !~ /^(name|who|state|file|title|keyword|placeholder|amount|distance)$/ &&
            word ~ /^(...*s|health|damage|experience|magic|more|different)$/ &&
            word !~ /^(was|has|does|needs|says|counts|plus|minus|less)$/)
            return name
    }
    return ""
}

function notes_for(entry, english,    notes, name) {
    name = entry ~ /\nmsgid_plural/ ? "" : counted_name(english)
    if (name != "")
        notes = notes "#. Plural: {" name ":# form|# forms} has one form for each that your language has.\n"
    if (english ~ /[^A-Za-z][Ii]t(s|self)?[^A-Za-z]/ && entry ~ /\n#: src\/(sim|views)\//)
        notes = notes "#. Gender: where \"it\" is a monster, write [he|she|it].\n"
    if (entry ~ /a monster's name/)
        notes = notes "#. Gender: end it with [2] if it takes the second form of [he|she|it], and so on.\n"
    if (english ~ /[^{_][Ss]pider/ && english !~ /=/)
        notes = notes "#. Robot mode: write <spider|robot>.\n"
    if (english ~ /\{(state|rung)\}/)
        notes = notes "#. The bold word is a name, which children may type, so it cannot be inflected.\n"
    return notes
}

function print_entry(number, slice,    entry) {
    entry = entries[number]
    if (slice != "")
        printf "#. Slice %d: %s.\n", slice, slice == 1 ? "the first page" : "the tour"
    printf "%s%s\n\n", notes_for(entry, english_of(entry)), entry
    is_printed[number] = 1
}

function print_from(files, slice,    i) {
    for (i = 2; i <= count; i++)
        if (!is_printed[i] && entries[i] ~ "\n#: [^\n]*(" files ")") print_entry(i, slice)
}

function print_seen(slice,    i, number) {
    for (i = 1; i <= seen_count; i++) {
        number = number_of[seen[i]]
        if (slice_of[i] == slice && number && !is_printed[number]) print_entry(number, slice)
    }
}

NR == FNR {
    slice_of[++seen_count] = $1
    seen[seen_count] = substr($0, 3)
    next
}

{
    entries[++count] = $0
    if (count > 1 && $0 !~ /\nmsgctxt /) number_of[english_of($0)] = count
}

END {
    printf "%s\n\n", entries[1]
    print_seen(1)
    print_from("language/words.c", 1)
    print_seen(2)
    print_from("views/(explain|amounts|view|page/[a-z_]*)[.]c", 2)
    print_from("lessons/|src/(sim|views|chapters|app)/", "")
    for (i = 2; i <= count; i++) if (!is_printed[i]) print_entry(i, "")
}
