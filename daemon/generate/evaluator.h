/*
 * An evaluator solves the many boards that one ROLL or BEST tries. Each reuses the memory of the
 * last, so the request does not grow with its tries.
 */
#ifndef GENERATE_EVALUATOR_H
#define GENERATE_EVALUATOR_H

#include "search/solve.h"
#include "search/trace/trace.h"

struct evaluator {
	const struct lexicon *lexicon;
	const struct rules *rules;
	struct scratch *scratch;
	struct work *work;
	const struct selection *selection; /* or NULL */
};

/* Totals that own their longest word. */
struct summary {
	uint64_t score, count;
	uint32_t longest_length;
	size_t longest_bytes;
	char longest[WORD_BYTES_MAX];
};

bool evaluator_summarise(struct evaluator *evaluator, struct board *board, struct summary *summary);

/* The counts last until the next board is evaluated. */
bool evaluator_cover(struct evaluator *evaluator, struct board *board, struct coverage *coverage);

static inline struct totals
summary_totals(const struct summary *summary)
{
	return (struct totals){ summary->score, summary->count,
		{ summary->longest, summary->longest_bytes },
		.longest_length = summary->longest_length };
}

#endif
