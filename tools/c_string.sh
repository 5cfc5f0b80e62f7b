#!/bin/sh
# Prints the bytes of its input as lines of C string.
od -An -v -to1 | sed 's/ *$//; s/  */\\/g; s/.*/"&"/'
