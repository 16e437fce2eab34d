/* The libFuzzer targets. FUZZ_TARGET chooses one, so that they share a build. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <stdio.h>
#include <stdlib.h>

#include "dict/fold.h"

#define REQUIRE(condition) \
	((condition) ? (void)0 : (fputs("failed: " #condition "\n", stderr), abort()))

void require_clean(struct text text);

/* The first byte chooses the language and the other options. */
struct folding take_folding(struct text *input, uint8_t *choices);

void fuzz_wordlist(struct text input), fuzz_hunspell(struct text input),
    fuzz_wordnet(struct text input), fuzz_cache(struct text input), fuzz_printed(struct text input);

#endif
