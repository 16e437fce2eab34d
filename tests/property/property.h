/* Seeded property tests. Each draws its cases from one stream of random numbers. */
#ifndef PROPERTY_PROPERTY_H
#define PROPERTY_PROPERTY_H

#include "dict/lexicon.h"
#include "game/notation.h"
#include "make/dice.h"
#include "search/search.h"
#include "search/wavefront.h"
#include "verbs/service.h"

enum { WORDS_MAX = 400 };

/* One case: a board, rules and words, with their texts for the report of a failure. */
struct example {
	struct random random;
	struct work work;
	struct scratch scratch;

	struct buffer board_text, rules_text;
	struct board board;
	struct rules rules;
	struct word words[WORDS_MAX]; /* sorted, and all different */
	size_t count;
	struct dict dict;
	struct lexicon lexicon;
	struct search search;
	const char *engine; /* the name of the one that is being run by itself, or NULL */
};

/* What a drawn case may have. */
struct variety {
	uint32_t side_least, side_most;
	uint32_t letters_least, letters_most; /* in its alphabet */
	uint32_t word_most, words;
	bool any_tiles, any_rules;
};

#define CHECK(example, condition) \
	((condition) ? (void)0 : report_failure(example, #condition, __FILE__, __LINE__))

_Noreturn void report_failure(
    struct example *example, const char *condition, const char *file, int line);

static inline uint32_t
draw(struct example *example, uint32_t least, uint32_t most)
{
	const uint32_t choices = most - least + 1;

	CHECK(example, choices > 0);
	return least + random_below(&example->random, choices);
}

static inline bool
one_in(struct example *example, uint32_t odds)
{
	return draw(example, 1, odds) == 1;
}

void example_draw(struct example *example, const struct variety *variety);

/* Its steps, for cases that are made by hand: clear, fill in the texts and words, and build. */
void example_clear(struct example *example);
void example_add_word(struct example *example, const struct word *word);
void example_build(struct example *example);
void example_read_board(struct example *example);

/* Gives its search a cell to start on, or to pass through, or both. */
void example_anchor(struct example *example);

/* Starts a service with a list of two words, and no limits. */
void example_serve(struct example *example, struct service *service);

/* The kernels that this machine can run, natively or under emulation. */
size_t kernels_to_test(const struct kernel **found);
extern const struct kernel kernels_emulated[];
extern const size_t kernels_emulated_count;

void check_kernels(struct example *), check_rules(struct example *), check_stalls(struct example *),
    check_large_boards(struct example *), check_wide_alphabets(struct example *),
    check_repeated_letters(struct example *), check_many_boards(struct example *),
    check_edits(struct example *), check_bitmaps(struct example *), check_paths(struct example *),
    check_rounds(struct example *), check_notation(struct example *),
    check_folding(struct example *), check_shakes(struct example *), check_rolls(struct example *),
    check_failed_allocations(struct example *), check_interruptions(struct example *),
    check_sorting(struct example *), check_scheduling(struct example *),
    check_cached_tries(struct example *), check_selections(struct example *),
    check_schema(struct example *), check_overflows(struct example *),
    check_wildcards(struct example *), check_bests(struct example *),
    check_proofs(struct example *), check_strands(struct example *);

#endif
