/* Players' own paths, and whole rounds, against the reference. */
#include "search/referee.h"
#include "search/trace.h"
#include "tests/property/property.h"
#include "tests/property/reference.h"

enum { CLAIMS_MAX = 200, PLAYERS = 3 };

static void
spoil(struct example *example, struct trace *trace)
{
	const uint32_t at = draw(example, 0, trace->steps);

	trace->path[at] = (uint16_t)draw(example, 0, example->board.cells - 1);
	trace->steps += at == trace->steps;
	trace->steps -= trace->steps > 1 && one_in(example, 5);
}

void
check_paths(struct example *example)
{
	size_t good = 0, bad = 0;
	struct trace trace;

	for (int i = 0; i < 1500; i++) {
		example_draw(example, &(struct variety){ 1, 4, 2, 5, 5, 20, true, true });
		struct tracer *tracer = tracer_new(&example->search);
		for (size_t j = 0; j < example->count; j++) {
			const struct word *word = &example->words[j];
			if (word->length < example->rules.min || word->length > example->rules.max)
				continue;
			CHECK(example, trace_best(tracer, word, NULL, &trace));
			if (trace.steps == 0 || one_in(example, 2))
				spoil(example, &trace);
			const struct findings along = reference_find(&example->board,
			    &example->rules, word, &(struct cells){ trace.path, trace.steps });
			trace_check_path(&example->search, word, &trace);
			CHECK(example, (trace.steps > 0) == along.found);
			CHECK(example,
			    !along.found ||
			        along.points ==
			            score_word(&example->search.scoring, word->length,
			                word->letters, trace.worth));
			good += along.found;
			bad += !along.found;
		}
	}
	CHECK(example, good > 1000 && bad > 1000);
}

static struct claim
expected_claim(const struct example *example, const struct claim *claims, const size_t *words,
    size_t count, size_t index)
{
	const struct rules *rules = &example->rules;
	const struct word *word = &example->words[words[index]];
	const struct findings findings = reference_find(&example->board, rules, word, NULL);
	bool repeat = false, shared = false;

	for (size_t i = 0; i < count; i++) {
		repeat |= words[i] == words[index] && claims[i].player == claims[index].player &&
		    i < index;
		shared |= words[i] == words[index] && claims[i].player != claims[index].player &&
		    (rules->shared != SHARED_FIRST || i < index);
	}
	if (word->length < rules->min || word->length > rules->max)
		return (struct claim){ .verdict = word->length < rules->min ? VERDICT_TOO_SHORT
			                                                    : VERDICT_TOO_LONG };
	if (!findings.found || repeat)
		return (struct claim){ .verdict =
			                   findings.found ? VERDICT_REPEAT : VERDICT_NOT_ON_BOARD };
	if (shared)
		return (struct claim){ .verdict = VERDICT_SHARED,
			.points = rules->shared == SHARED_KEEP || rules->shared == SHARED_DOUBLE
			    ? findings.points
			    : 0 };
	return (struct claim){ .verdict = VERDICT_UNIQUE,
		.points = findings.points * (rules->shared == SHARED_DOUBLE ? 2 : 1) };
}

/* Returns whether the board was searched for the claims. */
static bool
check_round(struct example *example, uint32_t most)
{
	struct claim claims[CLAIMS_MAX];
	struct round round = { claims, .count = draw(example, 0, most) };
	struct referee referee;
	bool claimed[WORDS_MAX] = { false };
	size_t words[CLAIMS_MAX] = { 0 }, missed = 0;

	for (size_t i = 0; i < round.count; i++) {
		words[i] = draw(example, 0, (uint32_t)example->count - 1);
		claimed[words[i]] = true;
		claims[i] = (struct claim){ .player = (uint32_t)(i * PLAYERS / round.count) };
		CHECK(example,
		    word_to_utf8_alloc(&example->words[words[i]], &claims[i].word, &example->work));
	}
	const size_t count = round.count;
	CHECK(
	    example, referee_begin(&referee, &example->search, &example->rules, &example->lexicon));
	CHECK(example, round_judge(&round, &referee));
	for (size_t i = 0; i < count; i++) {
		const struct claim wanted = expected_claim(example, claims, words, count, i);
		CHECK(example,
		    claims[i].verdict == wanted.verdict && claims[i].points == wanted.points);
		CHECK(example,
		    claims[i].verdict > VERDICT_REPEAT ||
		        claims[i].number ==
		            lexicon_find(&example->lexicon, &example->words[words[i]]));
	}
	for (size_t i = 0; i < example->count; i++)
		missed += !claimed[i] &&
		    reference_find(&example->board, &example->rules, &example->words[i], NULL)
		        .found;
	CHECK(example, round.missed == missed);
	return round.was_searched;
}

void
check_rounds(struct example *example)
{
	int searched = 0;

	for (int i = 0; i < 800; i++) {
		example_draw(example, &(struct variety){ 2, 4, 3, 6, 5, 25, true, true });
		CHECK(example, !check_round(example, 40));
	}
	for (int i = 0; i < 60; i++) {
		example_draw(example, &(struct variety){ 14, 20, 8, 26, 5, 60, true, true });
		searched += check_round(example, CLAIMS_MAX);
	}
	CHECK(example, searched > 25);
}
