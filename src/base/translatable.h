// Marks English in a table for `make po`; `say` translates it later.
#pragma once

#define TRANSLATABLE(english) english
