// Cuts Python into its words and signs, for reading it and for colouring it. Any text will do.
#pragma once

#include <stdint.h>

typedef enum {
    TOKEN_END,
    TOKEN_NEW_LINE,
    TOKEN_COMMENT,
    TOKEN_KEYWORD,
    TOKEN_NAME,
    TOKEN_ATTRIBUTE, // a name straight after a dot, such as a sense
    TOKEN_FUNCTION,  // a name straight before a bracket
    TOKEN_STRING,    // with its quotes; only one in three quotes can have several lines
    TOKEN_NUMBER,
    TOKEN_SIGN,
} TokenKind;

typedef struct {
    TokenKind kind;
    int start, length; // in bytes
    const char *plain; // a keyword or a known sign as Python spells it; otherwise ""
    int opening;       // the bytes of a string's first quotes
    int closing;       // and of its last; 0 if they are missing
} Token;

// The first at or after `offset`. The next is at its `start + length`.
Token python_token(const char *text, int offset);

// 1 for any kind of space, 0 for a sign that cannot be seen, and -1 for all others.
int python_blank_width(uint32_t code);
